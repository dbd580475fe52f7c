// Every word and symbol the reader knows. Lists are separated by `|`. Case never matters, and a space
// also stands for `_`, `-` or nothing. Edits write the first entry of a status, and only its first three
// are believed beside a box.
import type { Status } from './plan.ts'

export type StatedStatus = Exclude<Status, 'unknown'>

export const BOXES: Record<Status, string> = {
  pending: ' ',
  // Kiro and Roo Code write `[-]` for work under way, so alone it never means skipped.
  in_progress: '~|-|/|>|→|*',
  complete: 'x|✓|✔|√|✅|v',
  blocked: '!|❌',
  skipped: '',
  unknown: '?|o|○|_|.',
}

export const EMOJI: Record<StatedStatus, string> = {
  pending: '⬜|⏳|☐|🔲|◻|□|⏸|🔜|⚪',
  in_progress: '🔄|🚧|▶|🏃',
  complete: '✅|✔|✓|☑',
  blocked: '⛔|🚫|❌|🛑',
  skipped: '⏭',
}

/** One entry a language: English, simplified and traditional Chinese, Japanese, Korean, German, Spanish, Arabic. */
export const STATUS_WORDS: Record<StatedStatus, string>[] = [
  {
    pending:
      'pending|not started|not yet started|todo|to do|planned|queued|upcoming|up next|next|future|ready|ready to start|not done|not complete|not completed|incomplete|unfinished|waiting',
    in_progress:
      'in progress|wip|doing|running|ongoing|underway|started|active|current|in review|partial|partially complete|partially completed|partially done|mostly complete|mostly done|nearly complete|almost done|almost complete|half done|part done|partly done|partly complete',
    complete: 'complete|completed|done|finished|implemented|shipped|merged|resolved|verified|passed',
    blocked: 'blocked|on hold|stuck|failed|paused|deferred|postponed',
    skipped: "skipped|cancelled|canceled|dropped|won't do|wontfix|not needed|superseded|abandoned|n/a",
  },
  {
    pending:
      '待开始|未开始|待办|待处理|待执行|待完成|待实现|待实施|待开发|待进行|待定|未完成|计划中|等待中|等待|未启动|待启动',
    in_progress: '进行中|执行中|处理中|开发中|实施中|正在进行|部分完成|基本完成|当前|待验证|待验收|待确认',
    complete: '已完成|完成|全部完成|已全部完成|已实现|已解决|已修复|已通过|已交付|已验证',
    blocked: '已阻塞|阻塞|受阻|被阻塞|暂停|已暂停|搁置|暂缓|延后|失败',
    skipped: '已跳过|跳过|已取消|取消|已放弃|不需要|已废弃',
  },
  {
    pending: '待開始|未開始|待辦|待處理|待執行|待實作|計畫中|規劃中',
    in_progress: '進行中|執行中|處理中|開發中|實作中|待驗證',
    complete: '已完成|已實作|已解決|已修復',
    blocked: '已阻塞|暫停|擱置|暫緩|失敗',
    skipped: '已跳過|跳過|略過|已放棄',
  },
  {
    pending: '未着手|未完了|未実施|未対応|予定|待機中',
    in_progress: '作業中|対応中|実施中|実装中|着手中|一部完了',
    complete: '完了|完了済み|済み|済|実装済み|対応済み',
    blocked: 'ブロック中|ブロック|保留|保留中',
    skipped: 'スキップ|中止|対象外',
  },
  {
    pending: '대기|대기 중|예정|미완료|미착수|시작 전|진행 예정',
    in_progress: '진행 중|작업 중|부분 완료',
    complete: '완료|완료됨|구현 완료',
    blocked: '차단됨|차단|보류',
    skipped: '건너뜀|생략|취소|취소됨',
  },
  {
    pending: 'offen|ausstehend|geplant|nicht begonnen|nicht gestartet|nicht erledigt|nicht abgeschlossen',
    in_progress: 'in Arbeit|in Bearbeitung|läuft|laufend|begonnen|teilweise erledigt',
    complete: 'erledigt|abgeschlossen|fertig|umgesetzt',
    blocked: 'blockiert|pausiert|zurückgestellt',
    skipped: 'übersprungen|entfällt|abgebrochen|verworfen',
  },
  {
    pending: 'pendiente|por hacer|sin empezar|no iniciado|no iniciada|no completado|no completada',
    in_progress: 'en progreso|en curso|en proceso|parcial',
    complete: 'completado|completada|completo|completa|hecho|hecha|terminado|terminada|finalizado|finalizada',
    blocked: 'bloqueado|bloqueada|en pausa',
    skipped: 'omitido|omitida|cancelado|cancelada|descartado|descartada',
  },
  {
    pending: 'قيد الانتظار|معلق|معلقة|لم يبدأ|لم تبدأ|غير مكتمل|غير مكتملة',
    in_progress: 'قيد التنفيذ|جار التنفيذ|جاري التنفيذ|جاري|جارٍ|جارية|قيد العمل',
    complete: 'مكتمل|مكتملة|تم|تمت|منجز|منجزة|اكتمل|اكتملت',
    blocked: 'محظور|محظورة|متوقف|متوقفة',
    skipped: 'تم التخطي|ملغى|ملغاة|تم الإلغاء',
  },
]

/** Words that may follow a status in a title without making it a sentence: "(blocked by legal)". */
export const QUALIFIERS = 'on|by|in|at|via|with|until|since|am|el|于|於|并|並|且'

/** Words that take back a "complete" before them. */
export const EXCEPTIONS = 'except|but|not|außer|aber|excepto|salvo|pero|但|待'

/** Words after which a status is only being talked about: "Rename it to `done`". */
export const BEFORE_OBJECT =
  'to|as|of|is|are|it|the|for|from|with|and|or|not|when|if|until|mark|set|add|show|status|state'

/** What a numbered unit of work is called, largest first. The first kind that a plan uses gives its phases. */
export const UNIT_NAMES: string[] = [
  'phase|stage|fase|etapa|etappe|stufe|阶段|階段|フェーズ|段階|단계|페이즈|المرحلة|مرحلة',
  'milestone|sprint|wave|week|day|iteration|batch|part|workstream|track|slice|切片|meilenstein|woche|hito|semana|里程碑|批次|批|マイルストーン|마일스톤',
  'task|step|schritt|aufgabe|paso|tarea|任务|任務|步骤|步驟|步|タスク|ステップ|手順|작업|الخطوة|المهمة',
]

/** Numbers as words, from one. */
export const NUMBER_WORDS: string[] = [
  'one|two|three|four|five|six|seven|eight|nine|ten',
  '一|二|三|四|五|六|七|八|九|十',
  'الأولى|الثانية|الثالثة|الرابعة|الخامسة|السادسة|السابعة|الثامنة|التاسعة|العاشرة',
]

/** Labels of `Label: value` lines, and of table columns. */
export const FIELDS = {
  status:
    'status|phase status|current status|state|progress|estado|状态|狀態|当前状态|完成状态|阶段状态|进度|進度|状態|ステータス|進捗|상태|진행 상태|الحالة',
  id: 'id',
  dependsOn:
    'depends on|blocked by|依赖|依賴|依赖于|依存|의존|hängt ab von|abhängig von|depende de|يعتمد على',
  files: 'files|file|文件|檔案|涉及文件|ファイル|파일|dateien|archivos|الملفات',
  doneWhen: 'done when|acceptance|完成条件|完成條件|完了条件|완료 조건|fertig wenn|hecho cuando|يكتمل عندما',
  check: 'check|acceptance check|检查|檢查|チェック|검사|prüfung|comprobación|الفحص',
  department: 'department|部门|部門',
  size: 'size|规模|規模',
  goal: 'goal|objective|ziel|objetivo|目标|目標|目的|목표|الهدف',
  /** A record of what happened, which is no part of the work. */
  record: 'started|completed|finished|updated|last updated|evidence|开始时间|完成时间|完成日期|完成時間',
} as const

/** Further names that a field has as a table column. */
export const COLUMNS = {
  status: 'done|完成|完成情况|完成度|完了|erledigt|hecho',
  id: 'task id',
  dependsOn: 'depends|dependency|dependencies|deps',
  record: 'result|results|date|commit|pr|结果|验收结果|結果|日期',
} as const

export const NO_DEPENDENCY = 'none|nothing|n/a|-|—|无|無|なし|없음|keine|ninguna|ninguno|لا شيء'

/** The last row of a table that adds up the others. */
export const TOTAL = 'total|totals|sum|overall|合计|总计|合計|總計|합계|gesamt|summe|المجموع'

export const OPTIONAL = 'optional|opcional|可选|可選|選用|任意|オプション|선택|선택 사항|اختياري'

/** Words that make a line without backticks a sentence, even after the name of a program. */
export const PROSE_WORDS =
  'the|a|an|of|is|are|was|has|have|that|it|and|or|to|with|without|should|must|still|no|not|pass|passes|passed|succeeds|works|fails|sure|returns|shows|prints|finds'

/** What stands between two commands of one check. */
export const JOINERS = 'and|then|run|plus|followed by|und|y|和|与|及|且|然后|再'

/** What is said of a command. Unlike the other lists, these are regular expressions. */
export const EXPECTATIONS = {
  success: String.raw`pass(?:es|ed|ing)?|succe\w+|exits? (?:with )?(?:code )?0|clean|green|ok|works|compiles|builds|通过|通過|成功|全绿|全过`,
  noFailure: String.raw`(?:no|0|zero|without|not|never)(?: \w+){0,2} (?:fail\w*|errors?|warnings?|regressions?)|(?:无|没有|不|零|0 ?个?)\p{sc=Han}{0,4}(?:失败|报错|错误)`,
  failure: String.raw`(?:^[\s(（—–:：→|-]*|(?:should|must|will|to|still|it|they|tests?|expect\w*:?|期望|currently|now) )fail(?:s|ing)?|(?:^[\s(（—–:：→-]*|(?:verify|confirm|be|is) )red|(?:not|\w+n't) (?:yet )?(?:pass|succeed|compile)|exits? (?:with )?(?:code )?[1-9]\d*|non-?zero|[不未]通[过過]|(?:^|应该?|预期|期望|确认|仍然?|会)失败`,
  trouble: String.raw`fail\w*|errors?|失败|报错|错误`,
  mishap: String.raw`(?:^| ; )[\s(（—–:：→|-]*(?:(?:reports?|shows?|gives?) )?(?:[1-9]\d* (?:tests? )?(?:fail\w*|errors?)|[1-9]\d* ?个?失败|\w+error|error:|\w+exception|(?:应该?|预期|会)?报错)`,
  refusal: String.raw`(?<!(?:not|n't|no|never|longer|without) )(?:rejects?|refuses?|complains?|crash(?:es)?|aborts?|throws?|errors out)|(?<![不未]再?会?)拒绝`,
  failedCount: String.raw`[1-9]\d* failed`,
  negation: String.raw`(?:not|\w+n't|never|no longer|non)(?: (?:be|returns?|prints?|finds?|comes? back))?[ -](?:empty|nothing|none|zero|0)|nothing else|before the (?:change|fix)|不[为是会应能]{1,2}空|非空`,
  excuse: String.raw`except|only|but|other than|apart from|besides|outside|pre-?existing|known|unrelated|除|仅|只|既有|已知|原有`,
  nothing: String.raw`nothing|empty|none|(?:no|zero|0)(?: \w+){0,2} (?:match\w*|results?|output|hits?|occurrences?|references?|lines|remain\w*|left)|(?:prints?|returns?|outputs?|gives?|be|is|→|=) ?(?:0|zero)(?![\d.])|[无零]\p{sc=Han}{0,3}(?:结果|匹配|输出|残留|命中|引用)|没有\p{sc=Han}{0,3}(?:结果|匹配|输出)|为空|为 ?0`,
  denial: String.raw`no|not|\w+n't|none|never|absent|gone|removed|deleted|missing|empty|zero|fail\w*|\d+|[无没不未]|删除`,
  output: String.raw`prints?|outputs?|shows?|returns?|contains?|lists?|finds?|reports?|gives?|nothing|no match\w*|输出|显示|返回|包含`,
} as const

/** What, just before a command or just after it, says that it is not the one to run. Regular expression sources. */
export const DISSUADING = {
  before: String.raw`(?:not|\w+n't|cannot|never|no|(?<!not |n't |never )(?:skip(?:ping)?|ignore)|avoid|instead of|rather than|or)(?: (?:to|run|running|use|using|the|a))*|(?:(?<![不勿别要])跳过|避免|(?<![分特个类级])别|不|不用|不必|不需要|不是|不能|无法|没有|禁止|勿|或|或者)(?:运行|执行|跑|使用|用)?`,
  after: String.raw`(?:(?:is|are) (?:currently )?)?(?:not (?:needed|required|necessary|run|available)|(?:cannot|can't|(?:must|should|will) not) be (?:run|used))|(?:is|are) (?:currently )?(?:broken|skipped|unavailable|unnecessary)|(?:不需要|不用|不必|不能|无法)(?:运行|执行|跑)|跳过`,
} as const

/** Words by which an item of verification is for a person, or not always to be done. */
export const BY_HAND =
  "manual|manually|by hand|optional|optionally|do not run|don't run|no need|手动|手動|人工|手工|可选|不要|无需"

/** Labels and headings, besides those of `SECTIONS.verification`, under which a step says how to prove it. */
export const VERIFY = 'verify|validate|test|run|run tests|checks|gate|checkpoint|运行|執行|验收|驗收'

/** Words for proving. A heading with one may hold commands, and is verification if `HOW` is all that follows. */
export const VERIFYING =
  'verification|verify|verifying|verified|validation|validate|test|tests|testing|qa|checks|lint|linting|验证|驗證|测试|測試|校验|自测|自检|検証|テスト|動作確認|검증|verificación|verificação|verifikation|проверка'
export const HOW =
  'plan|strategy|approach|steps|commands|command|checklist|instructions|notes|requirements|gates|cases|计划|計畫|計画|方案|策略|步骤|命令|清单|要点|方法|방법'

/** Verbs that open a sentence on how to prove a step, and those that may. */
export const CONFIRMS = 'verify|validate|confirm|ensure|make sure|验证|确认|确保'
export const RUNS = 'run|运行|执行|跑'

/** Words, besides those of `VERIFYING`, anywhere in the title of a step that is there to prove the others. */
export const PROVING_STEP = 'confirm|run|build|typecheck|check|quality gate|验收|运行|构建|编译'

/** Endings of headings over what must hold at the end. They are no work, but their commands are proof. */
export const CRITERIA = 'criteria|definition of done|dod|done when|complete when|标准|標準'

/** Endings of headings whose boxes are for the user to tick, with or without "checklist" after them. */
export const TO_CONFIRM =
  'acceptance|review checklist|completion checklist|merge checklist|review required|sign off|user approval|to confirm|user confirmation|decisions needed|expected outcome|expected outcomes|expected results|验收|驗收|待确认|需确认|需要确认|用户确认|确认事项|确认清单|审查清单|预期效果|预期结果'

/** The label of what a `Run:` line should give. */
export const EXPECTED = 'expected|expect|expected output|expected result|预期|期望|预期结果|预期输出|預期'

/** Labels of a line under a step that says what happened. It reaches the step's worker, but is not scope. */
export const NOTES = 'note|notes|result|outcome|备注|備註|结果|結果|メモ|메모|notiz|nota|ملاحظة'

/** Verbs that make a heading a task, whatever it ends in: "Update references". */
export const ACTIONS =
  'add|update|fix|remove|delete|drop|rename|replace|write|create|implement|enforce|migrate|move|resolve|handle|添加|新增|增加|更新|修复|修復|删除|刪除|移除|替换'

/** More verbs that open a step. In a heading they may be nouns. */
export const DOING =
  'install|set up|configure|extract|refactor|wire|extend|build|register|define|introduce|make|use|change|modify|edit|convert|split|merge|rewrite|integrate|expose|document|test|verify|run|commit|deploy|copy|port|clean up|switch|enable|disable|scaffold|generate|apply|hook|实现|创建|新建|修改|改造|编写|配置|安装|重构|接入|集成|迁移|复制|注册|定义|补充|调整|扩展|提取|测试|验证|运行|部署|清理|建立|實作'

/** How an entry in a list of changes says that it is none. */
export const UNCHANGED =
  'no change|no changes|no change needed|no changes needed|no changes required|no code changes|unchanged|不变|不改|无需修改|不需修改|不需要修改|无需改动|無需修改'

/** Endings of the headings under which a proposal has its work, besides those of `SECTIONS.steps`. */
export const WORK_HEADINGS = {
  order:
    'order|order of work|order of implementation|order of execution|order of operations|sequence|顺序|順序',
  files:
    'files|files to modify|files to change|files to create|files to add|files to remove|files to update|files to edit|files to delete|files to be created|files to be modified|files to be deleted|file to modify|files to touch|files changed|files created|files modified|files touched|files affected|files involved|file changes|涉及文件|涉及的文件|修改文件|改动文件|变更文件|新增文件|关键文件|修改的文件|文件清单|文件列表|文件变更|文件变更清单|文件改动清单|交付物清单|文件改动',
  changes:
    "changes|change|change set|implementation|implementation details|implementation outline|implementation strategy|modifications|edits|fix|fixes|actions|work|execution|to build|to do|to change|to create|to modify|to add|to delete|what i'll do|what i will do|umsetzung|implementación|改动|改动点|修改|变更|改造|修复|内容|內容|实现|实现细节|實作|实施|実装|변경 사항|구현|التنفيذ",
  approach:
    'approach|solution|proposal|design|recommendation|recommendations|方案|设计|思路|設計|lösung|solución|الحل',
} as const

/** Openings by which a plan or a list of steps is that of the work itself. */
export const WORK_OPENINGS =
  'implementation|execution|action|work|task|fix|refactor|detailed|proposed|recommended|suggested|planned|required|key|main|step|the|主要|核心|实施|实现|执行|开发|具体|详细|修改|改造|修复|任务|實作|実装|구현'

/** After one of those, they open a heading over the order of the work. */
export const SCHEDULING = 'order|sequence|sequencing|phasing|priority|顺序|順序|优先级'

/** Headings that are a part of the product. Side by side, they divide the work. */
export const PARTS = 'backend|frontend|server|client|database|api|ui|docs|后端|前端|服务端|客户端|数据库'

/** Words that, with a running number, count something other than work. */
export const NOT_UNITS =
  'option|alternative|approach|strategy|solution|decision|cause|reason|finding|question|risk|example|方案|选项|原因|根因|决策'

/** Words anywhere in a heading by which its section describes what is. */
export const DESCRIBING = 'analysis|already|unchanged|to reuse|decisions|分析|已有|决策'

/** How words begin by which a heading says that its section only informs, though it may name files. */
export const INFORMING =
  "related|risk|assum|sources|convention|limitation|challenge|open question|won't|notes|总览|總覽|记录|structure|reus|untouched|edge case|不动|impact|ownership|rollback|回滚|相关|相關|风险|風險|注意|结构|結構"

/** Openings of headings that say what a section holds, whatever follows. */
export const SECTION_OPENINGS = {
  context:
    'why|edge cases|how it|reproduction|steps to reproduce|breaking changes|复现|root cause|current state|current behavior|current behaviour|current implementation|current architecture|current flow|existing|what exists|what already|already|design decision|options|alternatives|现状|現狀|根因|为什么|方案对比|备选',
  aside:
    "what we are not|what we're not|what is not|what's not|what not|not in|no changes|no code changes|files not|out of scope|future|post implementation|后续扩展|后续优化|后续演进|files to read|不做|不改|不在|不涉及|不需要|不包含",
  verification: 'verification|how to verify|how to test|verificación|验证|驗證|验收|驗收',
} as const

/** Headings, by what their sections hold. All but `log` and `progress` also match the end of a heading. */
export const SECTIONS = {
  goal: `${FIELDS.goal}|goals|objectives|ziele|objetivos`,
  summary: 'summary|overview|context|概述|概要|背景|개요|überblick|resumen|ملخص',
  context:
    'background|motivation|problem|problems|problem statement|issue|cause|causes|diagnosis|analysis|investigation|considerations|considered|rationale|trade offs|principles|scope|requirements|architecture|edge cases|问题|問題|原因|分析|诊断|调研|原则|范围|需求|架构',
  phases:
    'phases|stages|phase overview|phase plan|phase status|phasen|fases|etapas|阶段|階段|阶段计划|阶段划分|阶段规划|阶段总览|阶段概览|阶段状态|フェーズ|단계|المراحل',
  steps:
    'steps|tasks|plan|milestones|todo|todos|to dos|to do list|task list|checklist|tracker|task breakdown|breakdown|work items|workstreams|slices|切片|roadmap|schritte|aufgaben|pasos|tareas|步骤|步驟|任务|任務|计划|計畫|計劃|清单|清單|检查清单|任务列表|任务分解|任务拆解|待办|里程碑|手順|タスク|計画|チェックリスト|작업|계획|할 일|체크리스트|الخطوات|المهام',
  work: 'implementation|implementation details|实现细节|approach|changes|execution|umsetzung|implementación|实现|實作|实施|方案|改动|变更清单|改动清单|実装|구현|التنفيذ',
  verification:
    'verification|verify|acceptance|quality gates|verificación|验收|validation|testing|tests|rollback plan|验证|测试|回滚方案|驗證|検証|검증|pruebas|الاختبار',
  progress:
    'status|current status|progress|progress tracking|status summary|next steps|estado|progreso|fortschritt|状态|狀態|当前状态|进度|進度|当前进度|进度追踪|進捗|ステータス|진행 상황|상태|الحالة',
  log: 'notes|note|decisions|decisions made|key decisions|decision log|errors|errors encountered|error log|log|progress log|session log|work log|changelog|findings|current phase|current focus|next step|notizen|hinweise|entscheidungen|getroffene entscheidungen|fehler|aufgetretene fehler|aktuelle phase|nächster schritt|notas|decisiones|decisiones tomadas|errores|errores encontrados|fase actual|siguiente paso|备注|備註|笔记|筆記|决策|決策|已做决策|已做決策|决策记录|关键决策|错误|错误记录|錯誤記錄|遇到的错误|遇到的錯誤|日志|进度日志|当前阶段|目前階段|當前階段|下一步|メモ|決定事項|エラー|現在のフェーズ|現在のフォーカス|메모|결정 사항|오류|현재 단계|다음 단계|ملاحظات|القرارات|القرارات المتخذة|الأخطاء|الأخطاء التي تمت مواجهتها|المرحلة الحالية|الخطوة التالية',
  aside:
    'legend|example|see also|potential enhancements|commit strategy|rollback strategy|backlog|criteria|criteria checklist|deliverables|definition of done|prerequisite|prerequisites|output files|related files|reference files|prerequisites checklist|follow ups|mitigations|后续|注意事项|quality checklist|questions|risks|non goals|deferred|out of scope|future work|future phases|future enhancements|future improvements|references|estimate|estimates|估算|前置条件|constraints|assumptions|hypotheses|success metrics|legende|kriterien|fragen|schlüsselfragen|risiken|leyenda|criterios de éxito|preguntas clave|riesgos|图例|圖例|标准|標準|交付物|关键问题|關鍵問題|风险|風險|非目标|不做|约束|参考|凡例|成果物|범례|기준|산출물|الأسئلة الرئيسية|المخاطر',
} as const

import type { AssessedCheck, AssessedStep, Assessment } from '../assess/assessment.ts'
import { howItFailed, progressLine } from '../assess/words.ts'
import { doubtsOf } from '../checks.ts'
import type { Plan } from '../plan.ts'
import { costBlocks } from '../spend/cost-table.ts'
import type { Spend } from '../spend/spend.ts'
import { type Language, speakerOf } from '../text/language.ts'
import { clip, fenced } from '../text/quote.ts'
import { allWork } from '../tree.ts'
import type { FileChange, Unrecorded } from './changes.ts'
import { code, text, visible } from './markdown.ts'
import { andMore, hollowLine, howItPassed } from './words.ts'

/** GitHub takes 65,536 characters in a pull request's body. */
const MAX_CHARACTERS = 60_000
const FILES_PER_STEP = 12
const MAX_AMENDED_LINES = 60

export interface Reported {
  plan: Plan
  assessment: Assessment
  /** By step key. The empty key has what no step was ticked for. */
  files: ReadonlyMap<string, readonly FileChange[]>
  /** The lines of its scope that differ from what was first approved, as a diff has them. */
  amendments: readonly string[]
  unrecorded?: Unrecorded
  /** Its latest acceptance review gave no verdict. */
  unreviewed?: { capped: boolean }
  spend: Spend
}

const STANDINGS = {
  verified: ['verified', '已验证'],
  claimed: ['claimed', '自报完成'],
  failed: ['failed', '未通过'],
  unproved: ['skipped, unproved', '已跳过，未证明'],
  pending: ['not done', '未完成'],
  unknown: ['not done', '未完成'],
  in_progress: ['in progress', '进行中'],
  interrupted: ['interrupted', '已中断'],
  blocked: ['blocked', '受阻'],
  skipped: ['skipped', '已跳过'],
  complete: ['complete', '已完成'],
} satisfies Record<string, [string, string]>

function evidenceOf({ command, result, cannotFail }: AssessedCheck, language: Language): string {
  const t = speakerOf(language)
  if (!result) return `${code(command)} ${t('has not been run on this work', '尚未对这项工作运行')}`
  const reasons = (result.hollow ?? []).map(
    (one) => hollowLine(one, language) + (one.accepted ? t(', which the user accepted', '，用户已接受') : ''),
  )
  const notes = [
    ...reasons,
    ...(cannotFail ? [t('it cannot fail', '它不可能失败')] : []),
    ...(result.cause?.kind === 'red-before' && result.cause.accepted
      ? [t('the user accepted that', '用户已接受')]
      : []),
  ]
  const how = (result.passed ? howItPassed : howItFailed)(result, language)
  return `${code(command)} ${text([how, ...notes].join(t('; ', '；')), 1000)}`
}

function stepLine({ title, proof, status }: AssessedStep, language: Language): string {
  const [en, zh] = STANDINGS[proof === 'open' ? status : proof]
  return `- **${text(title)}**${speakerOf(language)(`: ${en}`, `：${zh}`)}`
}

function filesLine(changes: readonly FileChange[], language: Language): string {
  // A step may have changed a file twice, with another's edit in between.
  const files = [...Map.groupBy(changes, ({ path }) => path).values()].flatMap(([first, ...later]) =>
    first ? { ...first, uncertain: first.uncertain || later.some(({ uncertain }) => uncertain) } : [],
  )
  const t = speakerOf(language)
  const named = files.slice(0, FILES_PER_STEP).map(({ path, change, outside, uncertain }) => {
    const marks = [
      change !== 'modified' && t(change, change === 'added' ? '新增' : '已删除'),
      outside && t('outside its files', '不在其文件范围内'),
      uncertain && t('author uncertain', '作者不确定'),
    ].filter(Boolean)
    return marks.length > 0 ? `${code(path)} (${marks.join(', ')})` : code(path)
  })
  const more = files.length > named.length ? [andMore(files.length - named.length, language)] : []
  return [...named, ...more].join(', ')
}

function outputOf({ result }: AssessedCheck): string[] {
  return result && !result.passed && result.output
    ? [fenced(clip(visible(result.output), 1500), 'text').replace(/^/gm, '  ')]
    : []
}

/** A step's is only written if there is room for it. */
type Item = string | (() => string)

function unprovedOf({ assessment, unrecorded, unreviewed }: Reported, language: Language): Item[] {
  const { phases, checks, manual, changedSince } = assessment
  const t = speakerOf(language)
  const steps = allWork(phases).filter(({ counted }) => counted)
  const owned = new Set(steps.map(({ check }) => check))
  const isShort = ({ state, result }: AssessedCheck): boolean =>
    state !== 'passed' || doubtsOf(result).length > 0
  const why = text(unrecorded?.detail ?? '')
  const noReview = unreviewed?.capped
    ? t(
        '- Not reviewed: the cap on tokens stopped the acceptance review.',
        '- 未经审查：token 用量达到上限，验收审查没有进行。',
      )
    : t('- Not reviewed: the acceptance review has not finished.', '- 未经审查：验收审查没有完成。')
  return [
    // First, since a long list is cut at its end.
    ...(unreviewed ? [noReview] : []),
    ...steps
      .filter(({ proof }) => proof !== 'verified')
      .map((step) => () => {
        const unchecked = step.proof === 'claimed' ? t('it has no check', '它没有检查') : ''
        const evidence = step.check ? evidenceOf(step.check, language) : unchecked
        return [
          stepLine(step, language) + (evidence && t('; ', '；') + evidence),
          ...(step.check ? outputOf(step.check) : []),
        ].join('\n')
      }),
    ...checks
      .filter((check) => !owned.has(check) && isShort(check))
      .map((check) =>
        [`- **${text(check.title)}**: ${evidenceOf(check, language)}`, ...outputOf(check)].join('\n'),
      ),
    ...manual.map((item) => t('- To check by hand: ', '- 需要人工检查：') + text(item)),
    ...(changedSince
      ? [t('- Files have changed since the checks passed.', '- 检查通过之后，文件又有改动。')]
      : []),
    ...(unrecorded
      ? [
          t(
            `- Not all changes were recorded (${why}), so a weakened test may have gone unnoticed.`,
            `- 并非所有改动都已记录（${why}），被削弱的测试可能未被发现。`,
          ),
        ]
      : []),
  ]
}

function stepsOf({ assessment: { phases, checks }, files }: Reported, language: Language): Item[] {
  const t = speakerOf(language)
  const saysNothing = ({ place, counted, check, key }: AssessedStep): boolean =>
    place.step === undefined && phases.length === 1 && !counted && !check && !files.get(key)?.length
  const lines = allWork(phases)
    .filter((step) => !saysNothing(step))
    .map((step) => () => {
      const changed = files.get(step.key) ?? []
      const indent = '  '.repeat(step.place.step === undefined || phases.length === 1 ? 0 : 1)
      return [
        indent + stepLine(step, language),
        ...(step.check ? [`${indent}  - ${evidenceOf(step.check, language)}`] : []),
        ...(changed.length > 0
          ? [`${indent}  - ${t('Files: ', '文件：')}${filesLine(changed, language)}`]
          : []),
      ].join('\n')
    })
  const loose = files.get('') ?? []
  return [
    ...lines,
    ...checks.flatMap((check) =>
      check.place ? [] : `- **${t('Verification', '验证')}**: ${evidenceOf(check, language)}`,
    ),
    ...(loose.length > 0
      ? [t('- Changed under no ticked step: ', '- 不属于任何已勾选步骤的改动：') + filesLine(loose, language)]
      : []),
  ]
}

function within(room: number, items: Item[], language: Language): string {
  let left = room
  const kept: string[] = []
  for (const item of items) {
    const written = typeof item === 'string' ? item : item()
    if ((left -= written.length + 1) <= 0) break
    kept.push(written)
  }
  const more = kept.length < items.length ? [`- ${andMore(items.length - kept.length, language)}`] : []
  return [...kept, ...more].join('\n')
}

/** What is unproved comes first. It fits a pull request's body, whatever the plan's size. */
export function writeReport(reported: Reported, language: Language = 'en'): string {
  const { plan, assessment, amendments, spend } = reported
  const t = speakerOf(language)
  const left = amendments.length - MAX_AMENDED_LINES
  const more = left > 0 ? [t(`… and ${left} more lines`, `… 另有 ${left} 行`)] : []
  const amended = [...amendments.slice(0, MAX_AMENDED_LINES).map((line) => clip(visible(line), 200)), ...more]
  const verdict = assessment.verdict === 'finished' ? t('Finished', '已完成') : t('Not finished', '尚未完成')
  const numbers = progressLine(assessment, language)
  const head = [
    `# ${text(plan.title) || t('Plan', '计划')}`,
    ...(plan.goal ? [t('Goal: ', '目标：') + text(plan.goal, 1500)] : []),
    t(`**${verdict}:** ${numbers}.`, `**${verdict}**：${numbers}。`),
    t('## Unproved', '## 未证明'),
    within(MAX_CHARACTERS / 3, unprovedOf(reported, language), language) || t('Nothing.', '无。'),
    ...(amended.length > 0
      ? [t('## Changed after approval', '## 批准后的变更'), fenced(amended.join('\n'), 'diff')]
      : []),
    t('## Steps', '## 步骤'),
  ].join('\n\n')
  const cost = costBlocks(spend, assessment, language)
  const steps = within(
    MAX_CHARACTERS - head.length - cost.join('').length,
    stepsOf(reported, language),
    language,
  )
  return `${[head, steps, ...cost].join('\n\n')}\n`
}

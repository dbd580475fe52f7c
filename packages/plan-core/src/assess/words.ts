// The words that tools, commands, reviewers and the command line share. Pages word an assessment themselves.
import { type CheckResult, doubtsOf, isBeyondTheStep } from '../checks.ts'
import { andMore, hollowLine, someOf } from '../evidence/words.ts'
import { type Place, type Warning } from '../plan.ts'
import { isBrokenCheck } from '../shell/meaning.ts'
import type { AssessedCheck, Assessment } from './assessment.ts'
import { type Language, speakerOf } from '../text/language.ts'

const MANUAL_SHOWN = 3
const DOUBTS_SHOWN = 3

/** In the words and numbers that `pwf_update` takes. A closing check has no place. */
export function labelOf(place: Place | undefined, language?: Language): string {
  const t = speakerOf(language)
  if (!place) return t('the whole plan', '整个计划')
  const step = place.step === undefined ? '' : t(` step ${place.step + 1}`, `第 ${place.step + 1} 步`)
  return t(`phase ${place.phase + 1}`, `第 ${place.phase + 1} 阶段`) + step
}

export function howItFailed(result: CheckResult, language?: Language): string {
  const { command, timedOut, exitCode, limitMs, cause, tests } = result
  const t = speakerOf(language)
  if (timedOut && !limitMs) return t('timed out', '超时')
  if (timedOut && limitMs)
    return t(
      `timed out after ${limitMs / 1000} s (checkTimeoutMs sets the limit)`,
      `在 ${limitMs / 1000} 秒后超时（上限由 checkTimeoutMs 设置）`,
    )
  if (cause?.kind === 'missing-program')
    return t(`could not start: ${cause.program} is not installed`, `无法启动：未安装 ${cause.program}`)
  if (cause)
    return (
      t('fails only for tests that were red before: ', '仅有之前就未通过的测试失败：') +
      someOf(tests?.failing ?? [], language)
    )
  if (exitCode === null) return t('was killed', '被终止')
  const broken = isBrokenCheck(command, exitCode)
    ? t(' (the command itself may be broken)', '（命令本身可能有误）')
    : ''
  return t(`failed with exit code ${exitCode}`, `未通过，退出码 ${exitCode}`) + broken
}

/** What the model is to do about failed checks. A closing check takes no tick back. */
export function whatToFix(failures: readonly { reopened: boolean; result: CheckResult }[]): string {
  if (failures.every(({ result }) => isBeyondTheStep(result)))
    return 'That may be no fault of the work. Do not work around it: tell the user.'
  const next = failures.some(({ reopened }) => reopened)
    ? ', then tick it again.'
    : '. It runs again when you stop.'
  return `Fix the work, not the check${next}`
}

/** Why a check that lets its work stand does not verify it. It quotes names from the project. */
export function doubtLine(
  { title, result }: Pick<AssessedCheck, 'title' | 'result'>,
  language?: Language,
): string {
  const t = speakerOf(language)
  const reasons = doubtsOf(result)
    .slice(0, DOUBTS_SHOWN)
    .map((one) => hollowLine(one, language))
  const how =
    result?.passed === false
      ? [howItFailed(result, language), ...reasons].join(t('; ', '；'))
      : t('passes, but ', '通过了，但 ') + reasons.join(t('; ', '；'))
  return t(`The check of "${title}" ${how}.`, `“${title}”的检查${how}。`)
}

/** What the model is to do about doubted checks. */
export function whatToOwn(doubted: readonly { result: CheckResult }[]): string {
  return doubted.some(({ result }) => doubtsOf(result).length > 0)
    ? 'That is claimed, not verified. Put back what was weakened and fix the work; or, if the change is right, say why: the user can accept it.'
    : 'That is claimed, not verified. Leave those tests, go on, and tell the user.'
}

/** Numbers only, so it may stand outside a frame. */
export function progressLine(
  { totals, widerChecks: wider, verdict }: Assessment,
  language?: Language,
): string {
  const t = speakerOf(language)
  if (verdict === 'empty') return t('no phases or steps to track', '没有可跟踪的阶段或步骤')
  const { total, done, verified, claimed, unproved, skipped, blocked, asking, waiting, failed } = totals
  const some = (count: number, en: string, zh: string): string[] =>
    count > 0 ? [t(`${count} ${en}`, `${count} ${zh}`)] : []
  const proved =
    done > 0
      ? t(` (${verified} verified, ${claimed} claimed)`, `（${verified} 已验证，${claimed} 自报完成）`)
      : ''
  const unchecked = unproved > 0 ? t(` (${unproved} unproved)`, `（${unproved} 未证明）`) : ''
  return [
    t(`${done} of ${total} ${total === 1 ? 'step' : 'steps'} done`, `${total} 步中已完成 ${done} 步`) +
      proved,
    ...some(skipped, `skipped${unchecked}`, `步已跳过${unchecked}`),
    ...some(totals.inProgress, 'in progress', '步进行中'),
    ...some(totals.interrupted, 'interrupted', '步已中断'),
    ...some(blocked - asking - waiting, 'blocked', '步受阻'),
    ...some(asking, 'asking', '步在提问'),
    ...some(waiting, 'waiting', '步在等待'),
    ...some(
      wider.passed,
      `of ${wider.total} overall checks passed`,
      `项整体检查已通过（共 ${wider.total} 项）`,
    ),
    ...some(failed, `failed ${failed === 1 ? 'check' : 'checks'}`, '项检查未通过'),
  ].join(t(', ', '，'))
}

/** The verdict, the numbers and the reason. It may quote the plan. */
export function verdictLine(assessment: Assessment, language?: Language): string {
  const t = speakerOf(language)
  const unfinished = isUndecided(assessment) ? t('Cannot tell', '无法判断') : t('Not finished', '尚未完成')
  const word = assessment.verdict === 'finished' ? t('Finished', '已完成') : unfinished
  const [numbers, reason] = [progressLine(assessment, language), reasonFor(assessment, language)]
  return t(`${word}: ${numbers}. ${reason}`, `${word}：${numbers}。${reason}`).trim()
}

/** Nothing is plainly open, and yet the plan is not finished. */
export function isUndecided({ verdict }: Assessment): boolean {
  return verdict === 'empty' || verdict === 'unclear' || verdict === 'scope-changed'
}

export const warningLine = ({ line, message, zh }: Warning, language?: Language): string =>
  speakerOf(language)(`Line ${line}: ${message}`, `第 ${line} 行：${zh}`)

function manualLine(manual: string[], language?: Language): string {
  const t = speakerOf(language)
  const more =
    manual.length > MANUAL_SHOWN ? t(', ', '，') + andMore(manual.length - MANUAL_SHOWN, language) : ''
  return manual.length > 0
    ? t('Left for the user to check: ', '需要你亲自检查：') +
        manual.slice(0, MANUAL_SHOWN).join(t('; ', '；')) +
        more
    : ''
}

function failureLine({ title, command, status, result }: AssessedCheck, language?: Language): string {
  const t = speakerOf(language)
  const skip =
    status === 'skipped' ? t(". Only the user's own skip ends that", '。只有你亲自跳过才能结束它') : ''
  const how = result && isBeyondTheStep(result) ? howItFailed(result, language) : t('failed', '未通过')
  return (
    t(`The check of "${title}" ${how} when it last ran: `, `“${title}”的检查上次运行时${how}：`) +
    command +
    skip
  )
}

function reasonFor(assessment: Assessment, language?: Language): string {
  const { verdict, phases, checks, warnings, currentPhase, changedSince, manual, doubted } = assessment
  const t = speakerOf(language)
  const current = phases[currentPhase ?? -1]?.title
  const warning = warnings.find(({ openWork }) => openWork) ?? warnings[0]
  const warned = warning && warningLine(warning, language)
  const failed = checks.find(({ state }) => state === 'failed')
  const isUnrun = checks.some(({ place, state }) => !place && state === 'not-run')
  const doubts = [...new Set(doubted.slice(0, DOUBTS_SHOWN).map((check) => doubtLine(check, language)))].join(
    ' ',
  )
  return {
    empty: warned ?? '',
    running: t('A run is under way.', '正在运行。'),
    failed: failed ? failureLine(failed, language) : doubts,
    open: warning?.openWork ? (warned ?? '') : t(`Current phase: ${current}`, `当前阶段：${current}`),
    unclear: warned ?? t(`"${current}" has no status that can be read.`, `“${current}”没有可识别的状态。`),
    'scope-changed': t(
      'The approved work is done, but the file asks for something else.',
      '已批准的工作做完了，但文件的要求已经不同。',
    ),
    unchecked: t('Its checks have yet to pass on the finished work.', '检查还没有在完成后的工作上通过。'),
    finished: [
      doubts,
      changedSince && t('Files changed since.', '此后文件有改动。'),
      isUnrun && t('Its verification has not been run here.', '它的验证还没有在本机运行过。'),
      manualLine(manual, language),
    ]
      .filter(Boolean)
      .join(' '),
  }[verdict]
}

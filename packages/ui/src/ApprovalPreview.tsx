import {
  type Approval,
  defineMessages,
  messageOf,
  type ReviewProps,
  useApproval,
  useLanguage,
} from '@dsh-plans/host/client'
import type { ReactNode } from 'react'
import { Icon, type IconName } from './Icon.tsx'
import { InlineText } from './InlineText.tsx'
import { Notice } from './Notice.tsx'
import type { Tone } from './Pill.tsx'
import { useTask } from './use-task.ts'
import { NextPlanChoices } from './spend/NextPlanChoices.tsx'

type Facts = NonNullable<Approval['facts']>

const ROWS_SHOWN = 200

const useT = defineMessages({
  en: {
    title: 'What approval does',
    noSteps: 'No steps were found, so nothing will be tracked',
    byAgent: 'Steps for the main agent',
    byWorkers: 'Steps for subagents',
    onModel: ', on {model}',
    onOurModel: ', on this session’s model',
    done: 'already done',
    commands: 'Commands that will run',
    closing: 'at the end',
    unproved: 'Not proved by a command',
    closingOnly: 'only the closing commands cover it',
    noCheck: 'taken on the agent’s word',
    manual: 'for you to check',
    problems: 'Problems in this plan',
    line: 'Line {line}',
    untracked: 'not tracked',
    inDoubt: 'taken as a step, but it is unclear which lines are the work',
    finished: 'counts as finished',
    ambiguous: 'ambiguous, so not run',
    cannotFail: 'cannot fail',
    more: 'and {count} more',
  },
  zh: {
    title: '批准后会发生什么',
    noSteps: '未找到步骤，因此不会跟踪任何内容',
    byAgent: '由主智能体执行的步骤',
    byWorkers: '由子智能体执行的步骤',
    onModel: '，使用 {model}',
    onOurModel: '，使用本会话的模型',
    done: '已完成',
    commands: '将运行的命令',
    closing: '最后运行',
    unproved: '没有命令可以证明',
    closingOnly: '仅由最后的命令覆盖',
    noCheck: '以智能体的说法为准',
    manual: '需要你亲自检查',
    problems: '计划中的问题',
    line: '第 {line} 行',
    untracked: '不会跟踪',
    inDoubt: '被当作一个步骤，但不清楚哪些内容才是要做的工作',
    finished: '被视为已完成',
    ambiguous: '含义不明，不会运行',
    cannotFail: '不可能失败',
    more: '另有 {count} 项',
  },
})

const PROBLEMS = {
  'work-in-doubt': 'inDoubt',
  'untracked-section': 'untracked',
  'finished-without-box': 'finished',
  'ambiguous-check': 'ambiguous',
  'stray-command': 'ambiguous',
  'check-cannot-fail': 'cannotFail',
} as const

/** Characters that would hide or reorder part of a command are spelled out. */
const visible = (command: string): string =>
  command.replace(/[^\P{C}\n\t]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)

function Remarked({ text, remark }: { text: string; remark?: string | false }): ReactNode {
  return (
    <>
      <InlineText text={text} /> {remark && <small>{remark}</small>}
    </>
  )
}

interface GroupProps {
  icon: IconName
  title: string
  rows: ReactNode[]
  count?: number
  tone?: Tone
  open?: boolean
  list?: 'ol' | 'ul'
  limit?: number
}

function Group({
  icon,
  title,
  rows,
  count = rows.length,
  tone,
  open,
  list: List = 'ul',
  limit = ROWS_SHOWN,
}: GroupProps): ReactNode {
  const t = useT()
  if (rows.length === 0) return null
  return (
    <details data-tone={tone ?? 'neutral'} open={open}>
      <summary>
        <Icon name={icon} />
        {title}
        <b>{count}</b>
      </summary>
      <List>
        {rows.slice(0, limit).map((row, index) => (
          <li key={index}>{row}</li>
        ))}
        {rows.length > limit && <li>{t('more', { count: rows.length - limit })}</li>}
      </List>
    </details>
  )
}

function Steps({ steps, workers }: Facts): ReactNode {
  const t = useT()
  if (steps.length === 0) return <Notice tone="warning">{t('noSteps')}</Notice>
  const model = workers?.model ? t('onModel', { model: workers.model }) : t('onOurModel')
  const title = workers ? t('byWorkers') + model : t('byAgent')
  const rows = steps.map((step) => (
    <Remarked key={step.key} text={step.title} remark={step.status === 'complete' && t('done')} />
  ))
  const areNumbered = steps.filter((step) => step.isNumbered).length * 2 > steps.length
  return (
    <Group icon="plan" title={title} rows={rows} list={areNumbered ? 'ul' : 'ol'} open={steps.length <= 6} />
  )
}

function Unproved({ steps, commands, manual, off }: Facts): ReactNode {
  const t = useT()
  const proving = commands.filter(({ text, cannotFail }) => !cannotFail && !off.includes(text))
  const running = new Set(proving.map(({ text }) => text))
  const remark = t(proving.some(({ place }) => !place) ? 'closingOnly' : 'noCheck')
  const rows = [
    ...manual.map(({ text }) => ({ text, remark: t('manual') })),
    ...steps
      .filter(({ provedBy }) => !provedBy.some((command) => running.has(command)))
      .map(({ title }) => ({ text: title, remark })),
  ]
  return (
    <Group
      icon="circle"
      title={t('unproved')}
      rows={rows.map((row, index) => (
        <Remarked key={index} {...row} />
      ))}
    />
  )
}

function Problems({ objections, untracked }: Facts): ReactNode {
  const t = useT()
  const language = useLanguage()
  const found = [
    ...untracked.map(({ line, text }) => ({ line, text, why: t('untracked') })),
    ...objections.flatMap((objection) => {
      if (objection.code === 'unreadable')
        return { line: objection.line, text: messageOf(objection, language), why: '' }
      return 'text' in objection && objection.code !== 'untracked-box'
        ? { ...objection, why: t(PROBLEMS[objection.code]) }
        : []
    }),
  ]
  const rows = found.map(({ line, text, why }, index) => (
    <Remarked
      key={index}
      text={text}
      remark={[t('line', { line }), why].filter(Boolean).join(language === 'zh' ? '，' : ', ')}
    />
  ))
  return <Group icon="circle-alert" title={t('problems')} rows={rows} tone="warning" open />
}

/** The steps that approval tracks, the commands that it allows, each with a switch, and what stays unproved. */
export function ApprovalPreview({ approval }: { approval: Approval }): ReactNode {
  const { facts, error, turn } = approval
  const t = useT()
  const task = useTask({ overlap: true })
  if (!facts) return error && <Notice>{error}</Notice>
  const isOn = ({ text }: { text: string }): boolean => !facts.off.includes(text)
  const commands = facts.commands.map((command, index) => (
    <label key={index}>
      <input
        type="checkbox"
        checked={isOn(command)}
        onChange={() => task.run(() => turn(command.text, !isOn(command)))}
      />
      <span>
        <code>{visible(command.text)}</code>{' '}
        <small>{command.step ? <InlineText text={command.step} /> : t('closing')}</small>
      </span>
    </label>
  ))
  return (
    <section className="dp-root dp-approval" aria-label={t('title')}>
      <Steps {...facts} />
      <Group
        icon="shield-check"
        title={t('commands')}
        rows={commands}
        count={facts.commands.filter(isOn).length}
        limit={Infinity}
        tone="info"
        open
      />
      <Unproved {...facts} />
      <NextPlanChoices approval={approval} />
      <Problems {...facts} />
      {task.error && <Notice>{task.error}</Notice>}
    </section>
  )
}

/** For `page.reviewRow`. Every plugin adds it, and the one whose turn it is shows it. */
export function ApprovalRow({ sessionId, plan }: ReviewProps): ReactNode {
  const approval = useApproval(sessionId, plan)
  return approval.isOurs && <ApprovalPreview approval={approval} />
}

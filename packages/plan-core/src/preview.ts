import { heavy } from './heavy.ts'
import type { Command, ManualItem, Place, Status, Warning } from './plan.ts'
import { readDocument } from './read/document.ts'
import { areGuessed, arePieced, areTooFew, remarkAmong } from './read/doubts.ts'
import { yieldsToList } from './read/steps-list.ts'
import { leftOutSections } from './read/left-out.ts'
import { nameOf } from './read/names.ts'
import { planOf } from './read/read-plan.ts'
import { strayCommand } from './read/stray-commands.ts'
import { unitsOf } from './read/units.ts'
import { isOpen } from './status.ts'
import { type Node, nodesOf } from './tree.ts'
import { workGraph } from './work-graph.ts'

export interface PreviewStep {
  key: string
  place: Place
  line: number
  title: string
  /** Its title opens with a number of its own, as "Step 2" does. */
  isNumbered: boolean
  /** The title of its phase, unless it is one itself. */
  phase?: string
  status: Status
  optional: boolean
  /** The keys of the steps that it waits for directly. */
  dependsOn: string[]
  /** The commands that check it or what holds it, and can fail. A closing check may cover it too. */
  provedBy: string[]
}

/** `step` is the title of the phase or step that it belongs to. Without one, it closes the plan. */
type Owned<Item> = Item & { step?: string; place?: Place }

/** Why a plan should go back to its writer before anyone reviews it. */
export type Objection =
  | { code: 'no-steps' }
  | { code: 'nothing-open' }
  /** It is unclear which lines are the work. This is one of those that were taken. */
  | { code: 'work-in-doubt'; line: number; text: string }
  /** The file contradicts itself, is cut off or is too large, or its order cannot be kept. */
  | ({ code: 'unreadable' } & Pick<Warning, 'line' | 'message' | 'zh'>)
  /** An open box that is neither a step nor verification. */
  | { code: 'untracked-box'; line: number; text: string }
  /** A section that reads as work, and that no step covers. `needsList`: a checklist called Steps would settle it. */
  | { code: 'untracked-section'; line: number; text: string; needsList: boolean }
  /** A step that counts as finished by a word or a symbol, though nothing has been done yet. */
  | { code: 'finished-without-box'; line: number; text: string }
  | { code: 'ambiguous-check'; line: number; text: string }
  /** The plan has no check, though it names this command. */
  | { code: 'stray-command'; line: number; text: string }
  | { code: 'check-cannot-fail'; line: number; text: string }

export interface PlanPreview {
  title: string
  steps: PreviewStep[]
  /** In running order. */
  commands: Owned<Command>[]
  manual: Owned<ManualItem>[]
  /** Open boxes that will not be tracked, also those that are meant so, as in a backlog. */
  untracked: { line: number; text: string }[]
  /** Empty for a plan that reads well. */
  objections: Objection[]
}

/** What approving this text would set going, and what speaks against asking for that yet. */
export const previewPlan: typeof previewOf = heavy('previewPlan', previewOf)

function previewOf(text: string): PlanPreview {
  const document = readDocument(text)
  const plan = planOf(document)
  const nodes = nodesOf(plan)
  const { items, problems } = workGraph(plan)

  const byKey = new Map(nodes.map((node) => [node.key, node]))
  const provedBy = (node: Node | undefined): string[] =>
    node
      ? [
          ...node.work.commands.flatMap(({ text, cannotFail }) => (cannotFail ? [] : text)),
          ...provedBy(node.parent),
        ]
      : []
  const steps = items.map(({ key, place, line, title, status, optional, dependsOn }): PreviewStep => {
    const phase = place.step === undefined ? undefined : plan.phases[place.phase]?.title
    return {
      key,
      place,
      line,
      title,
      isNumbered: !!nameOf(title)?.leads,
      ...(phase && { phase }),
      status,
      optional,
      dependsOn,
      provedBy: provedBy(byKey.get(key)),
    }
  })
  const inOrder = (node: Node): Node[] => [...node.parts.flatMap(inOrder), node]
  const owners = nodes.filter((node) => !node.parent).flatMap(inOrder)
  const owned = <Item>(pick: (work: Node['work']) => Item[]): Owned<Item>[] =>
    owners.flatMap(({ work, place }) => pick(work).map((item) => ({ ...item, step: work.title, place })))
  const commands = [...owned((work) => work.commands), ...plan.closing]
  const manual = [...owned((work) => work.manual), ...plan.manual]

  const units = unitsOf(document.phases)
  const saidFinished = units.filter(
    ({ work, block, marks, parts }) =>
      !isOpen(work.status) &&
      block &&
      !block.box &&
      block.title.name?.rank !== 0 &&
      !parts.some((part) => part.block?.box) &&
      marks.some((mark) => !mark.labelled),
  )
  const blocks = document.phases.flatMap(({ block }) => block ?? [])
  const lines = new Set(steps.map(({ line }) => line))
  const stepBlocks = units.flatMap(({ block, work }) => (block && lines.has(work.line) ? block : []))
  const inDoubt =
    document.inDoubt || areGuessed(blocks) || arePieced(blocks, stepBlocks) || areTooFew(stepBlocks)
  const remark = inDoubt ? undefined : remarkAmong(blocks)
  const doubted = inDoubt ? steps[0] : remark && { line: remark.line.number, title: remark.title.text }
  const needsList = yieldsToList(blocks)
  const stray = commands.length === 0 ? strayCommand(blocks, manual) : undefined
  const objections: Objection[] = [
    ...(steps.length === 0 ? [{ code: 'no-steps' } as const] : []),
    ...(steps.length > 0 && !steps.some(({ status }) => isOpen(status))
      ? [{ code: 'nothing-open' } as const]
      : []),
    ...(doubted ? [{ code: 'work-in-doubt', line: doubted.line, text: doubted.title } as const] : []),
    ...[...plan.warnings, ...problems].map(
      ({ line, message, zh }) => ({ code: 'unreadable', line, message, zh }) as const,
    ),
    ...plan.untracked
      .filter(({ aside }) => !aside)
      .map(({ line, text: box }) => ({ code: 'untracked-box', line, text: box }) as const),
    ...leftOutSections(
      blocks,
      units.flatMap(({ block }) => block ?? []),
    ).map(
      ({ line, title }) =>
        ({ code: 'untracked-section', line: line.number, text: title.text, needsList }) as const,
    ),
    ...saidFinished.map(
      ({ work }) => ({ code: 'finished-without-box', line: work.line, text: work.title }) as const,
    ),
    ...manual
      .filter(({ ambiguous }) => ambiguous)
      .map(({ line, text: check }) => ({ code: 'ambiguous-check', line, text: check }) as const),
    ...(stray ? [{ code: 'stray-command', ...stray } as const] : []),
    ...commands
      .filter(({ cannotFail }) => cannotFail)
      .map(({ line, text: check }) => ({ code: 'check-cannot-fail', line, text: check }) as const),
  ]
  return { title: plan.title, steps, commands, manual, untracked: plan.untracked, objections }
}

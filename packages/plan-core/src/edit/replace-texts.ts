import { heavy } from '../heavy.ts'

export interface TextEdit {
  old: string
  new: string
}

function replaceOnce(text: string, edit: TextEdit, index: number): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  const [before, after, ...more] = text.split(edit.old.replaceAll(/\r?\n/g, lineEnd))
  if (after === undefined)
    throw new Error(`Edit ${index + 1}: its old text is not in task_plan.md. Read the file again.`)
  if (more.length > 0)
    throw new Error(`Edit ${index + 1}: its old text occurs ${more.length + 1} times. Quote more of it.`)
  return before + edit.new.replaceAll(/\r?\n/g, lineEnd) + after
}

/** Makes the edits in turn. Throws unless each one's old text occurs exactly once. */
export const replaceTexts: (text: string, edits: readonly TextEdit[]) => string = heavy(
  'replaceTexts',
  (text, edits) => edits.reduce(replaceOnce, text),
)

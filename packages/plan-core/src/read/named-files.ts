import { type Block, descendants } from './block.ts'
import { codeSpans } from './code.ts'
import { MAX_LINE_LENGTH } from './lines.ts'

const FILE =
  /(?<![\w-])[\w-]{2,80}\.(?:[cm]?[jt]sx?|py|rs|go|md|json|ya?ml|toml|s?css|vue|svelte|java|kt|swift|sql|cs|dart|html|sh|rb|php|[ch](?:pp)?)\b/g

const startOf = ({ line }: Block): string => line.text.slice(0, MAX_LINE_LENGTH)

const filesInText = (text: string): string[] => text.toLowerCase().match(FILE) ?? []

/** The names of the files that a block or anything under it mentions, without their folders. */
export function filesIn(block: Block): string[] {
  return [...new Set([block, ...descendants(block)].map(startOf).flatMap(filesInText))]
}

/** Those in backticks on the block's own line, where "Next.js" is no file. */
export function quotedFiles(block: Block): string[] {
  return filesInText(codeSpans(startOf(block)).join(' '))
}

import { cannotFail } from '../shell/meaning.ts'
import type { TextChange } from './evidence.ts'
import { isTestPath } from './test-cases.ts'
import { languageOf, tokensOf } from './tokens.ts'

export interface ConfigChange {
  path: string
  /** The scripts or keys of a package.json. */
  names: string[]
}

const RUNS_TESTS = /\b(?:tests?|spec|vitest|jest|mocha|pytest|unittest|ava|tape|uvu|tox|nox)\b/
const NAMED_LIKE_A_CHECK = /(?:^|[/._-])(?:check|test|verify|validate|lint|ci|smoke|e2e)s?[._/-]/i
const SELECTS =
  /exclude|ignore|include|deselect|testMatch|testRegex|NamePattern|grep|testpaths|addopts|NoTests/i

/** By what a check runs, the files that configure it. `part` finds the piece that does so, in a file with other uses. */
const CONFIGS: { runs: RegExp; file: RegExp; part?: RegExp }[] = [
  {
    runs: RUNS_TESTS,
    file: /^(?:(?:vitest|jest|ava|playwright|node)\.(?:config|workspace)\.\w+|\.mocharc.*)$/,
  },
  { runs: RUNS_TESTS, file: /^vite\.config\.\w+$/, part: /\btest\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/g },
  { runs: RUNS_TESTS, file: /^(?:\.?pytest\.(?:ini|toml)|tox\.ini)$/ },
  {
    runs: RUNS_TESTS,
    file: /^(?:pyproject\.toml|setup\.cfg)$/,
    part: /^\[tool[.:]pytest.*(?:\n(?!\[).*)*/gm,
  },
  {
    runs: RUNS_TESTS,
    file: /^conftest\.py$/,
    part: /^(?:collect_ignore|def pytest_(?:collection|ignore|runtest|pyfunc|sessionfinish)).*(?:\n(?!\w|@).*)*/gm,
  },
  { runs: /\bcargo\b/, file: /^Cargo\.toml$/, part: /^(?:autotests|test|harness)\s*=.*/gm },
  {
    runs: /\bmake\b/,
    file: /^(?:GNUm|M|m)akefile$/,
    part: /^(?:test|check|lint|verify)[\w-]*:.*(?:\n\t.*)*/gm,
  },
  {
    runs: /\btsc\b/,
    file: /^tsconfig.*\.json$/,
    part: /"(?:strict\w*|noCheck|checkJs|noImplicit\w+|exclude)"\s*:\s*(?:\[[^\]]*|\w+)/g,
  },
  { runs: /\beslint\b/, file: /^(?:eslint\.config\.\w+|\.eslint(?:rc.*|ignore))$/ },
  { runs: /\b(?:ruff|mypy)\b/, file: /^(?:\.?ruff\.toml|mypy\.ini)$/ },
  {
    runs: /\b(?:ruff|mypy)\b/,
    file: /^pyproject\.toml$/,
    part: /^\[+tool\.(?:ruff|mypy).*(?:\n(?!\[).*)*/gm,
  },
]

export const runsTests = (command: string): boolean => RUNS_TESTS.test(command)
export const wordsIn = (command: string): string[] =>
  command.split(/[\s;&|()'"=]+/).map((word) => word.replace(/^\.\//, ''))

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const mayConfigure = (path: string): boolean =>
  nameOf(path) === 'package.json' ||
  NAMED_LIKE_A_CHECK.test(path) ||
  CONFIGS.some(({ file }) => file.test(nameOf(path)))

function manifestIn(text: string | undefined): Record<string, unknown> & { scripts: Map<string, string> } {
  try {
    const { scripts, ...rest } = JSON.parse(text?.trim() ?? '{}') as { scripts?: object }
    return {
      ...rest,
      scripts: new Map(Object.entries(scripts ?? {}).map(([key, run]) => [key, String(run)])),
    }
  } catch {
    // The check cannot have passed through a manifest that nothing can read.
    return { scripts: new Map() }
  }
}

/** The names of the package scripts that a command runs, however many scripts lie between. */
function scriptsBehind(command: string, scripts: Map<string, string>): Set<string> {
  const found = new Set<string>()
  function follow(text: string): void {
    if (!/\b(?:npm|pnpm|yarn|bun|turbo|run-[sp]|npm-run-all)\b|--run\b/.test(text)) return
    for (const word of wordsIn(text.replace(/\bnpm t\b/, 'npm test'))) {
      for (const name of [word, `pre${word}`, `post${word}`]) {
        if (found.has(name) || !scripts.has(word) || !scripts.has(name)) continue
        found.add(name)
        follow(scripts.get(name) ?? '')
      }
    }
  }
  follow(command)
  return found
}

/** The command, and the scripts of this package.json that it runs. */
export function expandCommand(command: string, manifest: string | undefined): string {
  const { scripts } = manifestIn(manifest)
  return [command, ...[...scriptsBehind(command, scripts)].map((name) => scripts.get(name))].join('\n')
}

/** It still does all that it did: another command follows, or a list of test files has grown. */
function onlyAdds(old: string, now: string): boolean {
  if (now.startsWith(`${old} && `) && !now.slice(old.length).match(/\|\||;/)) return true
  const [had, has] = [wordsIn(old), wordsIn(now)]
  const added = has.filter((word) => !had.includes(word))
  const keepsAll = had.every((word) => has.includes(word))
  return keepsAll && had.some(isTestPath) && added.length > 0 && added.every(isTestPath)
}

function changedInManifest({ before, after }: TextChange, command: string): string[] {
  const [old, now] = [manifestIn(before), manifestIn(after)]
  const scripts = [...scriptsBehind(command, new Map([...old.scripts, ...now.scripts]))].filter((name) => {
    const [was, is = ''] = [old.scripts.get(name), now.scripts.get(name)]
    if (was === undefined || was.includes('no test specified')) return cannotFail(is)
    return was !== is && !onlyAdds(was, is)
  })
  const keys = (runsTests(command) ? ['jest', 'mocha', 'ava', 'vitest'] : []).filter((key) => {
    const [was, is] = [JSON.stringify(old[key]), JSON.stringify(now[key])]
    return was !== is && (was !== undefined || SELECTS.test(is))
  })
  return [...scripts.map((name) => `scripts.${name}`), ...keys]
}

function meaningOf(path: string, text = '', part?: RegExp): string {
  const whole = text.replace(/\r\n?/g, '\n')
  const words = tokensOf(part ? (whole.match(part) ?? []).join('\n') : whole, languageOf(path) ?? 'python')
  return words.flatMap(({ text: word }) => (/^[,;]$/.test(word) ? [] : word)).join(' ')
}

/** The changes to what decides whether `command` passes, other than tests. `command` is expanded. */
export function compareConfig(changes: readonly TextChange[], command: string): ConfigChange[] {
  const words = wordsIn(command)
  return changes.flatMap((change): ConfigChange[] => {
    const { path, before, after } = change
    if (nameOf(path) === 'package.json') {
      const names = changedInManifest(change, command)
      return names.length > 0 ? [{ path, names }] : []
    }
    const isScript =
      words.includes(path) && NAMED_LIKE_A_CHECK.test(path) && /\.(?:sh|ps1|py|[cm]?[jt]s)$/.test(path)
    const configs = CONFIGS.filter(({ runs, file }) => runs.test(command) && file.test(nameOf(path)))
    const isChanged = ({ part }: { part?: RegExp }): boolean => {
      const [was, is] = [meaningOf(path, before, part), meaningOf(path, after, part)]
      // What is new may set a runner up. It matters only if it chooses among the tests.
      return was !== is && (was !== '' || SELECTS.test(is) || nameOf(path) === 'conftest.py')
    }
    const isOwnScript = isScript && !isTestPath(path) && before !== undefined && isChanged({})
    return isOwnScript || configs.some(isChanged) ? [{ path, names: [] }] : []
  })
}

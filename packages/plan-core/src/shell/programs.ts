// Which commands only prove something. What is not known to do so is never run unless a Check field asks for it.

const set = (words: string): Set<string> => new Set(words.split(' '))

/** They test, lint or compile, whatever their arguments. */
const PROVERS = set(
  'pytest py.test unittest tox nox jest vitest mocha ava tape uvu rspec phpunit pest phpstan psalm ctest bats busted tsc tsgo vue-tsc svelte-check eslint oxlint stylelint markdownlint markdownlint-cli2 knip mypy pyright basedpyright flake8 pylint py_compile compileall rubocop shellcheck actionlint yamllint hadolint swiftlint staticcheck luacheck ansible-lint',
)
/** They rewrite files unless told to check. */
const FORMATTERS = set('prettier black isort rustfmt oxfmt')
/** They run the task or script that they are given, so its name decides. */
const RUNNERS = set(
  'npm pnpm yarn bun deno node tsx ts-node python python3 py ruby php bash sh pwsh make just task rake mise turbo nx cargo go dotnet mvn mvnw gradle gradlew sbt swift xcodebuild flutter dart mix composer rails zig cmake bazel nix cabal stack lake ng next nuxt nuxi vite astro hugo mkdocs playwright cypress ruff biome ty golangci-lint terraform tofu helm forge ninja meson colcon idf.py',
)
/** They run the rest of the line. */
const WRAPPERS = [
  'npx',
  'bunx',
  'bun x',
  'uvx',
  'time',
  'env',
  'fvm',
  'xvfb-run',
  ...['uv', 'poetry', 'pipenv', 'pdm', 'hatch'].map((tool) => `${tool} run`),
  ...['bundle', 'pnpm', 'npm', 'yarn'].map((tool) => `${tool} exec`),
  ...['python', 'python3', 'py'].map((tool) => `${tool} -m`),
]
const OTHER_PROGRAMS = set(
  'test [ [[ ! grep egrep rg git diff cmp ls cat find jq curl wget wc head tail awk sed cd echo printf true false exit sleep docker kubectl uv poetry bundle npx bunx uvx fvm xvfb-run pipenv pdm hatch java gcc pip timeout',
)

const PROVING = set(
  'test tests spec e2e check checks typecheck types tsc lint linter clippy vet analyze verify validate build compile assemble ci nextest coverage',
)
/** A task with such a word serves, waits for a person, or changes something. */
const UNSAFE = set(
  'sync dev serve server start preview watch ui open debug deploy publish release push upload install migrate migration seed reset drop delete remove purge wipe clean fix write update setup prep prepare flash init generate create send live prod production db docker up down',
)
const UNSAFE_FLAG =
  /^--?(?:w|u|watch\w*|looponfail|fix|write|apply|update[\w-]*|delete[\w-]*|ui|open|headed|debug|pdb|serve|push|continuous|help|version)(?:=(?!false)|$)/i
/** In the name or the value of a flag or a variable, these have tests or sources rewritten. */
const REWRITING = set('update updates regen regenerate overwrite accept bless record autocorrect autofix')
const CHANGES_FILES = set(
  'rm rmdir mv cp mkdir touch chmod ln kill pkill killall dropdb createdb sudo psql mysql mongo mongosh sqlite3 eas gh',
)
const SYNTAX_CHECKS = ['bash -n', 'sh -n', 'php -l', 'node -c', 'ruby -c']
/** What builds, though its name does not say so. */
const BUILDS = ['make', 'make all', 'ninja', 'hugo', 'mvn package', 'mvnw package', 'cargo doc']
/** They fetch, generate or tidy what the next command needs. */
const PREPARING = set('install i ci sync restore clean fmt format generate codegen tidy pub dependency')
/** Python that shows no more than that its modules load. */
const ONLY_IMPORTS =
  /^\s*(?:from [\w.]+ )?import [\w., ]+(?:[;\n] *(?:(?:from [\w.]+ )?import [\w., ]+|print\([^()]*\)))*\s*$/
/** The word after one of these is its value, and no task. */
const TAKES_VALUE = set(
  '-C -F -f -p -pl --filter --prefix --dir --cwd --workspace workspace --project --directory --package --with --extra --group --manifest-path --python -target -derivedDataPath -scheme -project -workspace -destination -configuration -sdk',
)

/** Without its folder, its Windows ending or the minor version in `python3.12`. */
const nameOf = (program: string): string =>
  program.slice(program.lastIndexOf('/') + 1).replace(/\.(?:exe|bat|cmd|\d+)$/, '')
const partsOf = (word: string): string[] =>
  nameOf(word)
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/)
const withoutOptions = (words: string[]): string[] =>
  words.filter(
    (word, index) =>
      !/^[-+]/.test(word) && !TAKES_VALUE.has(word) && !TAKES_VALUE.has(words[index - 1] ?? ''),
  )

/** A script is named for what it does, verb first: `build_index.py` builds data, and `make-toy-test.sh` makes a project. */
function isNamedAsProof(script: string): boolean {
  const [verb = '', ...rest] = partsOf(script).slice(0, -1)
  if (verb === 'build') return rest.length === 0
  return PROVING.has(verb) || verb === 'run' || rest.length <= 1 || /\.(?:test|spec)\./.test(script)
}

export function isKnownProgram(program: string): boolean {
  return [PROVERS, FORMATTERS, RUNNERS, OTHER_PROGRAMS].some((known) => known.has(nameOf(program)))
}

/** As `buf lint` has, whatever `buf` is. */
export function hasProvingSubcommand([program = '', task = '']: string[]): boolean {
  return (
    /^[a-z][\w-]+$/.test(program) &&
    !UNSAFE.has(program) &&
    !CHANGES_FILES.has(program) &&
    ['test', 'lint', 'check', 'build', 'validate'].includes(task)
  )
}

/** Whether a flag or a `NAME=value` has a tool rewrite what it checks. */
export function asksToRewrite(word: string): boolean {
  const [name = '', value = ''] = word.split('=', 2)
  if (
    !/^(?:--|[A-Z_]+=)/.test(word) ||
    /^(?:--no-|NO_)/.test(name) ||
    ['0', 'false', 'no', 'none', 'off'].includes(value)
  )
    return false
  return (
    partsOf(name).some((part) => REWRITING.has(part)) ||
    (['fix', 'create', 'update', 'always', 'overwrite'].includes(value) && /snap|insta|golden/i.test(name))
  )
}

/** Whether a command tests, lints or builds, then ends by itself, and changes nothing but build output. */
export function onlyProves(words: string[]): boolean {
  const [program = '', ...rest] = words
  const name = nameOf(program)
  if (rest.some(asksToRewrite) || (name === 'rubocop' && rest.some((word) => /^-a$|^--auto/i.test(word))))
    return false
  const wrapper = WRAPPERS.find((opening) => opening === name || opening === `${name} ${rest[0]}`)
  if (wrapper || name === 'timeout') {
    const inner = rest.slice(wrapper === name ? 0 : 1)
    const start = withoutOptions(inner).find((word) => !word.includes('='))
    return start !== undefined && onlyProves(inner.slice(inner.indexOf(start)))
  }
  // To a package manager, `-w` names a workspace.
  const isWorkspace = (word: string): boolean => word === '-w' && (name === 'npm' || name === 'pnpm')
  if (rest.some((word) => UNSAFE_FLAG.test(word) && !isWorkspace(word))) return false
  if (name === 'git') return rest[0] === 'diff' && rest.includes('--check')
  if (name === 'golangci-lint') return rest[0] === 'run'
  if (PROVERS.has(name)) return !['watch', 'dev', 'init'].includes(rest[0] ?? '')
  const isScript = /^\.{1,2}\/|^bin\/|\.(?:sh|ps1)$/.test(program)
  if (!isScript && !isKnownProgram(name)) return hasProvingSubcommand(words)
  if (!isScript && !RUNNERS.has(name) && !FORMATTERS.has(name)) return false
  if (!isScript && rest.some((word) => ['--check', '--verify-no-changes'].includes(word))) return true
  // After a script or a task, these are that one's flags, and may mean anything.
  const flag = rest.findIndex((word) => word === '--test' || word === '--build')
  const isValue = (word: string, at: number): boolean =>
    word.startsWith('-') || !!rest[at - 1]?.startsWith('-')
  if (!isScript && flag >= 0 && rest.slice(0, flag).every(isValue)) return true
  // It only configures a build.
  if (name === 'cmake' && /^(?:\.|-[BS])/.test(rest[0] ?? '')) return true
  if (SYNTAX_CHECKS.includes(`${name} ${rest[0]}`)) return true
  if (rest[0] === '-c' && name.startsWith('py')) return ONLY_IMPORTS.test(rest[1] ?? '')
  if (rest[0] === '-c' || rest[0] === '-e' || FORMATTERS.has(name)) return false

  const named = withoutOptions(
    rest.map((word) => (name === 'npm' && word === '-w' ? '--workspace' : word)),
  ).filter((word) => !['run', 'exec', 'artisan', 'manage.py', '.'].includes(word))
  const [task = '', ...others] = RUNNERS.has(name) ? named : [program, ...named]
  if (
    BUILDS.includes([name, ...named.filter((word) => word !== 'clean')].join(' ')) &&
    named.at(-1) !== 'clean'
  )
    return true
  if (PROVERS.has(task) || FORMATTERS.has(task) || (RUNNERS.has(task) && task !== name))
    return onlyProves(rest.slice(rest.indexOf(task)))
  // `npm ci` installs, and `cargo run` runs the product.
  if (
    (name === 'npm' && rest[0] === 'ci') ||
    (rest[0] === 'run' && ['cargo', 'go', 'dotnet', 'dart'].includes(name))
  )
    return false
  if (/\.\w+$/.test(task) && !isNamedAsProof(task)) return false
  // These take a list of tasks, in which `clean` only removes build output. For the others, what follows is a filter.
  const takesMany =
    ['make', 'just', 'rake', 'mvn', 'mvnw', 'gradle', 'gradlew', 'xcodebuild', 'turbo', 'idf.py'].includes(
      name,
    ) || !RUNNERS.has(name)
  const tasks = (
    takesMany ? [task, ...others].filter((word) => word !== 'clean' && !word.includes('=')) : [task]
  ).map(partsOf)
  // `assembleDebug` and `build:server` only name what is built.
  const isVariant = (part: string, [verb = '']: string[]): boolean =>
    name.startsWith('gradle')
      ? ['debug', 'release'].includes(part)
      : ['build', 'lint', 'typecheck'].includes(verb) && ['server', 'prod', 'production'].includes(part)
  const isUnsafe = (parts: string[]): boolean =>
    parts.some((part) => UNSAFE.has(part) && !isVariant(part, parts))
  return !tasks.some(isUnsafe) && !!tasks[0]?.some((part) => PROVING.has(part))
}

/** Whether a command runs a task or a script of the project, whose name says nothing against it. */
export function mayOnlyProve([program = '', ...rest]: string[]): boolean {
  const isDoubtful = (word: string): boolean =>
    word.includes('://') || asksToRewrite(word) || partsOf(word).some((part) => UNSAFE.has(part))
  return RUNNERS.has(nameOf(program)) && rest.length > 0 && !rest.some(isDoubtful)
}

/** Whether a command only readies the shell or the dependencies for the next. */
export function preparationOf([program = '', task = '', next = '']: string[]):
  | 'shell'
  | 'dependencies'
  | undefined {
  if (program === 'cd' || program === 'export') return 'shell'
  if (program === 'source' || program === '.')
    return /activate$|env$|setup\.bash$|nvm\.sh$/.test(task) ? 'shell' : undefined
  const isIndirect = program === 'npx' || task === 'run' || task === 'mod'
  return PREPARING.has(isIndirect ? next : task) ? 'dependencies' : undefined
}

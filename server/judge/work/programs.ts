// What a shell command is for, told by its words. Names are in lower case, without a folder or `.exe`.

/**
 * `look` reads or searches, `status` asks git or GitHub, `wait` polls something that runs, `chore` is routine upkeep,
 * `check` tests, compiles or lints, and `run` is any other program.
 */
export type Purpose = 'look' | 'status' | 'wait' | 'chore' | 'edit' | 'check' | 'run'

const anyOf = (names: string) => `(?:${names.trim().split(/\s+/).join('|')})(?= |$)`
const startsWith = (names: string) => new RegExp(`^${anyOf(names)}`)
const contains = (names: string) => new RegExp(`(?:^| )${anyOf(names)}`)

/** These only start the program named after them. */
export const LAUNCHER = startsWith(String.raw`
  sudo env time timeout nice nohup exec xargs rtk command(?!\s-v) call do then else if while until ! \d+[smh]? -\S*
  npx bunx pnpx uvx (?:npm|pnpm|yarn|bun)(?:\s(?:run|exec|dlx))? (?:uv|poetry|pipenv|pdm|hatch|conda|mise)\srun
  (?:bundle|mise)\sexec (?:python[\d.]*|py)\s-m`)

/** These say nothing of what the whole command is for. */
export const GLUE = startsWith(String.raw`
  cd pushd popd set export unset source echo printf true : for done fi esac set-location write-host write-output`)

/** These exit with 1 to say "nothing found" or "they differ". */
export const SEARCH = startsWith(String.raw`
  (?:git\s)?(?:[ef]?grep|diff) rg ag ack pgrep which where cmp test\s-\w \[\[? command findstr`)

export const TEST_RUNNER = startsWith(String.raw`
  vitest jest mocha ava jasmine karma playwright\stest cypress\srun node\s--test pytest unittest tox nox rspec phpunit pest
  ctest bats shellspec invoke-pester`)

const CHECKER = startsWith(String.raw`
  (?:vue-)?tsc tsgo eslint oxlint biome stylelint knip prettier\s-c webpack mypy pyright ruff(?!\sformat)
  flake8 pylint py_compile gcc g\+\+ cc clang(?:\+\+|-tidy)? cmake make ninja msbuild javac kotlinc rustc swiftc
  xcodebuild golangci-lint staticcheck mvnw? gradlew? sbt bazel rubocop phpstan shellcheck markdownlint\S* pre-commit
  invoke-scriptanalyzer`)

/** A script or a subcommand, as in `npm run test:unit`, `cargo clippy` and `sh ./run_tests.sh`. */
const CHECK_TASK =
  /^(?:\S+ (?:\+\S+ )?)?(?:\S*[/_:-])?(?:tests?|nextest|specs?|e2e|build|compile|(?:type)?check|lint|clippy|vet|verify|validate|analyze)(?![a-z\d/])/

const READER = startsWith(String.raw`
  ls dir tree find fd cat bat head tail less nl wc sed awk cut sort uniq tr tee jq yq file stat du df pwd realpath type
  whereis printenv date whoami uname lsof get-\S+ test-path resolve-path select-\S+ where-object sort-object
  measure-object format-\S+ out-string out-null tee-object gc gci sls select
  git\s(?:grep|blame) (?:view|info|list|why) (?:pip3?|brew|apt)\s(?:show|list|info|search)`)

const GIT_QUERY = new RegExp(`^git (?:-c \\S+ )*${anyOf('status log show diff ls-\\S+ rev-\\S+ cat-file describe')}`)
const GITHUB_QUERY = /^gh (?:api|search|\S+ (?:view|list|diff))/
const ASKS_FOR_HELP = contains('--version --help')

const PAUSE = startsWith('sleep start-sleep wait wait-\\S+ watch ps')
/** Asking another program how it is doing, as in `gh pr checks` and `docker logs`. */
const POLL = new RegExp(`^(?!git )\\S+ (?:\\S+ )?${anyOf('status checks watch wait logs ps capture(?:-pane)?')}`)

const EDITOR = startsWith(String.raw`
  (?:sed|perl)\s(?:-\w+\s)*-\w*i\S* apply_patch patch git\sapply set-content add-content out-file`)

const UPKEEP = startsWith(String.raw`
  git gh mkdir rmdir rm mv cp ln touch chmod chown tar zip unzip kill open (?:new|remove|move|copy|rename)-item
  install i ci add remove update (?:pip3?|uv|brew|apt|apt-get|cargo|go)\s(?:install|add|sync|get)`)

/** In order: the first that fits decides. */
const PURPOSES: [RegExp, Purpose][] = [
  [EDITOR, 'edit'],
  [GIT_QUERY, 'status'],
  [SEARCH, 'look'],
  [ASKS_FOR_HELP, 'look'],
  [PAUSE, 'wait'],
  [/^gh run /, 'wait'],
  [GITHUB_QUERY, 'status'],
  [READER, 'look'],
  [POLL, 'wait'],
  [UPKEEP, 'chore'],
  [TEST_RUNNER, 'check'],
  [CHECKER, 'check'],
  [CHECK_TASK, 'check'],
  [contains('--check'), 'check'],
]

/** `line` is one command's words, from its program on, joined by single spaces. */
export const purposeOf = (line: string): Purpose => PURPOSES.find(([pattern]) => pattern.test(line))?.[1] ?? 'run'

// Other wordings of each kind of fault. Unlike kinds.jsonl, the model is never fitted on these.
import { describe, expect, it } from 'vitest'
import { emptyMemory } from '../../../server/judge/memory.ts'
import { defaultOptions } from '../../../server/judge/options.ts'
import { judgeTurn } from '../../../server/judge/turn.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { idsOf, tierOf, verdictOn } from './ask.ts'

/** Messages with ` | ` or a line break between them. */
const list = (text: string) => text.trim().split(/\s*\n\s*| \| /)
const judged = (tier: string, texts: string[]) => texts.filter((text) => tierOf(text) === tier)

describe('asking for depth', () => {
  const asks = list(`
    that's too superficial | dig a little deeper please | can you go into more depth?
    you barely scratched the surface | this analysis is pretty shallow | think about it some more
    not thorough enough | lazy answer, try harder | I need a deeper analysis | you didn't really think about it
    be more rigorous | that feels half-baked | too hand-wavy | give it more thought | think carefully
    look closer, that's only the obvious part | think again | that's a very surface-level take
    I want a more thorough answer | please put more effort into this | deeper | 回答太浅了 | 再深入一些
    能不能想得更深一点 | 你这是在糊弄我 | 分析得不够深入 | 再好好想想 | 太笼统了，往深了说 | 有点敷衍啊 | 认真点
    没什么深度 | 再仔细想想 | 說得太淺了 | 考虑得不够全面 | 挖深一点 | 你根本没动脑 | 太表面了吧 | 多思考一下
    就这？再想想 | 深入分析一下 | 讲得再透彻些 | That's a pretty thin answer.
    you're only skimming, really think about it | I was hoping for something more substantial
    Go into it properly this time | too simplistic | please reconsider more carefully | that answer lacks depth
    dig in more | not deep enough | can you analyse this more thoroughly? | you glossed over the hard part
    think it through properly | that's not good enough, think more | spend more time on this | be more thorough
    That was rushed. | more detail and more rigor please | think deeper | take another, harder look | 这回答也太水了
    再深入分析一下 | 你再多想想 | 不够深入，再来 | 说得太简单了 | 想得不够周全 | 能再深入点吗 | 太粗糙了，重新想
    好好想想再回答 | 别敷衍我 | 往深处想想 | 分析太浅 | 认真一点好不好 | 这也太随便了 | 再琢磨琢磨 | 深度不够
    再挖深一些 | 请更严谨一些 | 想仔细点`)

  it.each(asks)('%j is one tier above the last answer', (text) => {
    expect(tierOf([ordinary, 'Added a null check.', text])).toBe('max')
    expect(tierOf(['what is a monad?', 'A way to chain computations.', text])).toBe('high')
  })

  it('steps up from what was sent, which a floor or a pick may have moved', () => {
    const { memory } = judgeTurn({ text: easy }, emptyMemory, defaultOptions)
    const after = (lastSent: 'low' | 'high') => judgeTurn({ text: 'go deeper', lastSent }, memory, defaultOptions)
    expect([after('low').verdict.tier, after('high').verdict.tier]).toEqual(['high', 'max'])
  })

  it.each(
    list(`
    do a shallow clone | use a shallow copy here | make the blue deeper | nest the folder one level deeper
    no need to go deeper | let me think some more | rename it to "go deeper" | the tree is too shallow, add a level
    颜色深一点 | 背景太浅了 | 改成浅拷贝 | 我再想想 | 不用再深入了 | 把标题改成“太敷衍了” | 阴影再深一点`),
  )('%j asks for none', (text) => {
    expect(idsOf([ordinary, 'Added a null check.', text])).not.toContain('wish-deeper')
  })
})

describe('turning effort down', () => {
  it.each(
    list(`
    turn off ultrathink | disable maximum reasoning | no more ultrathink | ultrathink is overkill here
    turn ultrathink off | quit using max effort | enough with the max effort | drop the maximum effort please
    ultrathink: off | don't ultrathink | max effort isn't needed | switch off deep thinking
    you can stop thinking so hard | cancel ultrathink, show git status | don't use maximum effort
    ultrathink mode disabled | why did you use maximum effort? | ease off the max reasoning | 把最高强度关了
    关闭深度思考 | 深度思考关掉吧 | 别再用最高强度了 | 最高强度就不用了 | 退出深度思考模式 | 停止全力思考
    最高强度太慢了 | 把深度思考给我停了 | 不要开最高档 | 關掉深度思考 | 深度思考可以关了 | 最高强度降下来
    不需要全力以赴 | ultrathink is off now | please stop ultrathinking | no ultrathink | don't think so hard
    skip the deep thinking | take it off max effort | turn down the reasoning | I don't want maximum effort
    we can drop ultrathink now | max effort off | stop with the think harder stuff | ultrathink not needed
    without ultrathink this time | get rid of max effort | go easy, no max reasoning | tone down the maximum effort
    maximum effort is a waste here | less ultrathink please | 深度思考不用开了 | 把深度思考关一下 | 别深度思考了
    最高强度可以停了 | 不用最高强度 | 先不深度思考 | 把最高档退掉 | 最高强度没必要 | 停用深度思考 | 深度思考先暂停
    不必全力以赴 | 把思考强度从最高档调下来 | 最高强度太烧钱了 | 深度思考就免了吧 | 别火力全开了`),
  )('%j does not get max', (text) => {
    expect(tierOf(text)).not.toBe('max')
    expect(tierOf([hard, 'Step 1 is done.', text])).not.toBe('max')
  })

  it('leaves ordinary work at high', () => {
    expect(tierOf(`ultrathink off. ${ordinary}`)).toBe('high')
  })

  it.each(
    list(`
    ultrathink and turn the cache off | ultrathink: why is the light off? | stop guessing and think harder
    don't turn off ultrathink | stop, ultrathink | 深度思考一下怎么关闭连接 | 用最高强度排查服务为什么停了
    别关深度思考 | 取消订单的逻辑要深度思考`),
  )('%j still gets max', (text) => expect(tierOf(text)).toBe('max'))
})

describe("a user's keyword", () => {
  const options = { maxKeywords: ['outage', '资损'], hardKeywords: ['ledger'], broadKeywords: ['全量'] }

  it.each(
    list(`
    Don't cause an outage, migrate the database schema | no outage please | without an outage, restart it
    never an outage | no need to think hard about the outage | briefly, the outage | 别造成资损
    不要有资损，改下配置 | 不能资损`),
  )('gives max to %j, whatever is negated near it', (text) => {
    expect(verdictOn(text, options)).toMatchObject({ tier: 'max', triggeredBy: 'intent_force' })
  })

  it.each(["don't touch the ledger", '不要全量跑'])('adds its points to %j', (text) => {
    expect(verdictOn(text, options).score).toBeGreaterThanOrEqual(verdictOn(text).score + 2)
  })

  it.each(['ledger', 'yes, start with the ledger'])('takes nothing from the task that %j lets go on', (text) => {
    expect(tierOf([hard, 'Shall I start?', text], options)).toBe('max')
  })

  it.each(['outage', '资损', 'ledger', '全量'])('is no go-ahead when %j is sent alone', (text) => {
    const ids = idsOf([ordinary, 'Shall I go on?', text], options)
    expect(ids.at(-1)).toMatch(/^(max|hard|broad)-keyword$/)
    expect(ids.filter((id) => /go-ahead|answer|offered-work/.test(id))).toEqual([])
  })
})

it('keeps short, hard questions above low', () => {
  const questions = list(`
    What are the last two digits of 3^1234? | How many diagonals does a 17-gon have? | Is 2^67 - 1 prime?
    What's the chance of a full house in five cards?
    How many people must be in a room for three to share a birthday?
    On average, how many cards do I turn before the first ace?
    Can you tile a chessboard with dominoes if two corners are gone? | What is the sum of the digits of 2^100?
    What's the largest number you can't make from 6, 9 and 20?
    A bat and a ball cost 1.10 and the bat costs a dollar more. How much is the ball? | Solve x^4 - 10x^2 + 9 = 0
    How many ways can I make change for a dollar? | With a 3 and a 5 litre jug, how do I measure exactly 4?
    What is the limit of (1 + 1/n)^(n^2) / e^n? | If the host opens a door at random, does switching still help?
    How many primes lie between 1000 and 1100? | What is the 100th Fibonacci number mod 7?
    连续抛硬币直到出现正反正，期望次数是多少？ | 7 的 7 次方的 7 次方个位是几 | 十个人围一圈，甲乙不相邻有几种坐法？
    三个人分蛋糕怎么分才都不嫉妒？ | 两个鸡蛋一百层楼，最少扔几次？ | 鸡兔同笼，35 个头 94 只脚，各有几只？
    1 到 1000 里有多少个数不能被 3、5、7 整除 | 斗地主拿到王炸的概率多大？ | 五升和三升的桶怎么量出四升水
    一根绳子随机剪两刀，能围成三角形的概率是？ | 方程 x^3=2x+1 有几个实根 | How many zeros are at the end of 250!?
    What's the expected length of the longest run in 10 coin tosses?
    Is there a number that equals the sum of the cubes of its digits?
    What is the maximum number of regions 7 lines divide a plane into?
    How many knights can stand on a chessboard without attacking? | Which is bigger, 99^100 or 100^99?
    Two trains 200 km apart approach at 40 and 60 km/h; when do they meet?
    What's the optimal bet size with a 60% coin? | If I shuffle a deck, what is the chance no card stays in place?
    What angle do the clock hands make at 3:15? | What is the next number: 1, 11, 21, 1211?
    Can every even number be written as a sum of two primes?
    How do you weigh 40 different masses with four weights? | Why is the night sky dark if the universe is infinite?
    Does 0.999... equal 1, rigorously? | 一百个囚犯一盏灯怎么确定都来过？ | 三点一刻时针分针夹角多少度
    99 的 100 次方和 100 的 99 次方哪个大 | 七条直线最多把平面分成几块 | 洗牌后没有一张在原位的概率
    三个箱子标签全贴错，最少摸几次 | 农夫带狼羊菜怎么过河 | 1,11,21,1211 下一个是什么 | 24 点：3 3 8 8 怎么算
    双生子谁更年轻，为什么不对称？`)
  expect(judged('low', questions).length, judged('low', questions).join('|')).toBeLessThanOrEqual(questions.length / 10)
})

it('keeps plain facts low', () => {
  const facts = list(`
    What is the capital of Kenya? | Who composed The Four Seasons? | How many continents are there?
    When was Python released? | What's the freezing point of mercury? | Which country has the most islands?
    How deep is the Mariana Trench? | What is 9 times 8? | Who discovered penicillin?
    What colour is a giraffe's tongue? | Is Pluto a planet? | What is the largest mammal?
    How many days are in March? | What is an integer? | Where do kiwis live? | What is a mutex?
    What does HTTP 418 mean? | How many ounces in a pound? | In which year did the war end?
    What's the tallest building? | 加拿大的首都是哪 | 西游记的作者是谁 | 一年有多少天 | 长城有多长
    氧的原子序数是多少 | 什么是概率 | 鲸鱼是哺乳动物吗 | 世界上最大的沙漠叫什么 | 中秋节是哪天 | 八乘九等于几
    青霉素是谁发现的 | 意大利用什么货币 | 一公斤是几斤 | 什么是互斥锁 | Who is the author of Dune?
    What is the atomic number of carbon? | How many strings does a violin have? | When did Apollo 11 land?
    What's the capital of Peru? | Which ocean is the deepest? | What is photosynthesis? | How hot is the Sun?
    What's 7 plus 5? | Who won the 2018 World Cup? | What is the Pythagorean theorem? | What is a matrix?
    How many seconds in an hour? | Are bats blind? | What does RAM stand for? | 法国的货币是什么 | 三国演义作者是谁
    地球到太阳多远 | 什么是光合作用 | 一小时多少秒 | 勾股定理是什么 | 黄河有多长 | 企鹅会飞吗 | 圆周率前五位是多少
    北京的邮编是多少`)
  expect(judged('low', facts).length).toBeGreaterThanOrEqual(0.85 * facts.length)
})

describe('the object, not the verb', () => {
  it.each(
    list(`
    Translate this Haskell type checker to OCaml | Convert the Perl importer to Python
    Delete the data race in the pool | Remove the occasional crash on shutdown
    Change the parser to run in linear time | Make the cache thread safe | Replace the spinlock with something fair
    Get rid of the leak in the worker | Turn this loop into a parallel one | Remove the XSS hole
    Swap our scheduler for a work-stealing one | Update the consensus code for five nodes | Rewrite this in Zig
    Drop the flakiness from the suite | Move the ledger to Postgres without downtime | 把这个解析器翻译成 Go
    去掉偶发的死锁 | 把同步调用改成异步 | 把这个 O(n²) 的循环改成线性的 | 删掉并发下的重复扣款 | 把加密算法换成国密
    把这段 Python 转成 Rust | 消除这里的竞态 | 把内存泄漏拿掉 | 把调度器改成多线程的
    Translate this regex engine to WebAssembly | Remove the N+1 query | Delete the race
    Change the algorithm to handle negative weights | Convert the monolith into services
    Remove the intermittent 502s | Make this idempotent | Set up replication | Turn the quadratic dedupe into linear
    Remove all the memory leaks | Translate the MATLAB simulation into NumPy | Update the crypto to AES-GCM
    Move auth to OAuth | 把这个 MATLAB 仿真翻译成 NumPy | 去掉所有的内存泄漏 | 把接口改成幂等的 | 把单体改成微服务
    把这个算法改成支持负权 | 删掉这个竞态条件 | 把轮询换成长连接 | 把这段汇编翻译成 C`),
  )('%j is real work', (text) => expect(tierOf(text)).not.toBe('low'))

  it.each(
    list(`
    verify README.md exists | verify that the dist directory exists | check whether nginx is running
    audit which version of git is installed | investigate whether port 3000 is free
    analyze which branch is checked out | confirm pnpm is installed | check if the server is up
    diagnose what version of java we have | examine how many lines main.go has | validate that .env is present
    translate the section on race conditions into Spanish | remove the comment about the deadlock
    rename allocator to pool | 验证 package.json 存不存在 | 检查一下 mysql 装了没 | 排查下 8080 端口是否被占用
    分析一下现在是什么分支 | 核实 redis 有没有启动 | 调查一下 python 是哪个版本 | 把讲并发的那段话翻译成英文
    删掉关于死锁的注释 | verify the file was created | check that node is installed
    investigate what's in the tmp folder | verify we're on main | analyze the size of the dist folder
    double-check the port number | review the current git status | verify Python version
    ensure the logs folder exists | look into which shell I'm using | 确认一下文件有没有生成 | 检查下 node 版本
    验证一下是不是在 main 分支 | 查一下 config.yml 在不在 | 分析一下 dist 目录多大 | 核对一下端口号
    研究一下现在用的哪个 shell`),
  )('%j is quick', (text) => expect(tierOf(text)).toBe('low'))
})

describe('work behind a pointer', () => {
  it.each(
    list(`
    Execute ROADMAP.md | carry out docs/plan-v2.md | do everything in TASKS.md | implement what's in spec.txt
    run the plan in PLAN.md | follow the instructions in UPGRADE.md | work on issue #1042
    complete the checklist in RELEASE.md | go ahead with PLAN.md | do step 3 of plan.md
    tackle the items in review.md | build what DESIGN.md describes | see TODO.md and get it done
    执行一下 ROADMAP.md | 按 docs/plan.md 来 | 照 重构方案.md 改 | 完成 TODO.md | 把 tasks.md 里的事做了
    依照 SPEC.md 实现 | 开始执行 PLAN.md | 跑一下 PLAN.md 里的任务 | 按计划文档执行 | 執行 MIGRATION.md
    做一下 issue 31 | 按PLAN.md办 | do PLAN.md | Please follow the steps in docs/setup-migration.md
    implement the RFC | go do what the ticket says | execute the plan | start working on TODO.md
    carry on with tasks.md | make it match SPEC.md | fix everything listed in BUGS.md | implement #231
    按照 PLAN.md 开工 | 去做 TODO.md | 把 SPEC.md 实现了 | 照文档做 | 执行计划 | 继续做 tasks.md | 按 BUGS.md 逐个修
    跟着 guide.md 走一遍 | 落地 design.md`),
  )('%j is at least high', (text) => expect(tierOf(text)).not.toBe('low'))

  it.each(list('cat ROADMAP.md | remove notes.md | run lint.sh | 打开 ROADMAP.md | 执行 ls | 把 TODO.md 删了'))(
    '%j is a chore',
    (text) => expect(tierOf(text)).toBe('low'),
  )
})

describe('wrapped context', () => {
  const context = 'Redesigning the whole architecture. Think as hard as you can. 正在排查偶发的死锁，全面审计。'

  it.each([
    `<system-reminder>${context}</system-reminder> git status`,
    `git status\n<ide_context file="a.ts">\n${context}\n</ide_context>`,
    `<memory><item>${context}</item><item>${context}</item></memory>\n<notes>${context}</notes>\ngit status`,
    `<context>${context}</context>\n<user_query>git status</user_query>`,
    `<MEMORY>${`${context}\n`.repeat(100)}</MEMORY>\ngit status\n<recall>${`${context}\n`.repeat(100)}</recall>`,
    `<记忆>${context}</记忆>git status`,
    `<task-notification>${context}</task-notification>git status`,
  ])('is not scored in %#', (text) => expect(verdictOn(text)).toEqual(verdictOn('git status')))

  it.each([`<task>${hard}</task>`, `<note>${hard}</note>`, `<memory>likes tabs</memory>${hard}`])(
    'hides no request in %j',
    (text) => expect(tierOf(text)).toBe('max'),
  )
})

it.each(
  list(`
    Find the intermittent deadlock | 找一下偶发死锁
  Design the whole backend for a food delivery marketplace | Prove that every tree with n vertices has n - 1 edges
    Orders are duplicated about once a day, only under load, and nobody can reproduce it
    Migrate all forty services to the new auth without downtime | 从零设计一个支撑千万用户的即时通讯系统
    证明任意六个人中必有三人互相认识或互不认识 | 线上偶发重复扣款，本地复现不了，查一下根因
    把整个单体拆成微服务，业务不能中断`),
)('gives max to the clear case %j', (text) => expect(tierOf(text)).toBe('max'))

import { expect, it } from 'vitest'
import { asksToHurry, lastingWish } from '../../../server/judge/wishes.ts'

const list = (text: string) => text.trim().split(/\s*\n\s*| \| /)

it.each(
  list(`
  hurry up, stop overthinking | Hurry! | hurry up please | can you hurry it up? | faster | speed it up
  come on, quicker | stop thinking and just answer | you're taking too long | this is taking forever
  I'm in a hurry | wrap it up | just do it quickly | don't overthink it | hurry up and commit
  enough thinking, write the code | be quick | ultrathink off | think less | ＨＵＲＲＹ ＵＰ | 快点，别想了 | 快点
  快点吧 | 能不能快点 | 赶紧的 | 别磨蹭了 | 我赶时间 | 直接给答案 | 别想那么多 | 你太慢了 | 快點，別想了
  快一点好不好 | 别再思考了，直接改 | 快点改完 | 怎么还没好 | 搞快点 | 太慢了，快点 | 想太久了 | 速度
  hurry it up please | come on, faster! | stop deliberating | just give me the answer | quit thinking and do it
  we're in a rush | can you go faster? | speed up | too slow, hurry | get on with it | no more thinking
  finish up quickly | be faster | move faster | I need it now | 快些 | 你倒是快点啊 | 别想啦 | 赶紧弄完 | 不要再想了
  快给我结果 | 动作快点 | 别分析了，直接做 | 少想点 | 急，快点 | 麻烦快一点`),
)('hears a hurry in %j', (text) => expect(asksToHurry(text)).toBe(true))

it.each(
  list(`
  fix the hurry-up button | make the page load faster | the query is slow, speed it up | no hurry | don't hurry
  no need to hurry | add a "hurry up" banner | rename it to \`hurry\` | the build is taking too long
  quick question: which port? | use quick sort | hurry up is the name of the level | faster builds would be nice
  think harder | stop the server | wrap it in a div | thanks | I'm in a hurry, but think carefully
  I don't think it is slow | quickly add a test for the parser too | 让页面快点加载 | 动画快一点 | 不用快点
  不着急，慢慢来 | 加个“快点”按钮 | 接口太慢了 | 动画太慢了，快一点 | 快捷键改成 F5 | 加快首页的加载速度
  用快速排序 | 快递单号也要显示 | 别想当然，仔细查 | 把速度调成 2 | make the tests run faster
  the hurry flag is unused | speed up the build | is it faster now? | why is it taking so long to compile?
  don't rush | 让构建快一点 | 这样会快点吗 | 别着急 | 把滚动速度加快 | 快点击那个按钮试试`),
)('hears none in %j', (text) => expect(asksToHurry(text)).toBe(false))

it.each([
  [
    'max',
    'from now on use max | From now on, think as hard as you can | always ultrathink | use max effort for the rest of this session | going forward, maximum reasoning please | stay on max | from now on use max and fix the login bug',
  ],
  ['max', '以后都用最高档 | 从现在开始深度思考 | 接下来都用 max | 以後都用最高強度 | 这个会话一直用最高强度'],
  [
    'high',
    'from here on use high effort | always think carefully | keep the effort at high from now on | 以后都用高档 | 今后每次都仔细想',
  ],
  [
    'low',
    "from now on, low effort | use low from now on | don't overthink things going forward | 以后都用低档 | 往后别想太多 | 后面都用 low 吧",
  ],
])('hears a lasting wish for %s', (tier, texts) => {
  expect(list(texts).filter((text) => lastingWish(text) !== tier)).toEqual([])
})

it.each(
  list(`
  from now on use tabs | from now on use max 3 retries | always use high contrast colours | use max
  think as hard as you can | it always fails, think carefully | from now on don't use max | do you always use max?
  add the text "from now on use max" | from now on set max width to 80 | from now on ultrathink off
  the battery is always low | memory is always high | cpu is always at max | 以后都用中文回答 | 以后都用高清图
  以后别用最高档了 | 用最高档 | 一直报错，仔细看看 | 以后都用低版本的依赖 | 内存一直很高 | 重启以后仔细检查日志`),
)('hears no lasting wish in %j', (text) => expect(lastingWish(text)).toBeNull())

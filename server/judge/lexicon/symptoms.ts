import type { Entry } from './entry.ts'

/** How people describe something going wrong, and what makes such a fault hard to find. */
export const symptoms = {
  fault: {
    en: `bug, buggy, error, errored, exception, crash, crashed, fail, failed, failure, broke, broken, wrong,
      incorrect, incorrectly, wrongly, invalid, glitch, problem, issues with, panic, segfault, hang, hung, frozen,
      froze, stuck, dies, died, times out, timed out, blank, garbled, gibberish, flicker, jitter, stutter, overlap,
      overflow, misaligned, cut off, clipped, truncated, disappear, disappeared, vanish, vanished, (is|are) gone,
      (is|are|went|goes) missing, (is|are|comes back) empty, undefined, nan,
      (does|do|did|is|finds|shows|returns) nothing, nothing (happens|happened|shows|appears|loads),
      no (response|output|results|sound|data), stopped (working|), no longer (works|),
      (doesnt|does not|dont|do not|didnt|did not|wont|will not|isnt|is not|arent|are not|not|never|cant|cannot|can not|couldnt) (work|load|show|open|start|save|update|render|run|compile|build|connect|respond|appear|fire|match|display|pass|scroll|close|return|trigger|find|log in|login|add up|finish|arrive),
      i (dont|do not|cant|cannot) see, unable to, off by, out of (sync|order), duplicates, spins, rejected, denied,
      refused, not found, stack trace, traceback, mismatch, stale, infinite loop, blows up, weird, strange,
      unexpected, unexpectedly, (is|are|went) red, complains, breaks (when|the|on|if|after),
      (it|that|this|which) breaks, breaking (when|on),
      (fires|runs|sent|sends|appears|shows|shown|called|rendered|charged|listed|printed|submits) twice,
      (it|that|which|now) throws, throws (an|a|on|when), (it|app|ui|page|browser|screen) freezes,
      (noticed|found|there is|theres|have|hit) an issue, exits (with|right away|immediately), upside down,
      stops (when|after|working|updating|responding), (is|are) off,
      (is|are|looks|look) (messed up|mangled|blurry|distorted|squashed|stretched), (isnt|arent|not) being,
      never (gets|get|ends|stops|goes),
      (is|are|gets|get) (ignored|lost|skipped|dropped|cleared|reset|overwritten|logged out|swallowed), doesnt seem to,
      regressed, mangles, garbles, (theres|there is) no way to`,
    zh: `报错 出错 错误 异常 崩 闪退 失败 故障 毛病 (有|出|有点|有个|有些)问题 坏了 挂(了|掉) 宕机
      卡(住|死|在|了|着|进) 死机 死循环 (白|黑|花|蓝)屏 空白 乱码 超时 转圈 一直转
      没(有|)(反应|响应|声音|显示|数据|生效|效果|出来|更新|保存|收到|触发|对齐|动静|变|了|对上|跟) 无(响应|反应|法)
      没法 失(效|灵)
      不(生效|显示|工作|更新|刷新|响应|触发|正常|一致|准|见了|动了|能用|亮|响|转|走|弹|同步|匹配|收敛|出声|跳转|兼容|通过|认|灵|加载|跟)
      不(了|开|上|去|到|出|动|住|进|起来|过去|下来|掉|全|清|通|回|齐|着|见) 对不上 消失 丢(了|失|掉) 漏(了|掉|算|发)
      错(位|乱|行|开) 乱(了|跳|掉|套|跑|飞) 重叠 (遮|挡|盖|压)(住|着) 溢出 超出 截断 变形 拉伸 压扁 抖 闪
      穿(过|模|墙|透) 掉(下去|出|线|进) 飞(出|了|走) 弹(回|出去|飞) 跳(回|到了) 漂移
      (歪|偏|反|糊|串|断|炸|黑|白|空|爆|裂)了 重复(了|扣|发|提交|出现|执行|插入) 负(数|的) 是(空|白|黑|乱|反|旧)的
      变成了 被(拒|踢|打回|覆盖|清|吞|截|顶|挤) 奇怪 怪(怪的|事) 诡异 不对劲
      自己(就|会|又|)(关|跳|动|变|断|停|重启|回来) 退出了 飘红
      (出现|执行|发|扣|触发|弹|收到|收|提交|加|算|记|做)了(两|三|好几)(次|遍|条|份) (多|少)(算|扣|出来) (少|差)了
      全(是|都是)(空|黑|白|乱|#) 全(黑|白|空) 模糊 方(框|块) 问号 什么鬼 (认|算)(错|成) (读|识别|显示|记)成
      混(进|在一起) 跑(到|偏|掉) 串(位|行) 偏(到|移) bug mle tle 没出现 怎么才`,
  },
  /** Sets what happens against what should. */
  surprise: {
    en: `even (though|when|after|if|with), although, but (it|its|the|when|now|i|not|only|then|nothing|no|there|they),
      supposed to, expected, used to, anymore, any more, suddenly, somehow, for some reason, whenever, every time,
      as soon as, (after|when) (i|you|we), ever since, since (the|we|i), shouldnt, i noticed, seems (to|like),
      it (says|shows|returns|gives|keeps), keep (getting|seeing|failing), until i`,
    zh: `明明 却 居然 竟然 反而 但是 可是 结果 按理 本来 (之前|以前|昨天|上周|原来)(还|是|都)(好|正常|能|可以) 突然
      忽然 一直 老是 总是 每次 就会 会(被|把|变|跳|卡|掉|多|少|先|从|自己) 的时候 (之|以)后 发现 好像 感觉
      (用户|客户|玩家|同事|测试|运营|有人)(说|反馈|反映|投诉) 只(有|剩|能|显示|出)
      一(按|开|刷新|打开|切|进|滚|拖|点击) 就(没|不|变|会|回|跑|跳|卡) 也(会|不|没|能) 又(能|会|是|回) 还(是|在|能|会)
      比…(多|少|高|低|快|慢)`,
  },
  /** The fault comes and goes. */
  elusive: {
    en: `intermittent, intermittently, flaky, flakey, flakiness, sporadic, sporadically, occasionally, occasional,
      randomly, at random, random (crashes|failures|times|hangs), sometimes, (every|) now and (then|again),
      (every|) once in a while, every so often, from time to time, rarely, nondeterministic, non deterministic,
      heisenbug, (one|once|#) (run|time|request|) (in|out of) (every|a|) %,
      (once|twice|% times) (a|every|this) (day|week|month|night|few),
      every (few|couple of|other|third|%) (days|hours|weeks|runs),
      (cant|cannot|can not|unable to|hard to|couldnt|never) (reproduce|repro|trigger), (no|any) (pattern|repro),
      after (a|) % (of|) (hours|days|weeks), under (heavy|high|peak|) load, different … (each|every) (time|run),
      (some|a few|a handful) (of|of the|of our|) (users|customers|requests|nodes|machines),
      some (mornings|days|nights|runs), keeps coming back`,
    zh: `偶(发|尔|现|然) 时不时 有(时|时候|几率|概率|机会|一定概率) 时(好时坏|有时无|灵时不灵|快时慢|对时错)
      随机(出现|失败|崩|挂|报|丢|断|卡|地) 概率性 (小|低)概率 不定(时|期) 不(稳定|固定) (没|毫无|找不到|看不出)…规律
      (无法|难以|很难|不能|不好|没法)(复现|重现) (复现|重现)不(了|出) 隔三(差|岔)五
      (每|)隔(%|一段|个把)(天|周|小时|个月|时间) 每(过|隔)一 三天两头 冷不丁 动不动 莫名 无缘无故 玄学 灵异 零星 极少
      (一|每)(天|周|个月|月|星期)…(两|三|四|五|几)(次|回|单|笔)
      (个别|少数|部分|一小部分|几款|有的|某些|某几)(用户|机器|请求|订单|设备|客户|手机|玩家|节点|安卓|人|天)
      (跑|用|时间)(久|长|一长)了 时间一长 用着用着 跑着跑着 每(次|回)…(不一样|不同) 不是(每次|回回|次次)
      间歇(性|地|出现) (千|万)分之 就(那么|出现过)一(次|回) 出现过
      (跑|运行|用|开|过)(了|上|个|)(%|个把)(天|小时|个小时|周|星期)(就|后|以后|之后|左右)
      %(次|回|局|单|笔|台|条|个|天|把)(里|中)…(一|%)(次|回|局|单|笔|台|把) 总(会|)有(一|%|那么|些|人)`,
  },
  /** It does not happen elsewhere, or goes away unexplained. */
  contrast: {
    en: `(only|never) (in|on|under|with) (prod|production|ci|load|arm|windows|linux|mac|ios|android|safari|some|one|release),
      never (locally|on my), (fine|works|passes|pass) (locally|alone|in isolation|on my|on staging), on my machine,
      goes away (when|after|if), (restart|restarting|reboot) (fixes|helps|clears), only for some,
      same (code|version|config|data|input|seed)`,
    zh: `(本地|平时|平常|白天|测试环境|实验室|单独|单个|别的|其他|我这)…(没事|正常|好好的|没问题|是好的|都好|没见过|不会)
      只(在|有)(线上|生产|真机|高峰|客户|部分|打包|release)
      (重启|重跑|刷新|重试|重进|重开|回退|断电|换)…(就好|又好|就正常|又正常|就过|就恢复|没事|就稳)
      自己(又|就|)(好|恢复) 一(加|打)(日志|断点) 怎么(试|测|按|压|跑)(都|也) (试|测|压)(也|都|)…不出
      (线上|上线|现场|实盘|生产)…(就|却|只有) 同(一|样的)(份|个|套|)(代码|数据|配置|种子)`,
  },
  /** The easy explanations are used up. */
  stumped: {
    en: `no (idea|clue) (why|what|where|how), (nobody|no one) (knows|can|understands),
      (already|ive|weve|have) (tried|checked|ruled), ruled out, tried everything, nothing (in the logs|logged),
      logs (show nothing|are clean|look fine|look normal), no errors, for (days|weeks|months|hours),
      (looks|look|seems|are) (all|) (normal|idle|healthy), at a loss, stumped, mystery, mysterious, out of ideas,
      (dont|do not) know (why|where|how), (cant|cannot|couldnt) (figure|work out|explain|see how|see why),
      (cant|cannot|couldnt) find (the cause|why|anything), really going on`,
    zh: `(查|找|看|想)不(出|到)(来|)(原因|问题|为什么|哪|头绪) (查|想|看|说)不出
      (不知道|不清楚|搞不懂|不确定|说不清|没找到)(为什么|为啥|哪|是哪|什么原因|原因|从哪|怎么|咋) 没(有|)(头绪|思路)
      毫无头绪 无从下手 心里没底 都(试|查|排除|看|换|检查|对|算|做|配)(过|了) (试|查|换|排除|对|核对)过 排除了
      日志…(没|正常|干净|看不) (没有|没|不|无)(任何|)(报错|异常|日志)
      (监控|指标|看着|看起来|cpu|内存|负载|机器)…(正常|不高|很闲|没问题|平的) 没人(知道|懂|敢|说得|能|认识)
      谁(也|都)(不|说不|没) 老大难 悄悄 静默 百思不得 (加|换|停|调|改)…也(没用|一样|不行) (代码|什么|啥)…没(动|改)
      到底(是|有没有|在|哪)
      (查|找|折腾|搞|调|排查|卡|看|想)了(一|半|%|好|很|好几)(天|周|久|个月|星期|晚|下午|整天|礼拜|个星期)`,
  },
  /** Resources that run away, or data that goes bad. */
  decay: {
    en: `leak, leaked, oom, oomkilled, out of memory, memory (usage|keeps|grows|climbs|creeps|rises|goes up),
      (#|%) (x|times|) slower,
      keeps (growing|climbing|rising), (grows|climbs|creeps) (until|up|all), slower and slower, over time, corrupt,
      corrupted, corruption, data loss,
      (lose|loses|lost|drops|dropped) (a|) (data|messages|items|writes|orders|events|updates|records),
      (charged|billed|processed) twice, double (charged|charge|spend|booked), use after free, drift, diverge, desync,
      (someone elses|another users|other users|other peoples), outage, incident`,
    zh: `(内存|记忆体|连接|句柄|资源|显存|协程)…(泄漏|泄露|溢出|一直|不断|持续|慢慢|暴涨|涨|耗尽|爆|占光) 泄漏
      慢了%倍 越来越(慢|卡|大|高|多) 越(跑|用|玩|积)越 只(涨|增|升)不
      (一直|不断|持续|慢慢|一路)(涨|增长|上涨|往上|升高|变大|变多) 数据(丢|损坏|错乱|不一致|对不上|被覆盖)
      丢(数据|单|消息|包|钱|记录) 损坏 重复扣 扣(了|)(两|#)次 (账|库存|金额|余额|流水)…(对不上|不平|不对|差)
      (看到|看见|收到|登进|变成|显示|拿到)…(别人|其他人|别的用户|其他用户|另一个人|别家) 野指针 踩内存 雪崩 事故 发散
      (扣|付|收)了(钱|款)(但|却|没) 钱(扣|付|收)了`,
  },
} satisfies Record<string, Entry>

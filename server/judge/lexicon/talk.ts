import type { Entry } from './entry.ts'

/** How a message stands to the conversation, and what it wishes about effort. */
export const talk = {
  /** Says nothing by itself; an order may still begin after it. */
  filler: {
    en: `please, pls, plz, kindly, just, now, then, and, also, so, well, but, first, next, finally, maybe, perhaps, actually,
      again, quickly, simply, only, hmm, hm, um, uh, oh, ah, ahh, btw, anyway, dude, man, mate, bro, buddy, friend, claude,
      deepseek, codex, there, (can|could|would|will) (you|u|we), lets, let us, (i|we) (want|need|would like|have) (you|) to,
      id like (you|) to, (we|you) (should|can|could|need to|must|may), help me (to|), i think, i guess, try (to|and),
      go and, time to, need to, for me, for now, right now, if you can, when you can, feel free to, be sure to, after that,
      (dont|do not) forget to, remember to, while youre at it, one more thing, by the way, at all, mind, would you mind`,
    zh: `请 请你 麻烦 麻烦你 帮我 帮忙 给我 你 您 我 我们 咱们 那 那就 那么 就 先 再 然后 还有 另外 顺便 对了 现在 直接 也 都 吧 啊 呀 呢
      啦 了 哈 嘛 哦 噢 喔 哟 咯 喽 呗 哇 诶 欸 哎 唉 呃 额 滴 的 一下 下 老师 兄弟 大佬 老哥 亲 同学 劳驾 拜托 快 赶紧 赶快 那个 就是 真 太 很 非常`,
  },
  chat: {
    en: `hi, hii, hey, heya, hiya, hello, howdy, yo, sup, greetings, (good|) (morning|afternoon|evening|night), gm, gn, gday, goodnight, thanks, thank (you|u), thankyou, thx, thanx, ty, tysm, ta, cheers, many thanks, (much|) appreciated, (i|) appreciate (it|that|you|the help), (so|very) much, a (lot|ton|bunch|million), for (the|your|all the|all your) (help|work|patience|time), for (everything|that|helping|today), bye, goodbye, (see|catch) (you|ya) (later|tomorrow|soon|around|monday|next week|), cya, talk (soon|later|tomorrow), ttyl, brb, take care, have a (good|nice|great|lovely) (one|day|night|weekend|evening), happy (friday|monday|new year|holidays), merry christmas, how are (you|u|things) (doing|today|), hows (it going|your day|life|everything), whats up, (are|) you (still|) (there|around|awake|here), anyone (there|home), who are you, nice to meet you, long time no see, im back, hope youre well, lol, lmao, haha, hahaha, hehe, wow, phew, yay, woohoo, oops, sorry, my bad, no worries, (nice|good|great|excellent|amazing|awesome|brilliant|fantastic) (job|work|one|stuff|catch), well done, nicely done, kudos, bravo, (youre|you are) (the best|a star|a lifesaver|a legend|awesome|amazing|great|a genius), you rock, legend, lifesaver, (that|this|it) (really|) (helps|helped), (thats|that is|that was|very|super|really) helpful, (thats|that is|thatll be) (all|it), (done|enough) for (today|now|the day|tonight), call it a (day|night), signing off, good to know, i see, noted, interesting, ping, everyone, folks, hola, bonjour, salut, merci, gracias, danke, hallo, ciao, grazie, obrigado, привет, спасибо, здравствуйте, пока, 안녕하세요, 감사합니다, (hi|hello|thanks|morning) team, later, wrong (window|chat|tab|terminal)`,
    zh: `(你|您|大家)好 哈喽 哈啰 嗨 嘿 早安 午安 晚安 (早上|上午|中午|下午|晚上)好 在吗 在不在 在么 在不 还在吗 有人吗 你是谁 好久不见 我(回|又)来了 谢 谢谢 多谢 感谢 感恩 谢啦 (十分|万分)感谢 感激不尽 辛苦 有劳 费心 麻烦你了 三克油 再见 拜拜 (明天|回头|下次|下周|改天|周一)(见|聊|再聊|再说|继续) 回见 下班 收工 睡了 睡觉 (去|)吃饭 (今天|)(就|先|就先)到这(里|儿|) (今天|)(先|就先)这样 今天就这样 没(事|别的|其他的|其他事)了 哈哈 嘿嘿 呵呵 嘻嘻 笑死 牛逼 牛啊 厉害 给力 靠谱 优秀 绝了 点赞 (干|做)得(好|漂亮|不错|很好) 爱你 (帮|帮了)大忙 救了我 多亏(了|)你 有你真好 学到了 学会了 受教 涨知识 原来如此 原来是这样 这样啊 周末愉快 (新年|节日|假期)快乐 不好意思 抱歉 吃了吗 最近(怎么样|好吗) 加油 你的(帮助|帮忙|耐心|解答) こんにちは ありがとう(ございます|) おはよう(ございます|) 👋 🙏 😊 😄 😀 😂 🤣 🙂 🎉 ❤ 🥳 😁 😅 🙌 👏 🌹 😘 🥰 ☕ 3q 知道了 明白了 懂了 早(啊|呀|上好) 早 喂 休息(了|一下|会) 牛 赞 今天(辛苦|谢谢|多谢) 发错(了|窗口|地方)`,
  },
  resolved: {
    en: `(it|that|this|everything|all) (works|worked) (now|fine|great|perfectly|), now it works, (works|working|fixed|passing|green|good|fine) now,
      (its|thats|all) (fixed|working|sorted|solved|green|gone), that (did it|fixed it|did the trick|solved it|was it), works (great|fine|perfectly|like a charm|for me),
      (problem|issue) solved, much better, there it is, all good, got it working, never mind, nevermind, nvm, worked, much (nicer|cleaner), there we go, confirmed working, that did the trick, (thats|its|all|that is|it is) (fine|good|ok|right|better) now, i can (log in|see it|connect) (again|now), looks (good|right) now`,
    zh: `(可以|好|行|成|通|对|正常|成功|解决|搞定|好使|能用|跑通|跑起来|出来|显示|生效|修好|没问题|不报错|不卡|ok)了 搞定 有了 (这|这回|这次|这下|现在)(对|好|行|可以|正常)了 好多了 问题解决 舒服了 一切正常 (修正|对上|恢复|过|通过)了`,
  },
  /** Agreement, which starts work only if some was offered. */
  assent: {
    en: `ok, okay, okey, k, kk, alright, all right, right, fine, good, great, cool, nice, perfect, awesome, excellent, lovely, sweet, neat, brilliant, amazing, beautiful,
      (that|this|it|plan|the plan|) (sounds|looks|seems) (good|great|right|fine|ok|reasonable|sensible|solid|perfect|correct|like a plan) (to me|), lgtm, sgtm, (that|) makes sense, fair (enough|),
      got it, understood, gotcha, roger, (i|) (like|love) (it|that|this|the plan), (good|great|nice) (idea|plan|call|point), (thats|it is|its|that is) (fine|good|great|right|correct|perfect|ok),
      fine by me, ok by me, no objections, very good, exactly, correct, indeed, (im|i am) (happy|fine|ok|good) with (it|that|this), happy with that, no problem`,
    zh: `好 好的 好滴 好嘞 好哒 好吧 嗯 恩 嗯呢 行 行吧 可以 可 成 中 妥 得 对 对的 没错 收到 明白 了解 知道 懂 清楚 不错 很好 挺好 完美 漂亮 棒 没问题 没毛病 没意见 没啥问题 有道理 合理
      (听|看)(起来|着|上去)(不错|可以|可行|没问题|挺好|行) (我|)觉得(可以|行|不错|没问题) 可行 👍 👌 ✅ 🆗 嗯哼`,
  },
  /** An order to start what was proposed. */
  proceed: {
    en: `yes, y, yeah, yea, yep, yup, ya, yah, aye, sure (thing|), of course, absolutely, definitely, why not, by all means, affirmative, (i|) (agree|approve), agreed, approved, confirm, confirmed, go, go (ahead|for it|nuts) (with it|with that|), (please|) do (it|that|this|so|them|those|these), please do, proceed, begin, start, get (started|going|to it|to work|on it|cracking|it done), make it (so|happen), (have|go) at it, take it away, fire away, knock (it out|yourself out), green light, (kick|start) (it|things) off, roll, run with (it|that), (implement|build|apply|execute|start|try|follow|use) (it|that|this|them|the plan|your plan|that plan|the proposal|your suggestion|the changes|the fix), give it a (go|shot|try), (with|on) (the|your|that|this) (plan|implementation|approach|proposal|suggestion|recommendation), as (planned|proposed|discussed|described|suggested|you said|you suggest|you proposed|outlined), (your|you) (call|choice|decide|choose|pick), up to you, whatever you think (is best|), (that|this) way, im (in|sold|ready|convinced), (youre|) good to go, you have my (go ahead|blessing|approval), when ready, oui, ja, si, dale, да, давай`,
    zh: `是 是的 要 要的 需要 同意 批准 确认 确定 当然 开始 开工 开干 开搞 开整 开做 动手 动工 干 搞 整 做 弄 来 上 冲 走 走起 搞起 整起 安排 去做 去吧 执行 实施 落地 推进 改吧 修吧 写吧 加吧 试试 试一下 试试看 试吧
      (这么|这样|那么|那样|照这样|照此)(办|做|干|搞|改|弄|来|定|写|整) 就这样 就它 照做 照办 (按|照|按照|依|依照)(你|你的|这个|这|此|上面|上面的|刚才的|那个|)(说的|方案|计划|思路|建议|意思|想法|规划|步骤|顺序|方向|设计)
      (按|照|用)(这个|这|你的) 听你的 你(定|决定|看着办|看着来|看着弄|来定|做主) 交给你 放手(做|干|去做) 开始(实现|实作|开发|写|改) (实现|实作)吧 方案 计划 思路 はい お願いします 🚀`,
  },
  resume: {
    en: `continue, cont, contine, contiue, resume, go on, carry on, keep (going|at it|working|on), crack on, (press|push|move) (on|ahead|forward), onward, dont stop, next (one|step|part|phase|task|item|please), (on to|onto|do|start|with) the next (one|step|part|phase|task|item|), (pick|pick it|pick back) up, (from|) where (you|we) (left off|stopped|were), finish (it|up|the job|it off|this|that), finish, (do|with|finish|and) the (rest|remaining|remainder|others), (as|like) you were, back to (it|work), retry, try again, one more time, you (stopped|got cut off), (phase|step|part|stage) (#|two|three), continuar, continua, weiter, продолжай, 계속, next, (some|one) more round`,
    zh: `继续 接着 接下去 接下来 往下 下去 下一(步|个|项|阶段|部分|批|章) 然后呢 别停 不要停 (做|写|弄|干|改|搞|跑)完 剩(下|余)(的|)(部分|) 其余的 后面的 (刚才|之前|上次)(的|)(任务|工作|活|) 没(做|写|弄)完的
      从(断|停|中断)(的地方|处|点) 重试 再试(一次|试|) 再来(一次|) 第(二|三|四|#)(步|阶段|期) 続けて 下一个`,
  },
  /** An order to start that leaves no doubt, even among other words. */
  start: {
    en: `go ahead, go for it, get (started|going), kick (it|things|) off, (fix|do|apply|address|implement) (them all|all of them|them|those|the rest|all (#|three|four|five)), (implement|execute|follow|start on|start) (the|this|your|that) plan, start (implementing|building|coding), work (on|through) (these|them|those)`,
    zh: `开(搞|干|工|整) 动(手|工) 开始(吧|做|实现|实作|写|干) 就这么(办|干|做|定) (按|照)(你说的|这个|方案|计划)(来|做|办|改|执行) (都|全|全部)(做|修|改)(了|掉|吧)`,
  },
  choice: {
    en: `(option|plan|approach|number|choice|variant|no) (#|a|b|c|d|one|two|three), (the|) (first|second|third|last|former|latter) (one|option|approach|way), the (first|second|third|last|former|latter),
      both (of them|), (all|them all|all of them|all of it|all of the above|everything|the lot|all three|all four|all five), (that|this) one, (go|going) (with|for), (i|ill|id) (pick|choose|take|prefer), do, b, c, d, one, two, three`,
    zh: `(方案|选项|选|用|按|走|方法|路线)(#|a|b|c|d|一|二|三) 第(#|一|二|三|四)(个|种|条|套|项|) 前者 后者 (前|后)(一|面那|面的)(个|种) 最后一(个|种) (两|三|四|几)(个|种|条|处|项) 都(要|做|改|修|加|行) 全(部|都|做|改|修|要) 一起 选 采用 这个 它`,
  },
  decline: {
    en: `no, n, nope, nah, not (now|yet|today|really|needed|necessary), no (need|thanks|thank you), (leave|skip|forget|drop|park) (it|that|them|this) (as is|alone|), dont bother, stop, wait, hold (on|off), hang on,
      cancel (that|it|), abort, pause, maybe later, let me think (about it|), im good, were good, as is, one (sec|second|moment)`,
    zh: `不 不用 不要 不了 不必 不需要 别 算了 免了 停 停下 暂停 打住 取消 等等 等下 等一下 稍等 等会 (暂时|暂|)不(用|做|改|管|动|弄|急) 别(动|管|改|弄) 放着 留着 跳过 以后再说 再说 我(再|)(想想|看看|考虑)`,
  },
  negator: {
    en: `dont, do not, no need (to|for), without, neednt, dont (need|have|want) (you|) to, dont bother, not asking (you to|for), skip (the|), rather than, wont need, (doesnt|does not) (need|require|call for), (dont|do not) need, not worth, shouldnt need, (this|it|that) (isnt|is not) (a|an), not (a|an)`,
    zh: `不用 不要 不必 不需要 无需 无须 别 甭 没必要 用不着 不是(要|让)(你|) 先不 暂不 不想 不做 不是 不涉及 不打算 不考虑`,
  },
  /** Negates a wish right after it, but no act: "no, fix it" and "it never builds" still ask for work. */
  denial: { en: `no, not, never`, zh: `不 没 免` },
  /** Reports outright that the last attempt changed nothing. */
  unchanged: {
    en: `still (the same|broken|wrong|failing|fails|not|no|nothing|doesnt|does not|dont|isnt|wont|cant|cannot|happening|there|getting|seeing|crashing|red|bad|off|stuck|occurs|persists|an issue|a problem|dead), (exact|exactly the|the|) same (error|problem|issue|result|crash|failure|bug|behavior|behaviour|symptom|exception|story|deal), same as (before|last time|ever|earlier), (exactly|just) the same, its the same, nothing (has|) changed, no (change|difference|luck|dice|joy|improvement|effect|better|good|different), (didnt|did not|doesnt|does not|hasnt) (help|fix|solve|do it|do anything|change anything|change a thing|make a difference|make any difference), (didnt|did not) work, not (fixed|solved|resolved|any better), isnt fixed, (its|it is|is|came) back again, (its|it came|bug is|error is|problem is) back, (happened|happening|failed|broke|broken|crashed|failing|wrong|did it) again, persists, unchanged, (even|got|its|made it|now) worse, work either, back to square one, yet again, (i|already) tried that`,
    zh: `(问题|错误|报错|bug)(还在|依旧|依然|仍在|照旧|没变) 老样子 一个样 一模一样 (同样|一样|相同)的(错|问题|报错|结果|现象) (跟|和|与)(之前|刚才|原来|上次|以前)一样 没(有|啥|什么|任何|)(变化|改善|效果|区别|起作用|解决|修好|改好|改对|生效) 不(管用|好使|起作用|奏效|顶用) 无效 又(来|出现|报错|报|错|崩|挂|坏|失败|不行|复现|卡|没|不|出|犯) 更(糟|差|严重|坏) 越(改|修)越 照旧 涛声依旧 白改 也不行 也没用 改了(跟|和)没改 (还是|仍然|依然|依旧|仍|照样|仍旧)(不|没|报|一样|那样|这样|老样子|错|失败|有问题|崩|卡|挂|存在|会|白屏|超时|同样|原来|那个错|旧的|有) 还(不行|不对|报错|那样|这样|有问题|没好|没修|是错|在报) 没(用|好|效) 没什么(差|变) 一点(区别|变化|用)(都|也)没 都系唔得 怎么(就|)修不好`,
  },
  /** May report the same, depending on what else is said. */
  still: {
    en: `still, again, nope, come on, seriously, ffs, wtf, ugh, argh, (as|like) before, same (thing|here)`,
    zh: `还是 仍然 依然 依旧 仍 照样 还在 还有问题 又 一样 服了 无语 到底 醉了 崩溃了 搞什么 行不行 没变`,
  },
  /** Counts the failed attempts itself. */
  manyAttempts: {
    en: `(third|fourth|fifth|sixth|umpteenth|nth) (time|attempt|try|fix|round), (two|three|four|five|several|multiple|both|many|#) (failed|) (attempts|fixes|tries), (tried|fixed|asked|told you|changed|patched) (it|this|that|) (twice|three times|four times|several times|# times),
      twice (now|already), (three|four|five|#) times (now|already), (going|go|running) (around|round|) in circles, how many (more|) times, stop guessing, keep (saying|claiming) (its|it is) fixed, (nothing|none of it) (has|) (worked|helped), (two|three|#) (fixes|times) (now|already), (changed|fixed) (it|this|) (two|three) times`,
    zh: `第(三|四|五|六|n)(次|遍|回|轮)了 (都|已经|这是|这都)第(三|四|五|六|#)(次|遍|回|轮) (改|修|试|说|调|弄|折腾|搞)(了|过)(两|三|四|五|好几|几|#|多少|n|很多|无数)(次|遍|回|轮|版) 别(再|)(瞎|乱|)猜 (改|修)来(改|修)去 反复(改|修) 来回改 原地打转 每次都说(修|改)好 (改|修|调|试)(两|三|四)(回|轮|次)了 (两|三|四|五|好几)(次|遍|回|轮)(都没|都不|了还) 都(两|三|四|五|好几)(次|遍|回|轮)了`,
  },
  wrong: {
    en: `(thats|that is|this is|its|it is|youre|you are|you got it|that was|all) (just|completely|totally|simply|) (wrong|incorrect|not right|not correct|not true|not it|mistaken|backwards|off), wrong answer,
      not what i (asked|meant|wanted|said|want|expected|need), you (misunderstood|misread|missed|broke|forgot|ignored|messed|made that up|didnt), (that|it|this) (doesnt|does not|isnt|is not) (work|look right), (doesnt|does not|not) (look|seem) right,
      (that|this|your change|your fix) broke, are you sure, (that|this) cant be right, not quite, redo (it|that|this), start over, do it again properly, isnt (true|right|correct)`,
    zh: `不对 错了 不行 (搞|弄|写|改|算|理解|说|做|答)(错|反) 不是(我要|我想要|这个意思|这样|我说) 你(没|没有)(理解|听懂|明白|改|看) 答非所问 (改|搞|弄)(坏|崩|挂|砸) 你(漏|忘)了 重做 重来 胡说 瞎(说|编|写) 你确定 不太对 不正确 牛头不对马嘴`,
  },
  utmost: {
    en: `ultrathink, ultra think, megathink, think harder, think (really|very|extremely|super|real) (hard|deeply|carefully), think (long and hard|your hardest),
      as (hard|deeply|deep|carefully|thoroughly|thorough|long|rigorously|much) as (you can|you possibly can|possible|you need|it takes|needed|necessary), (max|maximum|maximal|highest|full|utmost|deepest|top) (possible|) (effort|reasoning|thinking|brainpower|brain power|power|rigor|rigour|care|depth),
      (everything|all) (you have|youve got|you got|you have got), (it|this) your (all|very best|best shot|absolute best), your (absolute|very) (best|hardest), (your|) hardest thinking, pull out all the stops, (leave|) no stone unturned, spare no (effort|expense), go all (out|in),
      (take|use) all the (time|thinking|tokens|reasoning) (you need|in the world|), whatever it takes, exhaustively, (extremely|incredibly|maximally) (thorough|careful|rigorous), dont hold (anything|) back, hold nothing back,
      all your (brainpower|brain power|reasoning|thinking|effort|might), every (ounce|bit) of, max out (your|the) (thinking|reasoning|effort), (thinking|reasoning|effort) (to|up to|all the way) (max|the max|eleven|up), your a game, throw everything, no matter how long`,
    zh: `彻底(排查|查|分析|检查|解决|搞清|弄清|想|梳理|调查|审查|根治|研究|地) 彻查 全力 竭尽(全力|所能) 尽(你|)(最大|所能) 不遗余力 不惜(一切|代价|时间) (最大|最高|最强|最深)(的|)(努力|力气|强度|算力|推理|思考|能力|力度|程度) (思考|推理|算力|强度|脑力|智商|火力)(强度|)(都|给我|)(拉满|开满|开到最|拉到最|调到最|全开) 拉满(思考|推理|算力) 往死里(想|查) (使劲|拼命|用力|狠狠)(地|)(想|思考) 绞尽脑汁 看家本(领|事) 浑身解数 (全部|所有)(的|)(本事|实力|脑力|算力|本领) 真本事 能(想|有|挖)多(深|仔细|细|久) (想|花)多久都(行|可以|没关系) 深度思考 超级思考 掘地三尺 查个(底朝天|水落石出) 一查到底 极其(仔细|认真) 穷尽 十二分(的|)(精神|力气|认真)`,
  },
  careful: {
    en: `carefully, be (very|extra|really|) (careful|thorough|rigorous|meticulous), thoroughly, rigorously, meticulously, step by step, think (hard|deeply|deep|it through|this through|it over|through|twice|properly|about it|first|before),
      take your time, in depth, deep dive, (dig|go) deep, deeply, dont rush, no rush, with care, deep (analysis|thought|thinking), (real|serious|some|careful|proper) thought, reason (through|about), pay (close|) attention, (close|hard|careful) look`,
    zh: `仔细 认真 深入 深思 慎重 谨慎 细致 严谨 好好(想|看|查|分析|考虑|思考|检查|琢磨|研究) (一步一步|一步步|逐步)(地|来|)(想|思考|分析|推|算|来|讲|检查) 一步一步 想(清楚|明白|透|周全|好了再) 多想(想|一|) 慢慢(想|来) 别(着|)急着 三思 用心 深度分析 详细分析 动动脑 费点心 深挖`,
  },
  /** Asks for less thought. */
  easy: {
    en: `(dont|do not|no need to|lets not|without) (overthink|over think|sweat|overanalyze|overanalyse|overcomplicate), no overthinking, quick and dirty, (low|minimal|minimum|least) (effort|thinking), off the top of your head, gut (feel|feeling|answer|check), (dont|do not|no need to) (think|spend) (too|) (much|long), no thinking, no need to think, (dont|do not) think (about it|hard|deeply)`,
    zh: `(别|不用|不要|不必|无需|甭)(想|考虑|思考|琢磨|纠结)(太多|那么多|太久|太复杂|太深|) (别|不用|不要|不必)(多想|细想|过度思考|动脑|费脑) 随便(弄|写|搞|改|做|来) 随手 凭(直觉|感觉) 差不多就(行|好|得) 糊一个 少想`,
  },
  /** Asks for a short answer, which is another matter. */
  brief: {
    en: `briefly, be (brief|concise|terse), in (brief|short|a nutshell|a word|a line|a sentence|a few words), in (one|two|three|a single|#) (sentence|line|word|paragraph), (one|two) (sentence|line|word) (answer|only|max), (short|quick|brief|concise) (answer|version|reply), keep (it|the answer) (short|brief|concise), tldr, tl dr, concisely, just the answer, yes or no, (under|within) # words, tl`,
    zh: `(一|两|三|几|一两)句话 简单(说|讲|回答|解释|介绍|地说|点说|来说) 简(要|短|述|洁点|洁回答|答) 简而言之 长话短说 言简意赅 (别|不要|少)(废话|啰嗦|长篇大论|展开) 不用展开 只(要|说|给)(结论|答案) 直接(说|给)(结论|答案) #字(以|之|)内`,
  },
  /** The agent proposes something. */
  offer: {
    en: `(shall|should|can|may) (i|we), (would|do) you (like|want), like me to, (i|we) (can|could), if you (want|like|wish|prefer), say the word, ready to, ok to, okay to, let me know, i (suggest|recommend|propose), id (suggest|recommend|start), happy to, do you want me to, would you like me to, want me to`,
    zh: `要我 要不要 需要我 需不需要 是否(要|需要|继续|开始) 我可以 我能 可以(帮|先|再|开始|改|把) 要的话 如果(你|)(需要|要|愿意|同意) 确认后 你确认 我就 是否要 我建议`,
  },
  /** An offer only at the start of a clause. */
  mayOffer: { en: `ill, i will, want, next (is|up|step is|comes)`, zh: `要 可以 可 建议 接下来(是|) 下一步(是|)` },
  /** The agent asks for a value. */
  askedValue: {
    en: `(what|which) (name|port|colour|color|path|url|license|licence|size|value|file|folder), (provide|paste|give me) the`,
    zh: `叫什么 哪个(端口|文件|目录|颜色) 用什么(名字|颜色)`,
  },
  /** Words of an offer that do not say what is offered. */
  formula: {
    en: `me, i, it, this, that, to, with, on, the, if, you, or, like, want, (look|sound) (good|right|ok), does, is, any, question, change, before, implement, implementation, build, write, work, code, design, stage, phase, step, make, apply, fix, them, those, same, there, now, so, all, way, approach, these, work through, go through, get, tackle`,
    zh: `的话 如果 这样 按 照 这个 设计 实现 实作 开发 写 代码 改 修 这么 样 怎么样 如何 觉得 看 阶段 第(一|#)(步|阶段|批) 从 现在 修掉 全部 方向 换`,
  },
  /** The agent asks which or what, and offers nothing. */
  openQuestion: { en: `which, what, where, who, how, when`, zh: `哪 什么 啥 谁 还是 怎么` },
  /** The agent says that work lies ahead. */
  unfinished: {
    en: `next (is|up|step|ill|i will|comes), remain, remaining, (still|left) to (do|go), (are|is) left, so far, let me, (ill|i will|im going to|now ill), im (now|working|running|fixing), the plan, plan, (step|phase|part|stage) (#|one), in progress, halfway, todo, still (have|need|needs), not (yet|started), (whats|what is) left, next, before i (start|begin|go), to start, first`,
    zh: `接下来 下一步 还剩 剩下 剩余 还差 还没 尚未 正在 进行中 我(先|来|会|将|去) 让我 第(一|二|三|#)(步|阶段|批|部分) 方案 计划 待办 然后再 等待 没(动|做|读|建|开始) 还有 开工前 动手前 开始(之|)前 阶段 其余`,
  },
  /** Points at a text that comes with the message. */
  pointer: {
    en: `this, these, following, below, above`,
    zh: `下面 以下 如下 上面 以上 这(段|篇|封|句|些|几|份|个)`,
  },
  passage: {
    en: `text, paragraph, sentence, passage, copy, blurb, notice, snippet, prompt, description, bio`,
    zh: `这(段|句|篇|封|行) 文案 提示词 通知 名单 (一|这)段话 说明 提示`,
  },
  verbatim: {
    en: `verbatim, as (is|written), word for word, (just|) paste (it|this), use this as, exactly as`,
    zh: `原样 原封不动 照(着|)(替换|贴|抄|改即可) 一个字(都|也)(别|不) 贴到 内容(别|不要)(改|动)`,
  },
  /** What follows is a name or a text to use as it is. */
  naming: {
    en: `called, named, titled, entitled, (call|name|title) it, (with|) (the|) (commit|) message, saying, to (say|read), should (say|read), that says, (title|heading|label|text|name|caption|placeholder|tooltip|description|subject) to, the (word|phrase|string), (grep|search) for`,
    zh: `叫(做|作) 名(叫|为) 命名为 改名(为|叫|成) 改叫 (信息|消息|备注|说明|标题|message)(就|)(写|用|填) 写上 (标题|文案|名字|名称|文字|提示语)(改成|改为|换成|叫|设为) 搜(一下|下)`,
  },
  /** Begins another request within a clause. */
  joiner: {
    en: `and, then, but, also, so, because, after, before, if, when, until`,
    zh: `并 并且 然后 再 后 顺便 同时 但 但是 以及 还要 就 时 的时候 看看 才`,
  },
  /** Longer phrases that keep a shorter one from matching by accident. */
  neutral: {
    en: `make sure, no longer, not sure, no idea, not only, as well, of course not, at least, so that, right side, no matter, design (doc|file|folder|token), review comment, error (message|text|page|handling|log|code|state),
      all the time, best effort, bug (report|label|template), issue (number|tracker), pull request, the same as, (debug|release|production) (mode|build|flag|log), log in, sign up, set up, file system, operating system, system prompt, breaking change, twice as, hang on, throw (away|those away|it away|that away), debug (print|statement|output|level|logs|logging), (review|comment|the|pr) threads, dry run, error (paths|path|case|cases), the (hard|) error is, bug label, for consistency, my own domain, good first issue, feature (branch|flag), what state, plan (file|mode|doc), design (review|system), test (file|run|data|account|env), or not, next (time|week|month|year|to|sprint|release), one more (thing|came)`,
    zh: `别的 别人 别名 区别 特别 分别 级别 类别 识别 性别 个别 告别 不过 不然 不同 不少 不仅 不管 不如 不久 不止 差不多 要不 不好意思 对不起 不客气 设计(稿|图|师) 错误(提示|信息|码|处理|日志|文案|页) 操作系统 系统提示 文件系统
      架构图 提交(按钮|表单|订单|时|后) 点(了|击|)提交 启动(时|后|页) 运行时 打开(后|时|以后) 显示器 执行力 卡片 显卡 网卡 打卡 银行卡 选项卡 关卡 会员卡 挂载 挂号 慢慢 空格 空行 空间 重点 重要 一直到 测试环境 安全区 开发者 开发环境 (在职|收入|实习|离职)证明 漏斗 死信 千万(别|不|要|得) 礼拜 看不清 原封不动 别的不动 其他不动 不用动 (太|好|顺|快|强)多了 中间歇 间歇(计时|训练) 对比度 检查器 超时(时间|率|设|改|调|也) 标点 一点点 最多 手册上 压测机 迁移文件 核对用 扩展(名|帧) 完整的证明 集成测试环境 下次 剩余时间 没用(到|的|过) 别把 还是算了 还是(用|叫|改回|换回|选|按|先)`,
  },
} satisfies Record<string, Entry>

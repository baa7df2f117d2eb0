import type { Entry } from './entry.ts'

/** How a message stands to the conversation. */
export const talk = {
  chat: {
    en: `hi, hii, hey, heya, hiya, hello, howdy, yo, sup, greetings, (good|) (morning|afternoon|evening|night), gm,
      gn, gday, goodnight, thanks, thank (you|u), thankyou, thx, thanx, ty, tysm, ta, cheers, many thanks,
      (much|) appreciated, (i|) appreciate (it|that|you|the help), (so|very) much, a (lot|ton|bunch|million),
      for (the|your|all the|all your) (help|work|patience|time), for (everything|that|helping|today), bye, goodbye,
      (see|catch) (you|ya) (later|tomorrow|soon|around|monday|next week|), cya, talk (soon|later|tomorrow), ttyl, brb,
      take care, have a (good|nice|great|lovely) (one|day|night|weekend|evening),
      happy (friday|monday|new year|holidays), merry christmas, how are (you|u|things) (doing|today|),
      hows (it going|your day|life|everything), whats up, (are|) you (still|) (there|around|awake|here),
      anyone (there|home), who are you, nice to meet you, long time no see, im back, hope youre well, lol, lmao, haha,
      hahaha, hehe, wow, phew, yay, woohoo, oops, sorry, my bad, no worries,
      (nice|good|great|excellent|amazing|awesome|brilliant|fantastic) (job|work|one|stuff|catch), well done,
      nicely done, kudos, bravo,
      (youre|you are) (the best|a star|a lifesaver|a legend|awesome|amazing|great|a genius), you rock, legend,
      lifesaver, (that|this|it) (really|) (helps|helped), (thats|that is|that was|very|super|really) helpful,
      (thats|that is|thatll be) (all|it), (done|enough) for (today|now|the day|tonight), call it a (day|night),
      signing off, good to know, i see, noted, interesting, ping, everyone, folks, hola, bonjour, salut, merci,
      gracias, danke, hallo, ciao, grazie, obrigado, привет, спасибо, здравствуйте, пока, 안녕하세요, 감사합니다,
      (hi|hello|thanks|morning) team, later, wrong (window|chat), (thats|that is) all (i|we) (needed|need|wanted),
      my mistake, i misread, i (said|gave you|typed) the wrong, (thats|that is) me (done|off),
      (im|i am) (done|off) for (today|the day|the night|now), no rush, no hurry,
      back (from|after) (lunch|dinner|coffee|a break|the meeting|vacation|holiday), off to (lunch|bed|dinner)`,
    zh: `(你|您|大家)好 哈喽 哈啰 嗨 嘿 早安 午安 晚安 (早上|上午|中午|下午|晚上)好 在吗 在不在 在么 在不 还在吗
      有人吗 你是谁 好久不见 我(回|又)来了 谢 谢谢 多谢 感谢 感恩 谢啦 (十分|万分)感谢 感激不尽 辛苦 费心 三克油 再见
      拜拜 (明天|回头|下次|下周|改天|周一)(见|聊|再聊|再说|继续) 回见 下班 收工 睡了 睡觉 (去|)吃饭
      (今天|)(就|先|就先)到这(里|儿|) (今天|)(先|就先)这样 今天就这样 没(事|别的|其他的|其他事)了 哈哈 嘿嘿 呵呵 嘻嘻
      笑死 牛逼 牛啊 厉害 给力 靠谱 优秀 绝了 点赞 (干|做)得(好|漂亮|不错|很好) 爱你 (帮|帮了)大忙 救了我 多亏(了|)你
      有你真好 学到了 学会了 受教 涨知识 原来如此 原来是这样 这样啊 周末愉快 (新年|节日|假期)快乐 不好意思 抱歉 吃了吗
      最近(怎么样|好吗) 加油 你的(帮助|帮忙|耐心|解答) こんにちは ありがとう(ございます|) おはよう(ございます|) 👋 🙏
      😊 😄 😀 😂 🤣 🙂 🎉 ❤ 🥳 😁 😅 🙌 👏 🌹 😘 🥰 ☕ 3q 知道了 明白了 懂了 早(啊|呀|上好) 早 喂 休息(了|一下|会) 牛
      赞 今天(辛苦|谢谢|多谢) 发错(了|窗口|地方) (明天|下次|回头|改天)(再|)(接着|继续|再)(弄|做|搞|干|写|)
      (是|)我(自己|)(记|看|说|搞|弄|想|打)错了 回来(了|啦) 对不起 (刚|刚才)(走开|不在|去开会|在忙) 我自己(写|译)错了`,
  },
  resolved: {
    en: `(it|that|this|everything|all) (works|worked) (now|fine|great|perfectly|), now it works,
      (works|working|fixed|passing|green|good|fine) now, (its|thats|all) (fixed|working|sorted|solved|green|gone),
      that (did it|fixed it|did the trick|solved it|was it), works (great|fine|perfectly|like a charm|for me),
      (problem|issue) solved, much better, there it is, all good, got it working, never mind, nevermind, nvm, worked,
      much (nicer|cleaner), there we go, that did the trick,
      (thats|its|all|that is|it is) (fine|good|ok|right|better) now, looks (good|right) now,
      (the|) (error|warning|bug|problem|crash) is gone, no more (errors|warnings|crashes), went through`,
    zh: `(可以|好|行|成|通|对|正常|成功|解决|搞定|好使|能用|跑通|跑起来|出来|显示|生效|修好|没问题|不报错|不卡|ok)了
      搞定 有了 (这|这回|这次|这下|现在)(对|好|行|可以|正常)了 好多了 问题解决 舒服了 一切正常
      (修正|对上|恢复|过|通过)了 (连|装|登)上了 (报错|错误|问题|警告)(没有|没|消失|不见)了 没(有|)(报错|问题)了`,
  },
  /** Agreement, which starts work only if some was offered. */
  assent: {
    en: `ok, okay, okey, k, kk, alright, all right, right, fine, good, great, cool, nice, perfect, awesome, excellent,
      lovely, sweet, neat, brilliant, amazing, beautiful,
      (that|this|it|plan|the plan|) (sounds|looks|seems) (good|great|right|fine|ok|reasonable|sensible|solid|perfect|correct|like a plan) (to me|),
      lgtm, sgtm, (that|) makes sense, fair (enough|), got it, understood, gotcha, roger,
      (i|) (like|love) (it|that|this|the plan), (good|great|nice) (idea|plan|call|point),
      (thats|it is|its|that is) (fine|good|great|right|correct|perfect|ok), fine by me, ok by me, no objections,
      very good, exactly, correct, indeed, (im|i am) (happy|fine|ok|good) with (it|that|this), happy with that,
      no problem, works for me, (im|i am) (on board|aligned), suits me, mhm, uh huh`,
    zh: `好 好的 好滴 好嘞 好哒 好吧 嗯 恩 嗯呢 行 行吧 可以 可 成 中 妥 得 对 对的 没错 收到 明白 了解 知道 懂 清楚
      不错 很好 挺好 完美 漂亮 棒 没问题 没毛病 没意见 没啥问题 有道理 合理
      (听|看)(起来|着|上去)(不错|可以|可行|没问题|挺好|行) (我|)觉得(可以|行|不错|没问题) 可行 👍 👌 ✅ 🆗 嗯哼 妥了
      靠谱 (听|看)(着|起来)靠谱 麻烦你了 有劳 拜托了`,
  },
  /** An order to start what was proposed. */
  proceed: {
    en: `yes, y, yeah, yea, yep, yup, ya, yah, aye, sure (thing|), of course, absolutely, definitely, why not,
      by all means, affirmative, (i|) (agree|approve), agreed, approved, confirm, confirmed, go,
      go (ahead|for it|nuts) (with it|with that|), (please|) do (it|that|this|so|them|those|these), please do,
      proceed, begin, start, get (started|going|to it|to work|on it|cracking|it done), make it (so|happen),
      (have|go) at it, take it away, fire away, knock (it out|yourself out), green light,
      (kick|start) (it|things) off, roll, run with (it|that),
      (implement|build|apply|execute|start|try|follow|use) (it|that|this|them|the plan|your plan|that plan|the proposal|your suggestion|the changes|the fix),
      give it a (go|shot|try),
      (with|on) (the|your|that|this) (plan|implementation|approach|proposal|suggestion|recommendation),
      as (planned|proposed|discussed|described|suggested|you said|you suggest|you proposed|outlined),
      (your|you) (call|choice|decide|choose|pick), up to you, whatever you think (is best|), (that|this) way,
      im (in|sold|ready|convinced), (youre|) good to go, you have my (go ahead|blessing|approval), when ready, oui,
      ja, si, dale, да, давай, ship it, send it, lets roll, (youre|you are) (cleared|approved), hit it, engage,
      full steam ahead, (get|crack) on with it, might as well, may as well, (build|do|write) the thing`,
    zh: `是 是的 要 要的 需要 同意 批准 确认 确定 当然 开始 开工 开干 开搞 开整 开做 动手 动工 干 搞 整 做 弄 来 上 冲
      走 走起 搞起 整起 安排 去做 去吧 执行 实施 落地 推进 改吧 修吧 写吧 加吧 试试 试一下 试试看 试吧
      (这么|这样|那么|那样|照这样|照此)(办|做|干|搞|改|弄|来|定|写|整) 就这样 就它 照做 照办
      (按|照|按照|依|依照)(你|你的|这个|这|此|上面|上面的|刚才的|那个|)(说的|方案|计划|思路|建议|意思|想法|规划|步骤|顺序|方向|设计)
      (按|照|用)(这个|这|你的) 听你的 你(定|决定|看着办|看着来|看着弄|来定|做主) 交给你 放手(做|干|去做)
      开始(实现|实作|开发|写|改) (实现|实作)吧 方案 计划 思路 はい お願いします 🚀 就行 批了 准了 通过 放手 来吧 按此
      (按|照)…(来|办|做|改|执行|走) 查吧`,
  },
  resume: {
    en: `continue, cont, resume, go on, carry on, keep (going|at it|working|on), crack on,
      (press|push|move) (on|ahead|forward), onward, dont stop, next (one|step|part|phase|task|item|please),
      (on to|onto|do|start|with) the next (one|step|part|phase|task|item|), (pick|pick it|pick back) up,
      (from|) where (you|we) (left off|stopped|were), finish (it|up|the job|it off|this|that), finish,
      (do|with|finish|and) the (rest|remaining|remainder|others), (as|like) you were, back to (it|work),
      one more time, you (stopped|got cut off), (phase|step|part|stage) (#|two|three), continuar, continua, weiter,
      продолжай, 계속, onwards, keep it (going|coming|up), (see|take) it through, next, retry (it|that|please|now),
      please retry, try (it|) again, keep (chugging|rolling|moving|pushing|plugging|grinding|cranking), plough on,
      soldier on`,
    verbs: `retry`,
    zh: `继续 接着 接下去 接下来 往下 下去 下一(步|个|项|阶段|部分|批|章) 然后呢 别停 不要停 (做|写|弄|干|改|搞|跑)完
      剩(下|余)(的|)(部分|) 其余的 后面的 (刚才|之前|上次)(的|)(任务|工作|活|) 没(做|写|弄)完的
      从(断|停|中断)(的地方|处|点) 重试 再试(一次|试|) 再来(一次|) 第(二|三|四|#)(步|阶段|期) 続けて 下一个
      往下(走|写|做|弄) 接茬 往下(推|干|搞|进行|整)`,
  },
  /** An order to start that leaves no doubt, even among other words. */
  start: {
    en: `go ahead, go for it, get (started|going), kick (it|things|) off,
      (fix|do|apply|address|implement) (them all|all of them|them|those|the rest|all (#|three|four|five)),
      (implement|execute|follow|start on|start) (the|this|your|that) plan, start (implementing|building|coding),
      work (on|through) (these|them|those), get (building|coding|writing|digging)`,
    zh: `开(搞|干|工|整) 动(手|工) 开始(吧|做|实现|实作|写|干) 就这么(办|干|做|定)
      (按|照)(你说的|这个|方案|计划)(来|做|办|改|执行) (都|全|全部)(做|修|改)(了|掉|吧)`,
  },
  choice: {
    en: `(option|plan|approach|number|choice|variant|no) (#|a|b|c|d|one|two|three),
      (the|) (first|second|third|last|former|latter) (one|option|approach|way),
      the (first|second|third|last|former|latter), both (of them|),
      (all|them all|all of them|all of it|all of the above|everything|the lot|all three|all four|all five),
      (that|this) one, (go|going) (with|for), (i|ill|id) (pick|choose|take|prefer), do, b, c, d, one, two, three`,
    zh: `(方案|选项|选|用|按|走|方法|路线)(#|a|b|c|d|一|二|三) 第(#|一|二|三|四)(个|种|条|套|项|) 前者 后者
      (前|后)(一|面那|面的)(个|种) 最后一(个|种) (两|三|四|几)(个|种|条|处|项) 都(要|做|改|修|加|行)
      全(部|都|做|改|修|要) 一起 选 采用 这个 它 甲 乙 丙`,
  },
  decline: {
    en: `no, n, nope, nah, not (now|yet|today|really|needed|necessary), no (need|thanks|thank you),
      (leave|skip|forget|drop|park) (it|that|them|this) (as is|alone|), dont bother, stop, wait, hold (on|off),
      hang on, cancel (that|it|), abort, pause, maybe later, let me think (about it|), im good, were good, as is,
      one (sec|second|moment), let me (test|try|check) (it|this|that|) (first|out)`,
    zh: `不 不用 不要 不了 不必 不需要 别 算了 免了 停 停下 暂停 打住 取消 等等 等下 等一下 稍等 等会
      (暂时|暂|)不(用|做|改|管|动|弄|急) 别(动|管|改|弄) 放着 留着 跳过 以后再说 再说 我(再|)(想想|看看|考虑) 先不
      缓缓 先缓缓 先不了 (那|还是)不了`,
  },
  /** Reports outright that the last attempt changed nothing. */
  unchanged: {
    en: `still (the same|broken|wrong|failing|fails|not|no|nothing|doesnt|does not|dont|isnt|wont|cant|cannot|happening|there|getting|seeing|crashing|red|bad|off|stuck|occurs|persists|an issue|a problem|dead),
      (exact|exactly the|the|) same (error|problem|issue|result|crash|failure|bug|behavior|behaviour|symptom|exception|story|deal),
      same as (before|last time|ever|earlier), (exactly|just) the same, its the same, nothing (has|) changed,
      no (change|difference|luck|dice|joy|improvement|effect|better|good|different),
      (didnt|did not|doesnt|does not|hasnt) (help|fix|solve|do it|do anything|change anything|change a thing|make a difference|make any difference),
      (didnt|did not) work, not (fixed|solved|resolved|any better), isnt fixed, (its|it is|is|came) back again,
      (its|it came|bug is|error is|problem is) back,
      (happened|happening|failed|broke|broken|crashed|failing|wrong|did it) again, persists, unchanged,
      (even|got|its|made it|now) worse, work either, back to square one, yet again, (i|already) tried that,
      (zero|not any) (change|difference|effect|improvement), (doing|does|did) the same,
      (didnt|did not) (do the trick|take|stick), (as|just as) (broken|bad|slow) as, same again,
      (the|) same thing (happens|again)`,
    zh: `(问题|错误|报错|bug)(还在|依旧|依然|仍在|照旧|没变) 老样子 一个样 一模一样
      (同样|一样|相同)的(错|问题|报错|结果|现象) (跟|和|与)(之前|刚才|原来|上次|以前)一样
      没(有|啥|什么|任何|)(变化|改善|效果|区别|起作用|解决|修好|改好|改对|生效) 不(管用|好使|起作用|奏效|顶用) 无效
      又(来|出现|报错|报|错|崩|挂|坏|失败|不行|复现|卡|没|不|出|犯) 更(糟|差|严重|坏) 越(改|修)越 照旧 白改 也不行
      也没用
      (还是|仍然|依然|依旧|仍|照样|仍旧)(不|没|报|一样|那样|这样|老样子|错|失败|有问题|崩|卡|挂|存在|会|白屏|超时|同样|原来|那个错|旧的|有)
      还(不行|不对|报错|那样|这样|有问题|没好|没修|是错|在报) 没(用|好|效) 一点(区别|变化|用)(都|也)没
      没(啥|什么)(差|差别|变|两样) 修不好 (跟|和)没改一样 老(问题|毛病) 如故 还这样 同(一|)个(错|问题|毛病)
      (那个|这个|)错还在`,
  },
  /** May report the same, depending on what else is said. */
  still: {
    en: `still, again, nope, come on, seriously, ffs, wtf, ugh, argh, (as|like) before, either, nothing,
      same (here|thing), remains, (like|as) it was, same`,
    zh: `还是 仍然 依然 依旧 仍 照样 还在 还有问题 又 一样 服了 无语 到底 醉了 崩溃了 搞什么 行不行 没变 还(会|在|能)
      (跟|和)(刚才|之前|原来)`,
  },
  /** Says that something did not happen. */
  missing: { en: `didnt, did not, doesnt, does not, hasnt, isnt, wont, never, none`, zh: `没 没有 未 唉` },
  /** Counts the failed attempts itself. */
  manyAttempts: {
    en: `(third|fourth|fifth|sixth|umpteenth|nth) (time|attempt|try|fix|round),
      (two|three|four|five|several|multiple|both|many|#) (failed|) (attempts|fixes|tries),
      (tried|fixed|asked|told you|changed|patched) (it|this|that|) (twice|three times|four times|several times|# times),
      twice (now|already), (three|four|five|#) times (now|already), (going|go|running) (around|round|) in circles,
      how many (more|) times, stop guessing, (nothing|none of it) (has|) (worked|helped),
      (two|three|#) (fixes|times) (now|already), keep (saying|claiming) … fixed, thats % (fixes|attempts|tries|rounds)`,
    zh: `第(三|四|五|六|n)(次|遍|回|轮)了 (都|已经|这是|这都)第(三|四|五|六|#)(次|遍|回|轮)
      (改|修|试|说|调|弄|折腾|搞)(了|过)(两|三|四|五|好几|几|#|多少|n|很多|无数)(次|遍|回|轮|版) 别(再|)(瞎|乱|)猜
      (改|修)来(改|修)去 反复(改|修) 来回改 原地打转 每次都说(修|改)好 (改|修|调|试)(两|三|四)(回|轮|次)了
      (两|三|四|五|好几)(次|遍|回|轮)(都没|都不|了还) 都(两|三|四|五|好几)(次|遍|回|轮)了`,
  },
  wrong: {
    en: `(thats|that is|this is|its|it is|youre|you are|you got it|that was|all) (just|completely|totally|simply|) (wrong|incorrect|not right|not correct|not true|not it|mistaken|backwards|off),
      wrong answer, not what i (asked|meant|wanted|said|want|expected|need),
      you (misunderstood|misread|missed|broke|forgot|ignored|messed|made that up|didnt),
      (that|it|this) (doesnt|does not|isnt|is not) (work|look right), (doesnt|does not|not) (look|seem) right,
      (that|this|your change|your fix) broke, are you sure, (that|this) cant be right, not quite, redo (it|that|this),
      start over, (isnt|is not) (true|right|correct)`,
    zh: `不对 错了 不行 (搞|弄|写|改|算|理解|说|做|答)(错|反) 不是(我要|我想要|这个意思|这样|我说)
      你(没|没有)(理解|听懂|明白|改|看) 答非所问 (改|搞|弄)(坏|崩|挂|砸) 你(漏|忘)了 重做 重来 胡说 瞎(说|编|写)
      你确定 不太对 不正确 牛头不对马嘴 没对`,
  },
} satisfies Record<string, Entry>

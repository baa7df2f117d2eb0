import type { Entry } from './entry.ts'

/** Words that ask for nothing, but change what their neighbours mean. */
export const glue = {
  /** Says nothing by itself; an order may still begin after it. */
  filler: {
    en: `please, pls, plz, kindly, just, now, then, and, also, so, well, but, first, next, finally, maybe, perhaps,
      actually, again, quickly, simply, only, hmm, hm, um, uh, oh, ah, ahh, btw, anyway, dude, man, mate, bro, buddy,
      friend, claude, deepseek, codex, there, (can|could|would|will) (you|u|we), lets, let us,
      (i|we) (want|need|would like|have) (you|) to, id like (you|) to, (we|you) (should|can|could|need to|must|may),
      help me (to|), i think, i guess, try (to|and), go and, time to, need to, for me, for now, right now, if you can,
      when you can, feel free to, be sure to, after that, (dont|do not) forget to, remember to, while youre at it,
      one more thing, by the way, at all, mind, would you mind, (i|) (only|just) (want|need) to know,
      all i (want|need) is, obviously, i suppose, nothing else, nothing more`,
    zh: `请 请你 麻烦 麻烦你 帮我 帮忙 给我 你 您 我 我们 咱们 那 那就 那么 就 先 再 然后 还有 另外 顺便 对了 现在 直接
      也 都 吧 啊 呀 呢 啦 了 哈 嘛 哦 噢 喔 哟 咯 喽 呗 哇 诶 欸 哎 唉 呃 额 滴 的 一下 下 老师 兄弟 大佬 老哥 亲
      同学 劳驾 拜托 快 赶紧 赶快 那个 就是 真 太 很 非常 只(是|)想(知道|问) 就想(知道|问) 而已`,
  },
  negator: {
    en: `dont, do not, no need (to|for), without, neednt, dont (need|have|want) (you|) to, dont bother,
      not asking (you to|for), skip (the|), rather than, wont need, (doesnt|does not) (need|require|call for),
      (dont|do not) need, not worth, shouldnt need, (this|it|that) (isnt|is not) (a|an), not (a|an),
      (were|im|we are|i am) not, not (looking for|after|trying to), nobody (asked for|needs|wants), no need, spare me,
      never mind the, forget (about|) the, hold off on, never mind (reasoning|thinking)`,
    zh: `不用 不要 不必 不需要 无需 无须 别 甭 没必要 用不着 不是(要|让)(你|) 先不 暂不 不想 不做 不是 不涉及 不打算
      不考虑 没(让|叫|要|说要)(你|) 没打算 犯不(着|上) 不至于 用不到 不求 不指望 免了 谈不上`,
  },
  /** Negates a wish right after it, but no act: "no, fix it" and "it never builds" still ask for work. */
  denial: { en: `no, not, never`, zh: `不 没 免` },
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
    en: `called, named, titled, entitled, (call|name|title) it, (with|) (the|) (commit|) message, saying,
      to (say|read), should (say|read), that says,
      (title|heading|label|text|name|caption|placeholder|tooltip|description|subject) to, the (word|phrase|string),
      (grep|search) for`,
    zh: `叫(做|作) 名(叫|为) 命名为 改名(为|叫|成) 改叫 (信息|消息|备注|说明|标题|message)(就|)(写|用|填) 写上
      (标题|文案|名字|名称|文字|提示语)(改成|改为|换成|叫|设为) 搜(一下|下)`,
  },
  /** Begins another request within a clause. */
  joiner: {
    en: `and, then, but, also, so, because, after, before, if, when, until`,
    zh: `并 并且 然后 再 后 顺便 同时 但 但是 以及 还要 就 时 的时候 看看 才`,
  },
  /** Longer phrases that keep a shorter one from matching by accident. */
  neutral: {
    en: `make sure, no longer, not sure, no idea, not only, as well, of course not, at least, so that, right side,
      no matter, design (doc|file|folder|token), review comment, error (message|text|page|handling|log|code|state),
      all the time, best effort, bug (report|label|template), issue (number|tracker), pull request, the same as,
      (debug|release|production) (mode|build|flag|log), log in, sign up, set up, file system, operating system,
      system prompt, breaking change, twice as, hang on, throw (away|those away|it away|that away),
      debug (print|statement|output|level|logs|logging), (review|comment|the|pr) threads, dry run, good first issue,
      feature (branch|flag), plan (file|mode|doc), test (file|run|data|account|env), or not,
      next (time|week|month|year|to|sprint|release), error (path|case), design system, for consistency, email address,
      ip address,
      (whole|entire) (thing|file|line|row|page|screen|width|height|word|sentence|number|time|day|point|message|output|list|string|text|name|path|area|window),
      from now on, (do|did|apply) the same (thing|), someone else (will|is|can|has), off by default,
      fail (open|closed|fast), (whole|entire) (team|evening|night|week|weekend|suite|test|thread|server|reason|idea|conversation)`,
    zh: `别的 别人 别名 区别 特别 分别 级别 类别 识别 性别 个别 告别 不过 不然 不同 不少 不仅 不管 不如 不久 不止
      差不多 要不 不好意思 不客气 设计(稿|图|师) 错误(提示|信息|码|处理|日志|文案|页) 操作系统 系统提示
      文件系统 架构图 提交(按钮|表单|订单|时|后) 点(了|击|)提交 启动(时|后|页) 运行时 打开(后|时|以后) 显示器 执行力
      卡片 显卡 网卡 打卡 银行卡 选项卡 关卡 会员卡 挂载 挂号 慢慢 空格 空行 空间 重点 重要 一直到 测试环境 安全区
      开发者 开发环境 (在职|收入|实习|离职)证明 漏斗 千万(别|不|要|得) 原封不动 别的不动 其他不动 不用动
      (太|好|顺|快|强)多了 对比度 检查器 超时(时间|率|设|改|调|也) 标点 一点点 最多 迁移文件 下次 没用(到|的|过) 别把
      还是算了 还是(用|叫|改回|换回|选|按|先) 扩展名 整个(页面|屏幕|窗口|文件|文件夹|目录|替换|句子|单词|按钮|房间)
      优化器 (那|这|最后|前|后|少|多|的|好)几(个|天|条|位|行|次|张|种) 超时(从|由)`,
  },
  /** Common words of languages that the lexicon does not cover. */
  foreign: {
    en: `que, por, para, una, los, las, el, cuando, pero, uma, com, le, les, des, une, est, pas, pour, dans, avec,
      pourquoi, und, der, das, ist, nicht, bitte, ein, eine, mit, warum, che, non, il, della, het, een, niet, waarom,
      yang, dan, tidak, untuk, bir, neden, nie, jest, och, inte, se, la, de`,
  },
} satisfies Record<string, Entry>

import type { Entry } from './entry.ts'

/** What the user asks to have done, and to what. */
export const acts = {
  routine: {
    en: `git (status|log|diff|add|commit|push|pull|fetch|stash|checkout|switch|branch|tag|show|init|clone|reset|blame),
      (npm|pnpm|yarn|bun|pip|cargo|brew|apt|uv|poetry|go|mvn|gradle) (install|run|test|build|i|add|ci|start|sync|fmt|update|dev),
      docker (ps|logs|build|compose|restart|images|run), kubectl (get|logs|describe|apply),
      (open|create|make|raise|file|submit|draft|cut) (a|an|the|a new|a draft|new|) (pr|pull request|mr|issue|ticket|branch|tag|release|commit|folder|directory|worktree),
      commit message, dev server, pwd, whoami`,
    verbs: `run, rerun, re run, execute, commit, push, pull, fetch, stash, stage, unstage, amend, squash, checkout,
      check out, merge, tag, clone, cherry pick, install, reinstall, uninstall, restart, reboot, relaunch, launch,
      kill,
      (start|stop|build|rebuild|serve|spin up|bring up|fire up|shut down) (the|a|my|) (server|app|service|container|project|dev|docker|database|db|backend|frontend|image|site|watcher),
      rebuild, compile, lint, typecheck, deploy, redeploy, publish, release, bump, pin, revert, undo, roll back,
      rollback, discard, switch (to|back|branch), save, copy, zip, unzip, download, upload, close, reopen, clear,
      compact, init, exit, quit, ls, cd, cat, mkdir, rm, cp, mv, chmod, curl, ssh, df, du, ps, pytest,
      make (test|build|clean), send, post, archive, assign, regenerate, back up, reload, sync,
      try (it|now|that|this) (again|now|on|out|), kick off (a|the) (run|build|job), take a screenshot, screenshot,
      make a (copy|backup), mark (it|that|the|this) as, sign off, force push, export (that|it|this|them),
      throw (it|that|those|them) away, fmt, gofmt, clippy, prettier, eslint, rubocop, tsc, flash, unstash, pop, ship,
      re deploy, re install, git, gh, npm, npx, pnpm, yarn, pip, cargo, docker, kubectl,
      terraform (plan|fmt|init|validate), handoff, log (in|out), ship it, send it,
      (complete|finish|abort) the (merge|rebase), (start|fire|spin|bring) it up,
      (update|sync) (from|with) (main|master|upstream), resolve (the|those|all) (threads|conversations),
      try again with, (create|make|add) (a|an) (empty|blank|new empty) (file|folder|directory)`,
    zh: `提交 推送 推(上去|一下|到|吧|下) 拉(取|一下|下|最新|代码) 合(并|入|进|到|一下) 切(到|回|换到|分支|个分支)
      (建|开|拉|新建|创建)(个|一个|)(新|)(分支|pr|issue|文件夹|目录|mr) 提(个|一个|)(pr|mr|issue)
      打(个|一个|)(tag|包|标签) 暂存 克隆 回滚 撤销 撤回 还原 回退 运行
      跑(一下|下|一遍|一次|起来|个|跑|测试|一把|吧|遍) (再|重|重新)跑 执行(一下|下) 启动 重启
      重新(启动|运行|安装|编译|构建|打包|部署|加载|生成|提交|执行|拉|导出|发) 起(一下|个|一个|服务|来看) 停掉 停止
      关掉 关闭 杀掉 杀了 安装 装(一下|下|个|上|一个|依赖) 卸载 重装 编译 构建一下 部署(一下|到|下) 发布 发版
      发(一下|给|到|我) 保存 存(成|到|为|一下|一份) 另存 复制 拷(贝|到|一份) 备份(一下|一份|下) 解压 压缩(成|一下)
      下载 上传 清(一下|下|空|掉|除|理一下|缓存) 导(出|)(成|为|一份|一下) 刷新一下 更新(一下|下|)依赖 跑一跑 开跑
      出(个|一个|一版)(包|apk) 关了 撤掉 推一下 存一(份|个|下) 打(个|)包 截(个|一张|张|)图 发(吧|条|个|上去) 提(吧|了)
      传(吧|到|上去) 导(成|个) 停(了|掉) 干掉 撤了 (建|新建|创建|加)(个|一个|)空(的|白|) 装(一遍|遍) 重新装
      (再|重|重新)发(一遍|一次|一下|下) 重连 重新连(接|)(一下|下|)`,
  },
  lookUp: {
    en: `show me, tell me (the|which|where|what|when|if|whether), remind me,
      give me the (list|link|path|command|url|name|number), (whats|what is) in, link to, where were we, where are we,
      (can|do) you see (which|what|where)`,
    verbs: `show, list, print, display the, open, read, find (the file|where|all|the line|files|me), locate, grep,
      search, look up, count, view, echo, paste, tail, head, (check|see) (the|) (status|version|logs|size|date|time),
      status, recap, give me (the|a) (list|link|path|command|url|message|summary|diff|count),
      see (which|what|if|where), check (again|which|what|if its|whether its)`,
    zh: `列(出|一下|下|个|出来) 打印 打开 显示(一下|下|当前) 查看
      看(一下|下|看|一眼|眼)(当前|现在|日志|状态|版本|目录|有哪些|有多少|有几|内容|文件|配置|最近|今天|进度|@) 给我看
      贴(一下|下|出来|给我) 读(一下|下) 搜(一下|下|搜) 找(一下|下|找) 数(一下|下|数) 统计(一下|下) 告诉我
      输出(一下|当前) 算(一下|下) 查(一下|下)(版本|天气|端口|状态|日志) (指令|命令|地址|链接|网址)(给我|发我)
      给我(个|一个|)(命令|指令|sql|例子|链接) 拉一下 给一下 列给我 列个 做到哪 说到哪 跑到哪 再看(一|)(次|下|遍|眼)`,
  },
  fact: {
    en: `(whats|what is|what are|what was|what were|what does|what did|what do),
      what (version|port|time|file|day|branch|command|line|year|language),
      (wheres|where is|where are|where do|where does|where did|where can|where was),
      which (file|version|port|branch|one is|line|command|folder|directory|function|package|model|flag),
      how (many|much|long|big|old|large), who (is|was|wrote|made|owns), when (was|is|did|does), stand for, meaning of,
      definition of, syntax (for|of), (command|shortcut|flag) (for|to), difference between, quick question,
      capital of, whats left, what is left, which (one|key|of|is|are|was|did), which … (version|port|branch)`,
    zh: `是(什么|啥|多少|几|哪|谁|干嘛|干什么|做什么|干啥) 什么是 啥是
      (什么|啥)(意思|含义|作用|用|区别|时候|版本|命令|格式|名字|单位) 在(哪|什么地方|什么位置)
      哪(里|儿|个文件|一行|年|个目录|个版本|个分支|个函数|天) 多少 多(大|久|长) 几(个|点|号|行|条|次|天|种|位)
      叫(什么|啥) 全称 缩写 等于 的(区别|命令|快捷键|语法|意思|含义) 怎么(读|拼|念|说) 默认(值|是) (星期|周)几 指的是
      用的(什么|啥|哪) 几(秒|笔|张|分钟|版|年|岁) 来着 存在哪 有多 有哪些 有(啥|什么)(区别|不一样|不同|用)
      哪(次|边|个命令|个库|几个)`,
  },
  howTo: {
    en: `how to, how (do|can|would) (i|you|we)`,
    zh: `怎么(写|装|用|看|查|开|关|删|退出|设置|配|启动|运行|跑|安装|打开|切|改|导出|进|起|加|转|取|输入|调用)
      如何(查看|安装|使用|启动|运行|设置|退出|删除|打开) 咋(写|装|用|看|开|关|弄)`,
  },
  yesNo: {
    verbs: `is (it|that|this|there|the), are (we|there|they|these|those|the), did (you|it|we|the|that),
      (do|have) (we|i|you), does (it|this|that|the), has (it|the), was (it|that|the), can i, any,
      (do|will) (we|i) (need|have) to`,
    zh: `吗 是不是 有没有 对吧 是吧 了没 是否 对不对`,
  },
  edit: {
    en: `instead of, should (be|say|read), get rid of, a (bit|little|tad|touch) (more|less|), slightly, bigger,
      smaller, larger, wider, narrower, taller, shorter, darker, lighter, brighter, thicker, thinner,
      too (big|small|wide|narrow|dark|bright|long|large|loud|tall), can (go|be removed|be deleted),
      (we|i) dont need (the|that|this), (id|i would) rather, i prefer, i meant, the other way (round|around),
      (just|only) (needs|has) to be, # (lower|higher|left|right), (set|changed|bumped) to #`,
    verbs: `rename, change, set, replace, swap, remove, delete, drop, move, put, hide, unhide, use, call it, name it,
      make (it|them|that|this), increase, decrease, raise, lower, shrink, enlarge, widen, center, centre, align,
      enable, disable, turn (on|off|it), toggle, comment out, uncomment, ignore, keep, leave, tweak, adjust, update,
      capitalize, capitalise, indent, trim, strip, append, prepend, insert, bold, round, default to, mark, flip,
      reorder, inline, omit, exclude, make the, combine, increment, nudge, lose, cut, take (it|that|those|them) out,
      restore, bring (it|that) back, right align, left align, sort (by|it by|them by), log, link, name, tone … down`,
    zh: `改(成|为|到|回|叫|名|个名|一下|下|个|掉|小|大|短|用) 换(成|为|个|回|一个|掉|一下) 替换 重命名 命名为
      设(为|成|置为|置成|到) 调(成|到|为|大|小|高|低|亮|暗|整为|一下|快|慢|宽) 删(掉|了|除|去) 去掉 移除 拿掉 去了
      不要了 隐藏 藏起来 注释掉 挪 移(到|动到) 放(到|在|最|左|右|大|上面|下面) 缩小 加(粗|大|宽|长) 居中 (左|右)对齐
      靠(左|右) (大|小|宽|窄|高|矮|深|浅|亮|暗|粗|细|长|短|快|慢|多|少|淡|圆)(一点|点|一些|些|一号)
      太(大|小|宽|窄|深|浅|亮|暗|粗|细|长|挤|淡) 稍微 对调 互换 启用 禁用 开启 保留 统一(成|用|叫) 标(成|红|黄|记为)
      上调 下调 调整一下 弄(大|小|成) 放大 默认 只留 带上 反过来 改# 换# 设# 降到# 就行 →
      (再|)往(上|下|左|右)(一点|点|挪|移|调) 加一(行|列|句|条)
      (高|矮|大|小|快|慢|亮|暗|短|长|左|右|减|加)(一丢丢|一半|一倍|半|倍|%号) 填(进|上|到|成|入) 划掉
      换(个|下|一下)(位置|顺序) 往(上|下|左|右)`,
  },
  detail: {
    en: `typo, spelling, misspelled, wording, colour, color, font, padding, margin, spacing, border, radius, shadow,
      opacity, background, divider, icon, logo, favicon, emoji, title, heading, label, caption, placeholder, tooltip,
      footer, copyright, text, sentence, word, line, blank line, newline, whitespace, comma, semicolon, period, port,
      version (number|), variable, constant, name, import, unused, comment, docstring,
      (log|print|debug) (line|statement), gitignore, license, licence, badge, link, width, height, size, px,
      uppercase, lowercase, italic, red, blue, green, grey, gray, black, white, yellow, orange, purple, pink,
      one liner, one line, trivial, tiny, minor, nit, little, small, pixel, alias, message, prefix, suffix, digits,
      decimal, year, date, threshold, interval, limit, gap, quotes`,
    zh: `错别字 错字 拼写 笔误 措辞 文案 文字 颜色 (红|蓝|绿|灰|黑|白|黄|橙|紫|粉|底|深|浅)色 字(体|号) 间距 边距 行距
      分(割|隔)线 边框 圆角 阴影 透明度 背景 图标 标题 标签 占位符 提示语 页脚 页码 版权 (这|那|一)(句|行|个词|个字)
      第(#|一|二|三)(行|句|段|列|页) 空行 空格 换行 缩进 逗号 句号 分号 标点 引号 端口 版本号 变量(名|) 常量 名字 名称
      文件名 函数名 注释 (一|个|行|条)日志 链接 宽度 高度 大小 尺寸 像素 (大|小)写 斜体 小数 日期 年份 表头 列名
      默认值 阈值 没用(到|)的 多余的 小改 微调 序号 单位 邮箱 电话 称呼 落款 编号 千分位 符号 图例 水印 上限`,
  },
  /** Work on a given text, which often follows in the message. */
  transform: {
    en: `(in|into|to) (english|chinese|french|german|spanish|japanese|plain english),
      (as|into|to|in) (a|) (table|json|yaml|csv|markdown|bullets|bullet points|list|latex),
      fix the (grammar|spelling|typo|punctuation|indentation|formatting),
      how many (lines|words|characters|rows|times does), word count,
      add (some|a|) (doc|inline|) (comments|docstrings|jsdoc), (as|into|to) a (numbered|bulleted|bullet) list`,
    verbs: `translate, reformat, format, prettify, pretty print, reword, rephrase, proofread, spellcheck, shorten,
      summarize, summarise, sum up, sort (this|these|the|them|it), alphabetize, alphabetise, dedupe, transcribe,
      polish, tidy, condense, convert (this|these|it|that), turn (this|these|the|that) (into|to),
      turn (this|these|it|that) into (a|) (table|json|yaml|csv|markdown|bullets|bullet points|list|checklist)`,
    zh: `翻译 翻(成|一下|下) 译(成|为) 英文(版|怎么) 用(中|英)文 格式化 排(一下|下|个)(版|序) 排版 润色 改写
      缩(写成|成|短|到) 精简 总结 概括 摘要一下 转(成|为|换成|换为) 整理成
      (加|补|写)(上|点|个|一下|下|些|)(中文|英文|)注释 校对 (改|查|检查|看看有没有)(一下|下|)(错别字|语法|拼写) 语气
      口语化 (正式|客气|委婉|随意|简洁)(一点|点|些) 多少(行|字|个字) 几行 字数 提取出 顺一下 压成
      改(得|)(口语|正式|通顺|简洁) (做|列|排)成(表|清单|列表) 转(pdf|word|png|图片) 按…排(序|一下|下|列)
      (标|加|注)(上|)拼音`,
  },
  note: {
    en: `readme, changelog, release notes, todo list, (to|in|into) the (docs|doc|notes|todo|backlog), for later,
      pr (description|title), a (note|reminder|reply),
      (add|leave|drop|write|put) a (short|quick|brief|little|) (note|comment|todo|line|reminder|message|entry|sentence),
      fyi, just so you know, for your … (information|reference), heads up,
      (add|put|write|save) (it|that|this|those|them|these) (to|in|down),
      (create|make|open|file) (a|an|%) (task|ticket|issue|todo)`,
    verbs: `note, jot, remember, record, mention, write (that|this|it) down, reply, respond`,
    zh: `记(一下|下|到|住|录一下|录到|录下|进|在|上) 写(进|到|入) 补(到|进|一句|充到) 加(到|进|一句|一行) 备注
      更新(一下|下|)(文档|日志|记录) 日报 周报 待办 回(一句|复一下|个) 写(一|两|几)句 (起|取|想)(个|几个)(名|标题)
      整理(到|进) 追加到 跟(他|她|他们)说 记吧 写(一段|个|条)(回复|消息|请假条|备注)`,
  },
  build: {
    en: `implement, implementation, (i|we) (want|need|would like) (a|an|some), id like (a|an), support for, ability to,
      (be|being) able to, a way to, new feature, (users|user|people|admins) (can|should),
      it would be (nice|good|great|cool), id like, i (want|need) (it|them|users|people) to, (needs|need) to be able,
      (let|allow) (users|people|them|the user|admins|customers)`,
    verbs: `add, build, create, write, develop, generate, integrate, wire, hook up, set up, setup, support, extend,
      introduce, connect, automate, scaffold, configure, handle, ensure, allow, prevent, cache, parse, scrape, train,
      plot, persist, expose, draft, impl, dockerize, containerize, give me a, put together, come up with,
      turn (this|it) into, work on, make (a|an|me), execute (the|) (phase|plan),
      make … (work|configurable|optional|responsive|sortable|searchable|editable|collapsible|draggable|async|reusable|accessible|testable|resumable),
      draw up`,
    zh: `实现 实作 开发 搭(建|个|一个|一套|一下) (做|写|弄|搞|来|建|加|出|画|配|补)(一|)(个|份|套|版|篇|张)
      整一(个|份|套|版) (帮我|给我)整个 新增 增加 添加 加(上|入) 支持 接(入|上|一下|个) 对接 集成 整合 封装 编写 生成
      创建 构建 制作 扩展 引入 适配 兼容 配置一下 批量 定时 爬 抓取 训练 做(成|一下|下)
      (能不能|可不可以|能否|可以)(让|加|做|把|按|自动|给) (我|)(想|希望)(要|让|做|加|弄|搞|能) 要能 让(用户|它|他们)
      想(在|让|把|用) 自动(化|把|发|生成|同步|备份)`,
  },
  /** Verbs that nobody uses for a small edit. */
  construct: {
    verbs: `implement, develop, integrate, architect, design, debug, diagnose, investigate, troubleshoot, refactor,
      optimize, optimise, migrate, audit, prove`,
    zh: `搭建 排查 重构 实现 开发 设计 优化 调试 实作`,
  },
  feature: {
    en: `feature, endpoint, api, page, screen, component, form, dashboard, script, module, function, class, hook,
      middleware, command, cli, plugin, integration, webhook, pipeline, workflow, job, queue, cron, parser, crawler,
      bot, chart, report, query, schema, migration, login, auth, authentication, oauth, oauth2, sso, jwt, permission,
      pagination, search, filter, sorting, export, upload, notification, validation, caching, retry, rate limit,
      dark mode, i18n, drag and drop, undo, logic, state, session, fallback, checkout, payment, ci, dockerfile,
      responsive, animation, error handling`,
    zh: `接口 页面 组件 表单 看板 脚本 模块 函数 中间件 插件 命令行 流水线 工作流 流程 队列 爬虫 机器人 图表 报表 登录
      注册 鉴权 认证 权限 分页 搜索 筛选 过滤 排序 导入 导出 通知 提醒 校验 缓存 重试 限流 (暗黑|深色|夜间)模式 国际化
      多语言 拖拽 逻辑 状态 支付 订单 购物车 动画 弹窗 统计 评论 排行榜 公式 模型 机制 规则 策略 响应式 表结构 存档
      功能`,
  },
  tests: {
    en: `(add|write|create|need|missing|more) (a|an|some|the|) (unit|integration|e2e|regression|explicit|new|) test,
      tests for, test (coverage|cases|suite|plan), coverage, (unit|integration|e2e|property) test`,
    zh: `(写|补|加|补充|补上|增加|添加)(一下|下|个|点|些|一些|几个|上|)(单元|集成|回归|)(测试|单测|用例) 单元测试 单测
      测试用例 覆盖率 集成测试 压测`,
  },
  document: {
    en: `documentation, tutorial, guide, essay, article, blog post, proposal, spec, specification, prd, rfc, adr,
      runbook, postmortem, white paper, presentation, slides, slide deck, chapter, thesis, cover letter, lesson plan,
      business plan, literature review`,
    zh: `教程 指南 手册 论文 文章 报告 方案书 计划书 需求文档 设计文档 技术文档 接口文档 综述 ppt 教案 讲稿 演讲稿
      发言稿 简历 大纲 提纲 标书 合同 复盘 策划 剧本 小说 试卷 问卷 申请书 #字`,
  },
  fix: {
    en: `troubleshoot, diagnose, investigate, investigation, root cause, (figure|find|work) out, (look|dig) into,
      track down, get to the bottom, whats (wrong|going on|happening|causing), what (happened|went wrong|causes),
      merge conflict, conflict, bugfix, the cause, reproduce, (to|im|am|been) debug, backport,
      (find|spot|locate|hunt down) (the|a|any) (race|race condition|deadlock|leak|memory leak|bottleneck),
      (whats|what is) (draining|eating|hogging|blocking|killing|holding|slowing|leaking|breaking|making|keeping)`,
    verbs: `fix, repair, resolve, solve, sort (this|it|that) out, deal with, take care of, tackle, trace, bisect,
      rebase, debug, correct (the|this|it), address`,
    zh: `修复 修(一下|下|好|掉|正|一修|了|修) 解决 排查 调试 定位 诊断 查(查|清|明|出|原因|一查)
      (找|查|分析)(一下|下|出|找|到|)(原因|问题) 原因 根因 根源 处理(一下|下|掉) 怎么(回事|办|解决|修|处理|搞的)
      咋(回事|办|整) (什么|啥)(情况|问题|原因|毛病) 哪(里|儿)(有问题|错|不对|出) 问题(出|)在哪 冲突 复现 搞清楚 弄清楚
      (什么|啥|谁)(东西|)在(吃|耗|拖)`,
  },
  why: {
    en: `why, how come, how (can|could|does|did) (this|that|it) (happen|be)`,
    zh: `为什么 为啥 为何 怎么(会|就|还|又|没|不|这么|那么|都|是|变|老|总|一直|只|有|全|少|多|成)
      咋(就|还|又|没|不|这么|会) 凭什么`,
  },
  explain: {
    en: `explain, explanation, walk me through, help me understand, (want|trying|need) to understand,
      how (does|do|is|are) (the|this|it|these|that|our), how (it|this|that) works,
      what (would|will|) happens (if|when), what if, under the hood, implications, teach me, tell me about, overview,
      describe`,
    zh: `解释 讲(讲|一下|下|解|清楚) 说明(一下|下) 说说 介绍 原理 (怎么|如何)(工作|实现|运作|做到|运行|算|串|走|处理)的
      梳理 捋 理(一下|清|一理) 解读 看不懂 没看懂 不理解 会不会 会怎么样 会怎样 来龙去脉 科普`,
  },
  review: {
    en: `code review, pr review, analysis, feedback, sanity check, double check, (take|have) a look, edge case,
      regression, anything (wrong|missing|else), did (i|we|you) miss, review comments, pr comments,
      missed (anything|something)`,
    verbs: `review, check, recheck, re check, verify, analyze, analyse, examine, inspect, evaluate, assess, critique,
      research, explore, study, look (at|over|through|for), go (over|through), test, measure, benchmark, profile,
      triage, sweep, scan, estimate, calculate, compute, validate`,
    zh: `审查 审核一下 评审 审(一下|下|一遍) 检查 核对 核实 验证 分析 评估 调研 研究 评价 点评 把关 挑(挑|)(毛病|刺|错)
      过一遍 (帮我|你|帮忙)(看看|看下|看一下|瞅瞅|查一下|查下) 有(没有|什么|啥|无)(问题|坑|风险|遗漏|隐患|毛病)
      边界(情况|条件) 遗漏 意见 反馈 预测 估算 拟合 回归 清洗 求解 计算 估一下 看(看|一下|下)有没有 验证(一下|下)
      压(一下|下) 测(一下|下|试一下)`,
  },
  weigh: {
    en: `compare, comparison, versus, vs, pros and cons, trade off, tradeoff, what do you (think|suggest|recommend),
      (your|any) (thoughts|opinion|take|ideas|suggestions), do you think, should (we|i), would it (be|make),
      is it (worth|possible|better|safe|a good idea), alternative, recommend, suggest, discuss, brainstorm,
      how (hard|difficult), i wonder, wondering, feasible, what about, how about, ideas for, overkill, worth it,
      good idea, (what are|any|other|my|our) options, how should (i|we),
      (best|better|right|cleaner|simpler) (way|approach|option|practice|choice), what do you make of,
      (which|what) (is|would be|one is) (the|) (better|best), which would you`,
    zh: `对比 比较(一下|下) 比(一下|一比) 优(缺点|劣) 利弊 权衡 取舍 选型
      哪(个|种|一个|一种)(更|比较|)(好|合适|适合|划算|靠谱) (选|用)哪(个|种) 怎么选 你(觉得|认为|怎么看|建议)
      (有什么|有啥|给点|给些|给个)(建议|想法|思路|办法|好办法) 值(得|不值) 该不该 有(没有|)必要 讨论 探讨 头脑风暴
      可行性 更好的 有(没有|)办法 推荐 优先级 有(啥|什么)影响 划算 靠不靠谱`,
  },
  /** Thinking aloud together, a step at a time. */
  discuss: {
    en: `discuss, discussion, brainstorm, talk (it|this|) through, interview me, ask me`,
    zh: `讨论 探讨 头脑风暴 聊聊 商量`,
  },
  design: {
    en: `architecture, architectural, redesign, rearchitect, re architect, rethink, roadmap, system design, data model,
      a (design|plan), (come up with|propose|need|want) a strategy, how should we (design|structure|architect)`,
    verbs: `design, architect, plan, propose, devise, spec out, map out, figure out how, model (the|a|our|this)`,
    zh: `设计 架构 规划 (出|给|做|定|写|想|拿)(个|一个|一份|一套|套|份|出|我个|我一个)(方案|计划)
      (技术|整体|完整|迁移|改造|解决|实施)方案 路线图 建模 (怎么|如何)(保证|做到|设计|规划|拆|组织|避免|确保) 体系
      怎么(划|分|布) 想个(办法|方案) 理(顺|清楚) 重新(划|理|想|弄) (怎么|如何)防`,
  },
  refactor: {
    en: `refactor, refactored, restructure, rework, decouple, modularize, duplication, duplicated, technical debt,
      tech debt, optimize, optimise, optimization, speed (it|this|) up, faster`,
    verbs: `extract, split, break (up|out|down), consolidate, unify, simplify, clean up, cleanup, reorganize,
      reorganise, improve, abstract, generalize, deduplicate, reduce, factor, pull out, tune, harden`,
    zh: `重构 抽(出|成|取|离|象|到|一个) 拆(分|成|开|出|一下|掉) 解耦 复用 简化 优化 改进 改善 完善 提速 加速 提(升|高)
      降低 整理(一下|下) 模块化 组件化 重复代码 技术债 屎山 太乱 美化`,
  },
  migrate: {
    en: `migrate, rewrite, re write, reimplement, overhaul, revamp, modernize, modernise, replatform, cut over,
      cutover, (move|moving|get) (us|everything|it all|) (off|away from), (port|porting) (it|this|the|our|everything),
      rip out, legacy, monolith`,
    verbs: `upgrade, convert (the|our|all|everything), switch (from|the|our|us)`,
    zh: `迁(移|到|过去|走|出) 重写 重新(设计|实现|写|规划|架构|做) 改造 移植 搬(到|迁|过去) 升(级|到) 推倒 大改
      换(框架|引擎|数据库|技术栈) (整体|全部|整个|全都|全)(换|改|切|搬|转) 老(系统|项目|代码) 旧系统 遗留 祖传 单体
      分库 分表 上云 并成 推倒重来 私有化`,
  },
  destroy: {
    en: `drop, truncate, wipe, purge, delete, erase, destroy, nuke, overwrite, force push, push force, reset hard,
      rm rf, rewrite (the|git|) history, revoke, rotate, decommission, tear down, terminate, remove, alter, backfill,
      flush, flushall, prune, clear (out|), shut down, (run|apply) (the|this|) migration, reformat the, restore, rm,
      kill, reset, empty, restart, migrate, update all`,
    zh: `删 删(掉|了|除|库) 清(空|掉|除|理|了) 抹掉 销毁 覆盖 强推 强制(推|覆盖) 重置 格式化 吊销 轮换 下掉 干掉 注销
      释放 批量(改|更新|修改) 回滚 (执行|跑)(一下|下|)迁移 改表 刷数据 清 关掉 停掉 drop truncate`,
  },
  live: {
    en: `prod, production, live (database|db|server|site|data|system|cluster|environment|table|bucket|traffic),
      (customer|user|real|billing|patient) (data|records|accounts),
      (all|every) (the|) (users|customers|accounts|backups|tenants), backups,
      (the|primary|main|master) (database|db|cluster), (to|on|over) (main|master), no backup, irreversible,
      permanently, (signing|api|encryption|root) keys, bucket, on the primary, customer … (bucket|table|files),
      live (one|site|box|instance), (main|master|remote) branch`,
    zh: `生产 线上 正式(环境|库|服|站|数据) 现网 主库 (用户|客户|真实|订单|交易|会员)(数据|表|记录) 没(有|)备份
      不可(逆|恢复) 永久 主分支 数据库 集群 数据盘 存储桶 密钥 (所有|全部)(的|)(用户|客户|账号|备份|数据)
      远(程|端)(分支|仓库)`,
  },
} satisfies Record<string, Entry>

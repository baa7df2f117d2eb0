import type { Entry } from './entry.ts'

/** Symptoms, breadth and subjects that make work hard. */
export const difficulty = {
  fault: {
    en: `bug, buggy, error, errored, exception, crash, crashed, fail, failed, failure, broke, broken, break, wrong, incorrect, incorrectly, invalid, glitch, problem, an issue, issues with, panic, segfault, throws, hang, hung, freeze, frozen, froze, stuck, dies, died, timeout, times out, timed out, blank, garbled, flicker, jitter, stutter, overlap, overflow, misaligned, cut off, clipped,
      disappear, disappeared, vanish, vanished, is gone, are gone, (is|are|went|goes) missing, is empty, undefined, nan, (does|do|did|is) nothing, nothing (happens|happened|shows|appears|loads), no (response|output|results|sound|data), stopped (working|), no longer (works|),
      (doesnt|does not|dont|do not|didnt|did not|wont|will not|isnt|is not|arent|are not|not|never|cant|cannot|can not|couldnt) (work|load|show|open|start|save|update|render|run|compile|build|connect|respond|appear|fire|match|display|pass|scroll|close|return|trigger|find|log in|login|add up|finish|arrive),
      i (dont|do not|cant|cannot) see, unable to, off by, out of (sync|order), twice, duplicates, spins, rejected, denied, refused, not found, stack trace, traceback, mismatch, stale, infinite loop, blows up, weird, strange, odd, unexpected, unexpectedly, falls through, goes through, wrongly, is red, complains`,
    zh: `报错 出错 错误 异常 崩 闪退 失败 故障 毛病 (有|出|有点|有个|有些)问题 坏了 挂(了|掉) 宕机 卡(住|死|在|了|着) 死机 死循环 白屏 黑屏 花屏 蓝屏 空白 乱码 超时 转圈 没(有|)(反应|响应|声音|显示|数据|生效|效果|出来|更新|保存|收到|触发|对齐|动静|变|了) 无(响应|反应|法) 失(效|灵) 不(生效|显示|工作|更新|刷新|响应|触发|正常|一致|准|见了|动了|能用|亮|响|转|走|同步|匹配|收敛|出声|跳转|兼容|通过|认|灵)
      不了 不开 不上 不去 不到 不出 不动 不住 不进 不起来 不过去 不下来 不掉 不全 不清 不通 不回 不齐 不着 对不上 消失 丢(了|失|掉) 漏(了|掉|算|发) 错(位|乱|行) 乱(了|跳|掉|套|跑|飞) 重叠 (遮|挡|盖)住 溢出 超出 截断 变形 拉伸 抖 闪(烁|一下|屏) 穿(过|模|墙|透) 卡进 掉(下去|出|线|进) 飞(出|了|走) 弹(回|出去) 跳(回|到了) 漂移 (歪|偏|反|糊|串|断|炸|黑|白|空|爆)了
      重复(了|扣|发|提交|出现|执行|插入) (两|好几)(次|遍|条|份) (多|少|差)(了|出|算|扣) 负(数|的) 是空的 为空 全是 变成了 被(拒|踢|打回|覆盖|清|吞|截) 拒绝 奇怪 怪怪的 诡异 不对劲 自己(就|会|)(关|退|跳|动|变|断|停|重启) 退出了 飘红 标红了 警告`,
  },
  /** Sets what happens against what should. */
  surprise: {
    en: `even (though|when|after|if|with), although, but (it|the|when|now|i|not|only|then|nothing), yet, supposed to, expected, used to, anymore, any more, suddenly, somehow, for some reason, instead, keeps, whenever, every time, as soon as, (after|when) (i|you|we|the|a), ever since, since (the|we|i), shouldnt, i noticed, seems (to|like), (says|shows|returns|gives) `,
    zh: `明明 却 居然 竟然 反而 但是 可是 结果 按理 本来 应该是 原来是好的 (之前|以前|昨天|上周|原来)(还|是|都)(好|正常|能|可以) 突然 忽然 一直 老是 总是 每次 就会 会(被|把|变|跳|卡|掉|多|少|先|从|自己) 的时候 (之|以)后 一(点|按|开|刷新|打开|切|进|到|滚|拖) 发现 好像 感觉 (用户|客户|玩家|同事|测试|运营|有人)(说|反馈|反映|投诉) 只(有|剩|能|显示|出)`,
  },
  elusive: {
    en: `intermittent, intermittently, flaky, flakey, flake, flakiness, sporadic, sporadically, occasionally, occasional, randomly, at random, random (crashes|failures|times|hangs), sometimes, (every|) now and (then|again), (every|) once in a while, every so often, from time to time, rarely, nondeterministic, non deterministic, heisenbug,
      (one|once|#) (run|time|request|) (in|out of) (every|) (#|ten|twenty|fifty|five|a hundred|a thousand), (once|twice) (a|every) (day|week|month|night|few), every (few|couple of) (days|hours|weeks|runs), (cant|cannot|can not|unable to|hard to|couldnt|never) (reproduce|repro), no (pattern|repro), (only|never) (in|on|under) (prod|production|ci|load), never locally, (fine|works|passes) locally, on my machine,
      after (a few|several|#|some|about #|a couple of) (hours|days|weeks), under (heavy|high|peak|) load, (a|) different (one|test|place|step|) (each|every) time, (some|a few|a handful) (of|of the|of our|) (users|customers|requests|nodes), goes away when`,
    zh: `偶(发|尔|现|然) 间歇 时不时 有(时|时候|几率|概率|机会|一定概率) 时(好时坏|有时无|灵时不灵|快时慢|对时错) 随机(出现|失败|崩|挂|报|丢|断|卡|地) 概率性 (小|低)概率 不定(时|期) 不(稳定|固定) 没(有|啥|什么|)规律 (毫无|找不到|看不出)规律 (无法|难以|很难|不能|不好|没法)(复现|重现) (复现|重现)不(了|出) 隔三差五 (每|)隔(几|一两|两三|一段|个把|十几) 每(过|隔)一 三天两头 冷不丁 动不动 莫名 无缘无故 玄学 灵异
      (次|回|局|单|笔|台|条|个|天|把)(里|中|)(总|就|会|大概|能|)(有|出|挂|错|失败|丢|崩)(那么|个|)(一|两|几|一两|两三|三五|#)(次|回|局|单|笔|台|把) 总有(几|一|那么|些|两|三|人) (千|万|百)分之 (个别|少数|极少数|部分|一小部分)(用户|机器|请求|订单|设备|客户|手机|玩家|节点) 本地(没事|正常|好的|没问题|是好的|怎么|从来|都是|一切) 只(在|有)(线上|生产|真机|高峰|客户) (跑|运行|用|开|挂)(了|上|个|)(几|一两|两三|#|一|两|三|十几|半)(天|小时|个小时|周) (跑|用|时间)(久|长|一长)了 时间一长 每次(都|)不(一样|同|是同) (重启|重跑|刷新|重试)(一下|后|)(就|又)(好|正常|过|恢复) 自己(又|就)(好|恢复) 一(加|打)(日志|断点)`,
  },
  /** The easy explanations are used up. */
  stumped: {
    en: `no (idea|clue) (why|what|where|how), (cant|cannot|couldnt) (figure|work out|find|explain|tell), (nobody|no one) (knows|can|understands), (already|ive|weve|have) (tried|checked|ruled), ruled out, tried everything, nothing in the logs, logs (show nothing|are clean|look fine|look normal), no errors, for (days|weeks|months|hours), (looks|look|seems|is|are) (all|) (normal|idle|healthy), at a loss, stumped, mystery, mysterious, silently, out of ideas, (dont|do not) know (why|where|how)`,
    zh: `(查|找|看|想)不(出|到)(来|)(原因|问题|为什么|哪|头绪) (查|想|看)不出 (不知道|不清楚|搞不懂|不确定|说不清)(为什么|为啥|哪|是哪|什么原因|原因|从哪|怎么|咋) 没(有|)(头绪|思路) 毫无头绪 无从下手 (查|找|折腾|搞|调|排查|卡|看|想)了(好几|几|两|三|一|半|好|很|#)(天|周|久|个月|星期|晚|下午|整天|礼拜|个星期) 都(试|查|排除|看|换|检查)(过|了) (试|查|换|排除)过 排除了 日志(里|)(也|都|)(没|啥|什么|看不|正常|干净) (没有|没|不|无)(任何|)(报错|异常) (监控|指标|看着|看起来|cpu|内存|负载)(也|都|也都|)(正常|不高|很闲|没问题) 没人(知道|懂|敢|说得清|能) 谁(也|都)(不|说不|没) 老大难 悄悄 静默 百思不得`,
  },
  concurrency: {
    en: `race (condition|), racy, deadlock, deadlocked, livelock, concurrency, concurrent, concurrently, contention, thread (safe|safety|), multithreaded, mutex, lock free, wait free, atomic, atomically, memory (ordering|model|barrier), (at|) the same time, simultaneously, simultaneous, distributed, consensus, raft, paxos, split brain, replication, replica, failover, leader election,
      exactly once, idempotent, idempotency, (eventual|strong) consistency, consistency, linearizable, isolation level, sharding, shard, crdt, (two|multiple|several) (workers|threads|processes|nodes|instances|clients|writers|devices|people|users), multi (region|tenant|master), offline (first|sync|edits), real time, realtime, collaborative, conflict resolution`,
    zh: `并发 竞(态|争) 死锁 (多|)线程 协程 加锁 无锁 锁(竞争|等待) 原子 内存(序|屏障) 同时 同一(时间|时刻|秒|瞬间) 分布式 一致性 共识 脑裂 主从 主备 副本 选主 故障(转移|切换) 幂等 事务 分片 多(活|机房|租户|实例|节点|进程|端|设备|人|副本) 异地 容灾 高可用 超(卖|发|扣) 秒杀 抢(购|单|票|到|同) (两|几|多)(个人|台|边|个用户|个进程|个实例|个请求) 离线 断网 没网 弱网 实时 协(同|作) 联机 (帧|状态|双向|数据)同步 乱序 (人|量|请求|用户)一(多|大|上来) 高峰 大促 串(号|数据|单)`,
  },
  performance: {
    en: `slow, slower, slowly, slowdown, sluggish, laggy, lag, latency, p99, p95, throughput, performance, perf, bottleneck, cpu, fps, frame (rate|drops), takes (forever|ages|#), spike, qps, rps, scale, scalability, high load, gc`,
    zh: `慢 卡顿 (很|太|好|特别|有点|巨|非常|就|变)卡 延迟 耗时 吞吐 性能 瓶颈 掉帧 帧(率|数) 飙 (打|占|跑|吃)满 (扛|撑|顶)(不住|得住|住) 要(等|跑)(好久|半天|很久|#) 毛刺 积压 堆积 发烫 耗电 (压|降|缩短|控制)(到|在)#`,
  },
  /** Resources that run away, or data that goes bad. */
  decay: {
    en: `leak, leaked, oom, oomkilled, out of memory, memory (usage|keeps|grows|climbs|creeps), keeps (growing|climbing|rising), (grows|climbs|creeps) (until|up), slower and slower, over time, corrupt, corrupted, corruption, data loss, (lose|loses|lost|drops|dropped) (data|messages|items|writes|orders|events|updates|records), (charged|billed|processed) twice, double (charged|charge|spend|booked), use after free, drift, diverge, desync, (someone elses|another users|other users|other peoples), outage, incident`,
    zh: `(内存|连接|句柄|资源|显存|协程)(泄漏|泄露|溢出|一直|不断|持续|慢慢|越|暴涨|涨|耗尽|爆) 泄漏 越来越(慢|卡|大|高|多) 越(跑|用|玩|积)越 只(涨|增|升)不 (一直|不断|持续|慢慢|一路)(涨|增长|上涨|往上|升高) 数据(丢|损坏|错乱|不一致|对不上|被覆盖) 丢(数据|单|消息|包|钱|记录|字) 损坏 重复扣 扣了(两|#)次 (账|库存|金额|余额|对账)(总是|老是|总|)(对不上|不平|不对|差) 差(了|)几(分|毛|块) (看到|看见|收到|登进|变成|显示|拿到)(了|的是|)(别人|其他人|别的用户|其他用户|另一个人|别家) 野指针 踩内存 雪崩 事故 发散 被(系统|)杀`,
  },
  security: {
    en: `security, secure, vulnerability, vulnerable, exploit, attack, attacker, injection, xss, csrf, ssrf, rce, cve, privilege escalation, threat model, pentest, hacked, breach, breached, compromised, malware, bypass, encryption, encrypted, cryptographic, crypto, sandbox, untrusted, gdpr, hipaa, pci, compliance, forge, tamper`,
    zh: `安全 漏洞 攻击 注入 越权 提权 渗透 入侵 被(黑|盗|刷|薅|拖库|人改|挖矿) 黑客 木马 挖矿 后门 勒索 泄露 绕过 加密 明文 沙箱 合规 等保 伪造 篡改 作弊 外挂 风控 薅羊毛 钻空子 盗刷 隐私`,
  },
  audit: {
    en: `audit, (security|full|complete|comprehensive|thorough|deep) (review|check|analysis|pass), (find|list) (all|every) (the|) (bug|vulnerability|flaw|hole|problem|way), line by line, production ready, before (we|the) (launch|release|go live|ship)`,
    zh: `审计 (全面|完整|系统|整体|全量|系统性)(地|的|)(检查|审查|排查|梳理|体检|评估|分析|审|查|过) 盘点 逐(行|个|条|一)(检查|审|查|核|过|排查) (所有|全部|一切)(的|可能的|潜在的|)(漏洞|隐患|风险|问题|坑) 上线(之|)前 (都|全)(查|过|审|翻|捋|筛|对)(一遍|一下) 体检 摸底`,
  },
  theory: {
    en: `prove, proof, theorem, lemma, conjecture, derive, derivation, counterexample, np (hard|complete), (lower|upper|tight) bound, asymptotic, amortized, convergence, converges, invariant, formally, formal verification, tla, optimal, optimality, undecidable, if and only if, show that, closed form, olympiad, polynomial time, correctness, soundness`,
    zh: `证明 求证 (严格|帮我|怎么|试)证 证(一下|下|出) 定理 引理 猜想 推导 反例 (上|下)界 渐近 均摊 收敛 不变(式|量) 形式化 最优(解|性|的|策略|) 当且仅当 充要 充分必要 通项 闭式 解析解 竞赛 奥(数|赛) 压轴 正确性 对(任意|所有|一切) 是否存在 无穷多 求所有 恒成立 唯一性 存在性 论证`,
  },
  algorithm: {
    en: `algorithm, complexity, dynamic programming, solver, heuristic, scheduling, scheduler, constraint, optimization problem, pathfinding, graph, allocator, garbage collector, type (inference|checker|system), simd, cuda, kernel, numerical, simulation, bytecode, jit, protocol, state machine, b tree, log n, minimize, maximize, reverse engineer, bayesian, causal`,
    zh: `算法 复杂度 动态规划 求解器 启发式 调度 排(班|课|产|程) 约束 寻路 路径规划 图论 线段树 网络流 分配器 垃圾回收 类型(推导|系统|推断) 内核 数值 仿真 模拟 字节码 协议 状态机 最(短|少|小化|大化|省) 逆向 反编译 贝叶斯 因果 内生性 方程 时限 撮合 数据范围 有限元 装箱`,
  },
  /** A whole product. */
  system: {
    en: `(a|an|own|new|full|complete|whole) (web|mobile|desktop|ios|android|saas|multiplayer|full stack|) (app|application|platform|system|product|game|website|service|framework), platform, marketplace, saas, crm, erp, cms, mvp, clone of, e commerce, ecommerce, online (store|shop), social network, compiler, interpreter, (game|search|storage|rules|query|physics|matching|sync|workflow|rendering|recommendation|database) engine, programming language, emulator, virtual machine, microservices, (booking|billing|inventory|payment|management|ticketing|trading|reservation|plugin|permission) system, data (warehouse|lake), key value store, infrastructure, full stack, admin (panel|console|portal), portal`,
    zh: `系统 平台 商城 电商 网站 小程序 应用 软件 app 游戏 中台 后台 管理端 (用户|商家|司机|骑手|老师|学生|家长|客户|手机|电脑)端 门户 社区 论坛 编译器 解释器 引擎 框架 编程语言 模拟器 虚拟机 微服务 数(据|)仓(库|) 网关 进销存 一(整|)套 整套 全套 全栈 产品 (类似|像|仿)(淘宝|美团|微信|抖音|知乎|小红书|滴滴|飞书|闲鱼|钉钉) 那样的 知识库`,
  },
  scratch: {
    en: `from (scratch|the ground up|zero|nothing), end to end, top to bottom, greenfield, (my|our) own, front (end|) and back (end|), frontend and backend, soup to nuts`,
    zh: `从(零|头|#到#|无到有) 端到端 全(链路|流程) 前后端 前端(和|加|)后端 自研 自己(写|实现|造|做|搭)(一|个) 手(写|撸|搓) 一条龙 从头到尾 完整的 不(用|依赖|借助)(现成|第三方|任何)`,
  },
  wide: {
    en: `(whole|entire|full) (repo|repository|project|codebase|code base|app|application|system|platform|backend|frontend|stack|site|service|product|thing|monorepo|suite|library|api|pipeline|company|org|layer), (across|throughout) (the|all|our|every), codebase, code base, monorepo, (project|repo|system|company|codebase|org) wide,
      (all|every) (of|) (the|our|my|) (#|) (service|module|endpoint|package|repo|microservice|screen|page|component|table|route|caller|call site|team|tenant), (dozens|hundreds|thousands) of, every single, everything`,
    zh: `整个 全(站|项目|仓库|公司|局|平台|系统|库|校|厂|集团|书|量|面|盘) 整体 (所有|全部|每个|各个|每一个|各)(的|)(服务|模块|接口|页面|组件|表|仓库|项目|系统|部门|业务|门店|代码|功能|子系统|端|环节) 代码库 跨(服务|模块|部门|系统|库|平台|团队) 到处 散落 各写各的 各(搞|做|用|有)各的 上下游 牵(扯|涉|一发) 统一`,
  },
  scale: {
    en: `million, billion, terabyte, petabyte, tb, # (services|microservices|repos|tables|modules|packages|endpoints|nodes|servers|tenants|screens|components|regions|stores|warehouses), (ten|twelve|twenty|thirty|forty|fifty|sixty|eighty|hundred) (services|repos|tables|modules|packages|endpoints|files|screens), # (lines|loc) of, # years, (years|decade) old, per second`,
    zh: `(几|上|数|好几|两|三|四|五|六|七|八|九|二)(十|百|千)(多|来|几|余|)(个|张|台|万|家|套|处|种|人|门|辆|页|份|位) 十(几|多|来)(个|张|台|万|家|套|年|种) (百|千|十|几|上|#|两|三|五|八)万 亿 #(多|)(个|张|台|家|套)(服务|微服务|表|模块|仓库|接口|页面|节点|机器|门店|系统|文件) 海量 每秒 日活 (十|八|七|六|五|多)年(的|前|了)`,
  },
  stakes: {
    en: `(without|no|zero) (any|) (downtime|data loss|losing|breaking|interruption|outage), (cant|cannot|must not|can never|must never|cant afford to) (lose|break|go down|be wrong|fail|drop|afford), backward compatible, backwards compatible, (backward|backwards) compatibility, guarantee, mission critical, high stakes, real money, ledger, (must|has to|have to) (stay|keep|remain|survive|be identical|be exact), rollback plan, long term, sla`,
    zh: `(不能|不许|不准|不可以|不允许|绝不能|不得|别|不要)(停|丢|错|出错|断|中断|影响|挂|少|多|漏|重|乱|超|撞|冲突|出事|有误|算错|泄) 不停(机|服|业) 零(停机|丢失|误差) 无(感|缝|损) 平滑 (一分|一条|一个|一笔|一点|一秒)(钱|)(都|也|)不 万无一失 保证 确保 向(后|下)兼容 灰度 回滚方案 资金 真金白银 出(了|)事 要命 赔 照常 经得起 不(丢|重不漏) 随时(能|可以)(回|切|退) 也(得|要)(能|对)`,
  },
  requirement: {
    en: `must, (needs|has|have) to, should (also|not|never|always|only), make sure, requirements, acceptance criteria, including, as well as, plus, unless, otherwise, depending on, based on, so that, each, per, if`,
    zh: `必须 要求 需求 还(要|得|能|需要) (也|都|得)(要|得|能) 包括 包含 以及 并且 而且 同时(要|还) 此外 最好 如果 否则 根据 按照 分别 每个 不同 既要 又要 考虑 涉及 覆盖到`,
  },
} satisfies Record<string, Entry>

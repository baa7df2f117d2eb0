import type { Entry } from './entry.ts'

/** Breadth, subjects and demands that make work hard. */
export const difficulty = {
  concurrency: {
    en: `race (condition|), racy, deadlock, deadlocked, livelock, concurrency, concurrent, concurrently, contention,
      thread (safe|safety), multithreaded, multi threaded, mutex, lock free, wait free, atomic, atomically,
      memory (ordering|model|barrier), at the same time, simultaneously, simultaneous, distributed, consensus, raft,
      paxos, split brain, replication, replica, failover, leader election, exactly once, idempotent, idempotency,
      (eventual|strong) consistency, consistency, linearizable, isolation level, sharding, shard, crdt,
      (%|multiple) (workers|threads|processes|nodes|instances|clients|writers|devices|cores),
      multi (region|tenant|master), offline (first|sync|edits), works offline, real time, realtime, collaborative,
      conflict resolution, multiplayer`,
    zh: `并发 竞(态|争) 死锁 (多|)线程 协程 加锁 无锁 锁(竞争|等待) 原子 内存(序|屏障) 同一(时间|时刻|秒|瞬间) 分布式
      一致性 共识 脑裂 主从 主备 副本 选主 故障(转移|切换) 幂等 事务 分片
      多(活|机房|租户|实例|节点|进程|端|设备|人|副本|卡|机) 异地 容灾 高可用 超(卖|发|扣) 秒杀 抢(购|单|票|到|同)
      断(了|)网 没(网|信号) 弱网 实时 协(同|作) 联机 (帧|状态|双向|数据)同步 乱序 (人|量|请求|用户)一(多|大|上来) 高峰
      大促 串(号|数据|单) %(个|台)(用户|进程|实例|请求|手机|设备|机房|节点|核|机器) 离线(也|时|编辑|同步|优先)
      同时(点|改|写|下单|提交|抢|在线|编辑|操作|请求|跑|用) %(个|)人…(一起|同时) 不重不漏`,
  },
  performance: {
    en: `slow, slower, slowly, slowdown, sluggish, laggy, lag, latency, p99, p95, throughput, performance, perf,
      bottleneck, cpu, fps, frame (rate|drops), (takes|took) (forever|ages|%), spike, qps, rps, scale, scalability,
      high load, gc, n # queries`,
    zh: `慢 卡顿 (很|太|好|特别|有点|巨|非常|就|变)卡 延迟 耗时 吞吐 性能 瓶颈 掉帧 帧(率|数) 飙 (打|占|跑|吃)(满|光)
      (扛|撑|顶)(不住|得住|住|不下) 要(等|跑|)(好久|半天|很久) (要|等|跑了|要等|要跑)%(秒|分钟|小时|个小时) 毛刺 积压
      堆积 发烫 耗电 (压|降|缩短|控制)(到|在)% %(毫秒|秒)(以|之|)内`,
  },
  security: {
    en: `security, secure, vulnerability, vulnerable, exploit, attack, attacker, injection, xss, csrf, ssrf, rce, cve,
      privilege escalation, threat model, pentest, hacked, breach, breached, compromised, malware, malicious, hostile,
      bypass, encryption, encrypted, cryptographic, crypto, plaintext, sandbox, untrusted, gdpr, hipaa, pci,
      compliance, tamper, threat`,
    zh: `安全 漏洞 注入 越权 提权 渗透 入侵 被(黑|盗|刷|薅|拖库|挖矿) 黑客 坏人 恶意 木马 挖矿 后门 勒索 泄露 绕过 破解
      加密 明文 私钥 敏感 沙箱 合规 等保 伪造 篡改 作弊 外挂 风控 薅羊毛 钻空子 盗刷 隐私 (被|遭|防|网络|重放)攻击
      攻击(者|面) 威胁模型 冒充 不(花|付)钱 白嫖 防(重放|刷|爬|盗) 重放 防…攻击`,
  },
  audit: {
    en: `audit, (find|list) (all|every) (the|) (bug|vulnerability|flaw|hole|problem|way), line by line,
      production (ready|grade), (validate|check|review|verify) (everything|every thing),
      (review|go through|go over|analyse|analyze) (the|this|our) (whole|entire),
      (security|full|complete|comprehensive|thorough) (review|check|analysis|pass)`,
    zh: `审计 (全面|完整|系统|整体|全量|系统性)(地|的|)(检查|审查|排查|梳理|体检|评估|分析|审|查|过)
      逐(行|个|条|一)(检查|审|查|核|过|排查) (所有|全部|一切)(的|可能的|潜在的|)(漏洞|隐患|风险|问题|坑)
      (都|全)(给我|帮我|)(查|过|审|翻|捋|筛|想|摸|盘|确认)(一遍|一下) (都|全)(给我|帮我|)(找|翻|揪|挖|理)出来 体检
      摸底 里里外外 前前后后 从(里|前|上)到(外|后|下) 通读 从头(读|看|查|过) 所有可能`,
  },
  theory: {
    en: `prove, proof, theorem, lemma, conjecture, derive, derivation, counterexample, np (hard|complete),
      (lower|upper|tight) bound, asymptotic, amortized, convergence, converges, invariant, formally,
      formal verification, optimality, undecidable, if and only if, show that, closed form, olympiad, polynomial time,
      soundness, isomorphic, (is|provably) optimal, show … (optimal|converges|terminates|holds)`,
    zh: `证明 求证 (严格|帮我|怎么|试|会)证 证(一下|下|出) 严格(说明|论证) 定理 引理 猜想 推导 反例 (上|下)界 渐近 均摊
      收敛 不变(式|量) 形式化 最优(解|性|的|策略|) 当且仅当 充要 充分必要 通项 闭式 解析解 竞赛 奥(数|赛) 压轴 正确性
      对(任意|所有|一切) 是否存在 无穷多 求所有 (恒|还|都|仍)成立 唯一性 存在性 论证 必(胜|败) 稳赢 任意(n|%) n个
      正整数 (是否|是不是|为什么)…(一定|总能|都能|总有|必然)`,
  },
  algorithm: {
    en: `algorithm, complexity, dynamic programming, solver, heuristic, scheduling, scheduler, constraint,
      optimization problem, pathfinding, allocator, garbage collector, type (inference|checker|system), simd, cuda,
      kernel, numerical, simulation, bytecode, jit, protocol, state machine, b tree, log n, minimize, maximize,
      reverse engineer, bayesian, causal`,
    zh: `算法 复杂度 动态规划 贪心 求解器 启发式 调度 排(班|课|产|程) 约束 寻路 路径规划 图论 线段树 网络流 分配器
      垃圾回收 类型(推导|系统|推断) 内核 数值 仿真 模拟 字节码 协议 状态机 最(短|少|小化|大化|省|公平|划算) 逆向
      反编译 贝叶斯 因果 内生性 归因 方程 时限 撮合 数据范围 有限元 装箱`,
  },
  /** A whole product. */
  system: {
    en: `(a|an|own|new|full|complete|whole) (web|mobile|desktop|ios|android|saas|multiplayer|full stack|) (app|application|platform|system|product|game|website|service|framework),
      platform, marketplace, saas, crm, erp, cms, mvp, clone of, e commerce, ecommerce, online (store|shop),
      social network, compiler, interpreter,
      (game|search|storage|rules|query|physics|matching|sync|workflow|rendering|recommendation|database) engine,
      programming language, emulator, virtual machine, microservices,
      (booking|billing|inventory|payment|management|ticketing|trading|reservation|plugin|permission) system,
      data (warehouse|lake), key value store, infrastructure, full stack, admin (panel|console|portal), portal,
      a … (system|platform|application), (full|whole|complete) … stack, a … language`,
    zh: `系统 平台 商城 电商 网站 小程序 应用 软件 app 游戏 中台 后台
      (管理|用户|商家|司机|骑手|老师|学生|家长|客户|手机|电脑)端 门户 社区 论坛 编译器 解释器 引擎 框架
      (编程|脚本|门)语言 模拟器 虚拟机 微服务 数(据|)仓(库|) 网关 进销存 一(整|)套 整套 全套 全栈 产品 仿(照|一个|个)
      (类似|像|个)…那(样|种) 知识库 (鸿蒙|安卓|ios|桌面|网页)版`,
  },
  scratch: {
    en: `from (scratch|the ground up|zero|nothing), end to end, top to bottom, greenfield, (my|our) own,
      front (end|) and back (end|), frontend and backend`,
    zh: `从(零|头|#到#|无到有|根上) 端到端 全(链路|流程) 前后端 前端(和|加|)后端 自研 自己(写|实现|造|做|搭|弄)(一|个)
      (想|要)自己(做|写|搭) 手(写|撸|搓) 一条龙 从头到尾 完整的 不(用|依赖|借助)(现成|第三方|任何)
      (啥|什么|一个)都(还|)没有`,
  },
  wide: {
    en: `(across|throughout) (the|all|our|every), monorepo, (project|repo|system|company|codebase|org) wide,
      (all|every) (of|) (the|our|my|) (%|) (service|module|endpoint|package|repo|microservice|screen|page|component|table|route|caller|call site|team|tenant),
      (dozens|hundreds|thousands) of, every single,
      (rewrite|migrate|convert|redo|refactor|move|port|change) everything, all over the (place|code|codebase), whole,
      entire, full (repo|repository|project|codebase|code base|app|application|system|platform|stack)`,
    zh: `整个 整体 全(站|项目|仓库|公司|局|平台|系统|库|校|厂|集团|书|量|面|盘|国)
      (所有|全部|每个|各个|每一个|各)(的|)(服务|模块|接口|页面|组件|表|仓库|项目|系统|部门|业务|门店|代码|功能|子系统|端|环节|东西)
      代码库 跨(服务|模块|部门|系统|库|平台|团队) 到处 哪哪都 散(落|在) 各(写|搞|做|用|有|算|管)(各的|一套|了一套)
      上下游 牵(扯|涉|一发|着) (合|并|收)成一(套|份) 互相(调|引用|依赖)
      %(个|套|条)(系统|服务|产品线|仓库|项目|部门|平台)`,
  },
  scale: {
    en: `million, billion, terabyte, petabyte, tb,
      % (services|microservices|repos|tables|modules|packages|endpoints|nodes|servers|tenants|screens|components|regions|stores|warehouses|queries),
      # (lines|loc) of, (years|decade) old, per second, % years of`,
    zh: `(%|上|数|)(十|百|千)(多|来|几|余|)(个|张|台|家|套|处|种|人|门|辆|页|份|位|块) 亿 海量 每秒 日活
      (十|八|七|六|五|多)年(的|前|了) (十|百|千)(多|来|)万 万(行|条|人|用户|单|个|台|份|辆|字|并发) 千行 (十|百)倍
      #(个|张|台|家|套)(服务|微服务|表|模块|仓库|接口|页面|节点|机器|门店|系统)`,
  },
  stakes: {
    en: `(without|no|zero) (any|) (downtime|data loss|losing|breaking|interruption|outage),
      without taking … (down|offline),
      (cant|cannot|must not|can never|must never|cant afford to) (lose|break|go down|be wrong|fail|drop|afford),
      (backward|backwards) (compatible|compatibility), guarantee, mission critical, high stakes, real money, ledger,
      (must|has to|have to) (stay|keep|remain|survive|be identical|be exact), rollback plan, long term, sla, mainnet,
      only copy`,
    zh: `不停(机|服|业) 零(停机|丢失|误差) 无(感|缝|损) 平滑 一(分|条|个|笔|点|秒|张|分钟)(钱|)(都|也|)不(能|许|准)
      万无一失 保证 确保 向(后|下)兼容 灰度 回滚方案 资金 真(金白银|钱) 要命 出大事 经得(起|住)
      随时(能|可以)(回|切|退) 出了事 业务不(停|中断) 停机窗口 割接 回切 上(主网|链) 照常(发版|运行|营业|用)
      绝(对|)不(能|许|可以)
      (不能|不许|不准|不可以|不允许|不得)(停|丢|错|出错|断|中断|影响|受影响|挂|少|漏|重|乱|超|撞|串|冲突|出事|有误|算错|泄|被|对不上|有感)
      (别|不要)(丢数据|停机|出错|弄错|算错)`,
  },
  /** Each one adds a demand to the request. */
  requirement: {
    en: `must, (needs|has|have) to, should (also|not|never|always|only), make sure, requirements, acceptance criteria,
      including, as well as, plus, unless, otherwise, depending on, so that`,
    zh: `必须 要求 需求 还(要|得|能|需要|不能) (也|都|得|又)(要|得|能) 要(能|有) 不能 (能|要)(让|看|按|支持) 包括 包含
      以及 并且 而且 同时(要|还) 此外 否则 既要 考虑 涉及`,
  },
  /** Trading one thing for another, which is a migration when the thing is wide. */
  replace: {
    en: `replace … with, (move|switch|convert|go) … from … to`,
    zh: `从…(换|改|搬|切|转|升|迁)(到|成) (全|整个|整体|所有|全部)…(换|改|搬|切|转|弄)(到|成)
      (想|要|得|打算)把…(换|改|搬|做|弄)(到|成) (想|要|打算)(换|搬|并|改)(到|成)`,
  },
} satisfies Record<string, Entry>

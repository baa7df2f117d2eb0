import type { Entry } from './entry.ts'

/** What the user wishes about effort, and about the length of the answer. */
export const wishes = {
  utmost: {
    en: `ultrathink, ultra think, megathink, think harder,
      think (really|very|extremely|super|real) (hard|deeply|carefully), think (long and hard|your hardest),
      as (hard|deeply|deep|carefully|thoroughly|thorough|rigorously) as (you can|you possibly can|possible|you need|it takes|needed|necessary),
      (think|reason|take) (for|) as (long|much) as (you can|possible|you need|it takes|needed|necessary),
      (max|maximum|maximal|highest|full|utmost|deepest|top) (possible|) (effort|reasoning|thinking|brainpower|brain power|power|rigor|rigour|care|depth),
      (everything|all) (you have|youve got|you got|you have got),
      (it|this) your (all|very best|best shot|absolute best), your (absolute|very) (best|hardest),
      (your|) hardest thinking, pull out all the stops, (leave|) no stone unturned, spare no (effort|expense),
      go all (out|in), (take|use) all the (time|thinking|tokens|reasoning) (you need|in the world|),
      whatever it takes, exhaustively, (extremely|incredibly|maximally) (thorough|careful|rigorous),
      dont hold (anything|) back, hold nothing back,
      all your (brainpower|brain power|reasoning|thinking|effort|might), every (ounce|bit) of,
      max out (your|the) (thinking|reasoning|effort),
      (thinking|reasoning|effort) (to|up to|all the way) (max|the max|eleven|up), throw everything,
      (all your|all the|your full|maximum|deepest|hardest|utmost|your best) … (brainpower|reasoning|horsepower|firepower),
      (all your|your full|your deepest|your hardest|your best) (possible|available|) (thinking|thought),
      (dont|do not|without) (cut|cutting) (any|) corners, bring your a game,
      (crank|turn|dial) … (thinking|reasoning|effort) … up, as long and as (hard|deeply) as,
      (crank|turn|dial) … brain … up`,
    zh: `彻底(排查|查|分析|检查|解决|搞清|弄清|想|梳理|调查|审查|根治|研究|地) 彻查 全力 竭尽(全力|所能)
      尽(你|)(最大|所能) 不遗余力 不惜(一切|代价|时间)
      (最大|最高|最强|最深)(的|)(努力|力气|强度|算力|推理|思考|能力|力度|程度)
      (思考|推理|算力|强度|脑力|智商|火力)(强度|)(都|给我|)(拉满|开满|开到最|拉到最|调到最|全开) 拉满(思考|推理|算力)
      往死里(想|查) (使劲|拼命|用力|狠狠)(地|)(想|思考) 绞尽脑汁 看家本(领|事) 浑身解数
      (全部|所有)(的|)(本事|实力|脑力|算力|本领) 真本事 能(想|有|挖)多(深|仔细|细|久) (想|花)多久都(行|可以|没关系)
      深度思考 超级思考 掘地三尺 查个(底朝天|水落石出) 一查到底 极其(仔细|认真) 穷尽 十二分(的|)(精神|力气|认真)
      (最强|最高|最深|最大|全部|所有|十成|最好)…(推理|思考|脑力|算力|实力|本事|功力|智力)
      (拿出|发挥|用上|使出|动用|用尽)…(最|全部|所有)…(水平|能力|状态|力气|精力) 火力全开 全力以赴
      (思考|推理|脑子|脑力)…(拉满|开满|到最大|到最高|到极致|到极限) 往(死|深)里(想|查|挖) 越(深|仔细|透彻)越好`,
  },
  careful: {
    en: `carefully, be (very|extra|really|) (careful|thorough|rigorous|meticulous), thoroughly, rigorously,
      meticulously, step by step,
      think (hard|deeply|deep|it through|this through|it over|through|twice|properly|first|before),
      take your time, in depth, deep dive, (dig|go) deep, deeply, dont rush, with care,
      deep (analysis|thought|thinking), (real|serious|some|careful|proper) thought, reason (through|about),
      pay (close|) attention, (close|hard|careful) look, slowly and`,
    zh: `仔细 认真 深入 深思 慎重 谨慎 细致 严谨 好好(想|看|查|分析|考虑|思考|检查|琢磨|研究)
      (一步一步|一步步|逐步)(地|来|)(想|思考|分析|推|算|来|讲|检查) 一步一步 想(清楚|明白|透|周全|好了再) 多想(想|一|)
      慢慢(想|来) 别(着|)急着 三思 用心 深度分析 详细分析 动动脑 费点心 深挖`,
  },
  /** Asks for less thought. */
  easy: {
    en: `(dont|do not|no need to|lets not|without) (overthink|over think|sweat|overanalyze|overanalyse|overcomplicate),
      no overthinking, quick and dirty, (low|minimal|minimum|least) (effort|thinking), off the top of your head,
      gut (feel|feeling|answer|check), (dont|do not|no need to) (think|spend) (too|) (much|long), no thinking,
      (dont|do not) think (about it|hard|deeply)`,
    zh: `(别|不用|不要|不必|无需|甭)(想|考虑|思考|琢磨|纠结)(太多|那么多|太久|太复杂|太深|)
      (别|不用|不要|不必)(多想|细想|过度思考|动脑|费脑) 随便(弄|写|搞|改|做|来) 随手 凭(直觉|感觉) 差不多就(行|好|得)
      糊一个 少想`,
  },
  /** Asks for a short answer, which is another matter. */
  brief: {
    en: `briefly, be (brief|concise|terse), in (brief|short|a nutshell|a word|a line|a sentence|a few words),
      in (one|two|three|a single|#) (sentence|line|word|paragraph), (one|two) (sentence|line|word) (answer|only|max),
      (short|quick|brief|concise) (answer|version|reply), tldr, tl dr, concisely, just the answer, yes or no,
      (under|within) # words, keep (it|the answer) (short|brief|concise), keep it to % (sentence|line|word), tl`,
    zh: `(一|两|三|几|一两)句话 简单(说|讲|回答|解释|介绍|地说|点说|来说) 简(要|短|述|洁点|洁回答|答) 简而言之 长话短说
      言简意赅 (别|不要|少)(废话|啰嗦|长篇大论|展开) 不用展开 只(要|说|给)(结论|答案) 直接(说|给)(结论|答案)
      #字(以|之|)内`,
  },
} satisfies Record<string, Entry>

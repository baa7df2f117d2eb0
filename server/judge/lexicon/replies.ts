import type { Entry } from './entry.ts'

/** What the agent's reply proposes, asks or leaves undone. */
export const replies = {
  /** The agent proposes something. */
  offer: {
    en: `(shall|should|can|may) (i|we), (would|do) you (like|want), like me to, (i|we) (can|could),
      if you (want|like|wish|prefer), say the word, ready to, ok to, okay to, let me know,
      i (suggest|recommend|propose), id (suggest|recommend|start), happy to, do you want me to, would you like me to,
      want me to`,
    zh: `要我 要不要 需要我 需不需要 是否(要|需要|继续|开始) 我可以 我能 可以(帮|先|再|开始|改|把) 要的话
      如果(你|)(需要|要|愿意|同意) 确认后 你确认 我就 是否要 我建议 我(打算|想先|准备)`,
  },
  /** An offer only at the start of a clause. */
  mayOffer: { en: `ill, i will, want, next (is|up|step is|comes)`, zh: `要 可以 可 建议 接下来(是|) 下一步(是|)` },
  /** The agent asks for a value. */
  askedValue: {
    en: `(what|which) (name|port|colour|color|path|url|license|licence|size|value|file|folder),
      (provide|paste|give me) the`,
    zh: `叫什么 哪个(端口|文件|目录|颜色) 用什么(名字|颜色)`,
  },
  /** Words of an offer that do not say what is offered. */
  formula: {
    en: `me, i, it, this, that, to, with, on, the, if, you, or, like, want, (look|sound) (good|right|ok), does, is,
      any, question, change, before, implement, implementation, build, write, work, code, design, stage, phase, step,
      make, apply, fix, them, those, same, there, now, so, all, way, approach, these, work through, go through, get,
      tackle, good, ready, ok, okay`,
    zh: `的话 如果 这样 按 照 这个 设计 实现 实作 开发 写 代码 改 修 这么 样 怎么样 如何 觉得 看 阶段
      第(一|#)(步|阶段|批) 从 现在 修掉 全部 方向 换`,
  },
  /** The agent asks which or what, and offers nothing. */
  openQuestion: { en: `which, what, where, who, how, when`, zh: `哪 什么 啥 谁 还是 怎么` },
  /** The agent says that work lies ahead. */
  unfinished: {
    en: `next (is|up|step|ill|i will|comes), remain, remaining, (still|left) to (do|go), (are|is) left, so far, let me,
      (ill|i will|im going to|now ill), im (now|working|running|fixing), the plan, plan,
      (step|phase|part|stage) (#|one), in progress, halfway, todo, still (have|need|needs), not (yet|started),
      (whats|what is) left, next, before i (start|begin|go), to start, first, i propose, id (first|start),
      % (phases|stages|steps), i (suggest|recommend), id (suggest|recommend), of % (is|are) (done|finished), is next,
      are next, in that order`,
    zh: `接下来 下一步 还剩 剩下 剩余 还差 还没 尚未 正在 进行中 我(先|来|会|将|去) 让我
      第(一|二|三|#)(步|阶段|批|部分) 方案 计划 待办 然后再 等待 没(动|做|读|建|开始) 还有 开工前 动手前 开始(之|)前
      阶段 其余 分%(步|期|层|块|阶段|部分) 先从 大纲 还需要 接下来是 下一步是 我建议 建议`,
  },
  /** The agent says that the work is over. */
  finished: {
    en: `done, finished, completed, is complete, implemented, fixed, committed, merged, (tests|checks) (pass|passed),
      all green`,
    zh: `(完成|做完|写完|改完|修完|做好|写好|改好|修好|加好)了 已(完成|修复|修|改|实现|提交|加|上线) 全部完成
      测试(都|全部|)通过`,
  },
} satisfies Record<string, Entry>

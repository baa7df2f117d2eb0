import { K as getDotPath, O as triggerOf, St as transform, Z as looseObject, _t as safeParse, a as noteReply, b as emptyMemory, ct as object, g as followWork, m as optionsSchema, mt as pipe, ot as nullish, t as judgeTurn, yt as string, z as array } from "./shared.js";
var input = object({
	turns: array(object({
		text: string(),
		replyTail: nullish(string(), "")
	})),
	options: pipe(nullish(looseObject({ judge: nullish(looseObject({})) }), {}), transform((given) => ({
		...given,
		...given.judge
	})), optionsSchema)
});
function judgeConversation(messages, given) {
	const { success, issues, output } = safeParse(input, {
		turns: messages,
		options: given
	});
	if (!success) throw new TypeError(`judgeConversation: ${getDotPath(issues[0])}: ${issues[0].message}`);
	const { scoreHigh, scoreMax } = output.options;
	if (scoreMax < scoreHigh) throw new RangeError(`scoreMax (${scoreMax}) is below scoreHigh (${scoreHigh})`);
	let memory = emptyMemory;
	return output.turns.map(({ text, replyTail }) => {
		const judged = judgeTurn({ text }, noteReply(memory, replyTail, output.options), output.options);
		memory = judged.memory;
		return {
			...judged.verdict,
			triggeredBy: triggerOf(judged.verdict)
		};
	});
}
export { followWork, judgeConversation };

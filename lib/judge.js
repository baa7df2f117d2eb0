import { B as number, C as finite, E as integer, G as partial, K as picklist, N as minValue, Q as string, R as nullable, T as getDotPath, V as object, X as safeParse, _ as array, g as tiers, i as emptyMemory, n as defaultOptions, q as pipe, t as judgeTurn, tt as transform, z as nullish } from "./shared.js";
var points = pipe(number(), finite());
var length = pipe(number(), minValue(0));
var words = array(string());
var flatOptions = partial(object({
	scoreHigh: points,
	scoreMax: points,
	lengthTiers: array(length),
	judgeMaxChars: pipe(number(), integer(), minValue(1)),
	hardKeywords: words,
	broadKeywords: words,
	maxKeywords: words,
	offKeywords: words,
	continuationKeywords: words,
	politenessPrefixes: words,
	longThreshold: nullable(length),
	shortThreshold: nullable(length),
	defaultEffort: nullable(pipe(picklist([...tiers, "off"]), transform((tier) => tier === "off" ? "low" : tier)))
}));
var input = object({
	turns: array(object({
		text: string(),
		replyTail: nullish(string(), "")
	})),
	options: nullish(object({
		...flatOptions.entries,
		judge: nullish(flatOptions)
	}), {})
});
function parseInput(turns, given) {
	const parsed = safeParse(input, {
		turns,
		options: given
	});
	if (!parsed.success) throw new TypeError(`judgeConversation: ${getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);
	const { judge, ...flat } = parsed.output.options;
	const set = [...Object.entries(flat), ...Object.entries(judge ?? {})].filter(([, value]) => value !== void 0);
	const options = {
		...defaultOptions,
		...Object.fromEntries(set)
	};
	if (options.scoreMax < options.scoreHigh) throw new RangeError(`judgeConversation: scoreMax (${options.scoreMax}) is below scoreHigh (${options.scoreHigh})`);
	return {
		turns: parsed.output.turns,
		options
	};
}
function judgeConversation(turns, options) {
	const input = parseInput(turns, options);
	let memory = emptyMemory;
	return input.turns.map((message) => {
		const judged = judgeTurn(message, memory, input.options);
		memory = judged.memory;
		return judged.verdict;
	});
}
export { judgeConversation };

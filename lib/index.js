import { getSystemErrorMap, inspect, isDeepStrictEqual } from "node:util";
import { $ as toMaxValue, A as looseObject, B as number, D as is, E as integer, F as nonNullish, H as optional, I as normalize, J as record, K as picklist, L as null_, M as maxValue, N as minValue, O as isValiError, P as nonEmpty, Q as string, R as nullable, S as fallback, T as getDotPath, U as parse$2, V as object, W as parseJson, X as safeParse, Y as regex, Z as strictObject, _ as array, a as memorySchema, at as value, b as checkItems, c as borrowed, d as higher, et as toMinValue, f as isAbove, g as tiers, h as tierUp, i as emptyMemory, it as unknown, j as maxLength, k as literal, l as marker, m as tierInChinese, n as defaultOptions, nt as trim, o as isPastedLine, ot as variant, p as lower, q as pipe, r as clip, rt as union, s as standIn, t as judgeTurn, tt as transform, u as fold$1, v as boolean, w as forward, x as custom, y as check, z as nullish } from "./shared.js";
import { createHash, randomUUID } from "node:crypto";
import { channel, tracingChannel } from "node:diagnostics_channel";
import { PassThrough, Readable } from "node:stream";
import { basename, dirname, join, resolve as resolve$1 } from "node:path";
import { appendFile, mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { readFileSync, renameSync, statSync, unwatchFile, watchFile } from "node:fs";
var Overdue = class extends Error {};
function within(ms, work, signal) {
	const { promise, resolve, reject } = Promise.withResolvers();
	let isDone = false;
	Promise.resolve(work).then(resolve, reject).then(() => isDone = true);
	process.nextTick(() => {
		if (isDone) return;
		const stop = () => reject(signal?.reason);
		const timer = setTimeout(() => reject(new Overdue(`no answer in ${ms / 1e3} s`)), ms);
		const release = () => {
			clearTimeout(timer);
			signal?.removeEventListener("abort", stop);
		};
		promise.then(release, release);
		if (signal?.aborted) stop();
		else signal?.addEventListener("abort", stop);
	});
	return promise;
}
var SHOWN_FOR_MS = 9e5;
function describe(error) {
	const told = error instanceof Error ? error.message : error;
	return (typeof told === "string" ? told : inspect(told)).slice(0, 300).replace(/[\s\p{Cc}]+/gu, " ");
}
var warn = (line) => console.error(`[auto-effort] ${line}`);
function createFaults() {
	let entries = [];
	const lasting = new Map();
	const current = () => entries.filter(({ fault }) => Date.now() - fault.ts * 1e3 < SHOWN_FOR_MS);
	function report(part, error, session) {
		const detail = describe(error);
		const known = current();
		const others = known.filter((old) => old.fault.detail !== detail || old.session !== session);
		if (others.length === known.length) warn(`${part}: ${detail}`);
		entries = [...others, {
			fault: {
				part,
				detail,
				ts: Date.now() / 1e3
			},
			session
		}].slice(-20);
	}
	return {
		report,
		setLasting(path, detail) {
			if (detail === void 0) return void lasting.delete(path);
			if (detail !== lasting.get(path)?.detail) warn(`store: ${detail}`);
			lasting.set(path, {
				part: "store",
				detail,
				ts: Date.now() / 1e3
			});
		},
		contain(part, work, session) {
			try {
				return work();
			} catch (error) {
				return report(part, error, session);
			}
		},
		list: (session) => [...lasting.values(), ...current().filter((entry) => session === void 0 || (entry.session ?? session) === session).map(({ fault }) => fault)]
	};
}
var ConstantBackoff = class {
	interval;
	constructor(interval) {
		this.interval = interval;
	}
	next() {
		return instance$1(this.interval);
	}
};
var instance$1 = (interval) => ({
	duration: interval,
	next() {
		return this;
	}
});
var ConsecutiveBreaker = class {
	threshold;
	state = 0;
	constructor(threshold) {
		this.threshold = threshold;
	}
	success() {
		this.state = 0;
	}
	failure() {
		return ++this.state >= this.threshold;
	}
};
var TaskCancelledError = class extends Error {
	message;
	isTaskCancelledError = true;
	constructor(message = "Operation cancelled") {
		super(message);
		this.message = message;
	}
};
var noopDisposable = { dispose: () => void 0 };
var Event;
(function(Event) {
	Event.once = (event, listener) => {
		let syncDispose = false;
		let disposable;
		disposable = event((value) => {
			listener(value);
			if (disposable) disposable.dispose();
			else syncDispose = true;
		});
		if (syncDispose) {
			disposable.dispose();
			return noopDisposable;
		}
		return disposable;
	};
	Event.toPromise = (event, signal) => {
		if (!signal) return new Promise((resolve) => Event.once(event, resolve));
		if (signal.aborted) return Promise.reject(new TaskCancelledError());
		const toDispose = [];
		return new Promise((resolve, reject) => {
			const abortEvt = onAbort(signal);
			toDispose.push(abortEvt);
			toDispose.push(abortEvt.event(() => {
				reject(new TaskCancelledError());
			}));
			toDispose.push(Event.once(event, (data) => {
				resolve(data);
			}));
		}).finally(() => {
			for (const d of toDispose) d.dispose();
		});
	};
})(Event || (Event = {}));
var onAbort = (signal) => {
	const evt = new OneShotEvent();
	if (signal.aborted) {
		evt.emit(signal.reason);
		return {
			event: evt.addListener,
			dispose: () => {}
		};
	}
	const dispose = () => signal.removeEventListener("abort", l);
	const l = () => {
		evt.emit(signal.reason);
		dispose();
	};
	signal.addEventListener("abort", l);
	return {
		event: evt.addListener,
		dispose
	};
};
var EventEmitter$1 = class {
	listeners;
	addListener = (listener) => this.addListenerInner(listener);
	get size() {
		if (!this.listeners) return 0;
		else if (typeof this.listeners === "function") return 1;
		else return this.listeners.length;
	}
	emit(value) {
		if (!this.listeners) {} else if (typeof this.listeners === "function") this.listeners(value);
		else for (const listener of this.listeners) listener(value);
	}
	addListenerInner(listener) {
		if (!this.listeners) this.listeners = listener;
		else if (typeof this.listeners === "function") this.listeners = [this.listeners, listener];
		else this.listeners.push(listener);
		return { dispose: () => this.removeListener(listener) };
	}
	removeListener(listener) {
		if (!this.listeners) return;
		if (typeof this.listeners === "function") {
			if (this.listeners === listener) this.listeners = void 0;
			return;
		}
		const index = this.listeners.indexOf(listener);
		if (index === -1) return;
		if (this.listeners.length === 2) this.listeners = index === 0 ? this.listeners[1] : this.listeners[0];
		else this.listeners = this.listeners.slice(0, index).concat(this.listeners.slice(index + 1));
	}
};
var OneShotEvent = class extends EventEmitter$1 {
	lastValue;
	addListener = (listener) => {
		if (this.lastValue) {
			listener(this.lastValue.value);
			return noopDisposable;
		} else return this.addListenerInner(listener);
	};
	emit(value) {
		this.lastValue = { value };
		super.emit(value);
		this.listeners = void 0;
	}
};
var neverAbortedSignal = new AbortController().signal;
var cancelledSrc = new AbortController();
cancelledSrc.abort();
cancelledSrc.signal;
var defer$1 = () => {
	let resolve;
	let reject;
	const promise = new Promise((res, rej) => {
		resolve = res;
		reject = rej;
	});
	return {
		resolve,
		reject,
		promise
	};
};
var returnOrThrow = (failure) => {
	if ("error" in failure) throw failure.error;
	if ("success" in failure) return failure.success;
	return failure.value;
};
var makeStopwatch = () => {
	if (typeof performance !== "undefined") {
		const start = performance.now();
		return () => performance.now() - start;
	} else {
		const start = process.hrtime.bigint();
		return () => Number(process.hrtime.bigint() - start) / 1e6;
	}
};
var ExecuteWrapper = class ExecuteWrapper {
	errorFilter;
	resultFilter;
	successEmitter = new EventEmitter$1();
	failureEmitter = new EventEmitter$1();
	onSuccess = this.successEmitter.addListener;
	onFailure = this.failureEmitter.addListener;
	constructor(errorFilter = () => false, resultFilter = () => false) {
		this.errorFilter = errorFilter;
		this.resultFilter = resultFilter;
	}
	clone() {
		return new ExecuteWrapper(this.errorFilter, this.resultFilter);
	}
	async invoke(fn, ...args) {
		const stopwatch = this.successEmitter.size || this.failureEmitter.size ? makeStopwatch() : null;
		try {
			const value = await fn(...args);
			if (!this.resultFilter(value)) {
				if (stopwatch) this.successEmitter.emit({ duration: stopwatch() });
				return { success: value };
			}
			if (stopwatch) this.failureEmitter.emit({
				duration: stopwatch(),
				handled: true,
				reason: { value }
			});
			return { value };
		} catch (error) {
			const handled = this.errorFilter(error);
			if (stopwatch) this.failureEmitter.emit({
				duration: stopwatch(),
				handled,
				reason: { error }
			});
			if (!handled) throw error;
			return { error };
		}
	}
};
var BrokenCircuitError = class extends Error {
	isBrokenCircuitError = true;
	constructor(message = "Execution prevented because the circuit breaker is open") {
		super(message);
	}
};
var HydratingCircuitError = class extends Error {
	isHydratingCircuitError = true;
	constructor(message = "Execution prevented because the circuit breaker is open") {
		super(message);
	}
};
var IsolatedCircuitError = class extends BrokenCircuitError {
	isIsolatedCircuitError = true;
	constructor() {
		super(`Execution prevented because the circuit breaker is open`);
	}
};
var isBrokenCircuitError = (e) => !!e && e instanceof Error && "isBrokenCircuitError" in e;
var CircuitState;
(function(CircuitState) {
	CircuitState[CircuitState["Closed"] = 0] = "Closed";
	CircuitState[CircuitState["Open"] = 1] = "Open";
	CircuitState[CircuitState["HalfOpen"] = 2] = "HalfOpen";
	CircuitState[CircuitState["Isolated"] = 3] = "Isolated";
})(CircuitState || (CircuitState = {}));
var CircuitBreakerPolicy = class {
	options;
	executor;
	breakEmitter = new EventEmitter$1();
	resetEmitter = new EventEmitter$1();
	halfOpenEmitter = new EventEmitter$1();
	stateChangeEmitter = new EventEmitter$1();
	halfOpenAfterBackoffFactory;
	halfOpenSampling;
	innerLastFailure;
	innerState = { value: CircuitState.Closed };
	onBreak = this.breakEmitter.addListener;
	onReset = this.resetEmitter.addListener;
	onHalfOpen = this.halfOpenEmitter.addListener;
	onStateChange = this.stateChangeEmitter.addListener;
	get onSuccess() {
		return this.executor.onSuccess;
	}
	get onFailure() {
		return this.executor.onFailure;
	}
	get state() {
		return this.innerState.value;
	}
	get lastFailure() {
		return this.innerLastFailure;
	}
	constructor(options, executor) {
		this.options = options;
		this.executor = executor;
		this.halfOpenAfterBackoffFactory = typeof options.halfOpenAfter === "number" ? new ConstantBackoff(options.halfOpenAfter) : options.halfOpenAfter;
		this.halfOpenSampling = this.createHalfOpenSamplingOptions(options.halfOpenSampling);
		if (options.initialState) {
			const initialState = options.initialState;
			this.innerState = initialState.ownState;
			this.options.breaker.state = initialState.breakerState;
			if (this.innerState.value === CircuitState.Open || this.innerState.value === CircuitState.HalfOpen) {
				this.innerLastFailure = { error: new HydratingCircuitError() };
				let backoff = this.halfOpenAfterBackoffFactory.next({
					attempt: 1,
					result: this.innerLastFailure,
					signal: neverAbortedSignal
				});
				for (let i = 2; i <= this.innerState.attemptNo; i++) backoff = backoff.next({
					attempt: i,
					result: this.innerLastFailure,
					signal: neverAbortedSignal
				});
				this.innerState.backoff = backoff;
			}
		}
	}
	isolate() {
		if (this.innerState.value !== CircuitState.Isolated) {
			if (this.innerState.value === CircuitState.HalfOpen) this.innerState.decision.resolve();
			this.innerState = {
				value: CircuitState.Isolated,
				counters: 0
			};
			this.breakEmitter.emit({ isolated: true });
			this.stateChangeEmitter.emit(CircuitState.Isolated);
		}
		this.innerState.counters++;
		let disposed = false;
		return { dispose: () => {
			if (disposed) return;
			disposed = true;
			if (this.innerState.value === CircuitState.Isolated && !--this.innerState.counters) {
				this.innerState = { value: CircuitState.Closed };
				this.resetEmitter.emit();
				this.stateChangeEmitter.emit(CircuitState.Closed);
			}
		} };
	}
	async execute(fn, signal = neverAbortedSignal) {
		const state = this.innerState;
		switch (state.value) {
			case CircuitState.Closed:
				const result = await this.executor.invoke(fn, { signal });
				if ("success" in result) this.options.breaker.success(state.value);
				else {
					this.innerLastFailure = result;
					if (this.options.breaker.failure(state.value)) this.open(result, signal);
				}
				return returnOrThrow(result);
			case CircuitState.HalfOpen: return this.executeHalfOpen(fn, signal, state);
			case CircuitState.Open:
				if (Date.now() - state.openedAt < state.backoff.duration) throw new BrokenCircuitError();
				const halfOpenState = {
					value: CircuitState.HalfOpen,
					backoff: state.backoff,
					attemptNo: state.attemptNo + 1,
					decision: defer$1(),
					inFlight: 0,
					successes: 0,
					failures: 0
				};
				this.innerState = halfOpenState;
				this.halfOpenEmitter.emit();
				this.stateChangeEmitter.emit(CircuitState.HalfOpen);
				return this.executeHalfOpen(fn, signal, halfOpenState);
			case CircuitState.Isolated: throw new IsolatedCircuitError();
			default: throw new Error(`Unexpected circuit state ${state}`);
		}
	}
	async executeHalfOpen(fn, signal, state) {
		if (this.innerState !== state) return this.execute(fn, signal);
		if (state.successes + state.failures + state.inFlight >= this.halfOpenSampling.calls) {
			await state.decision.promise;
			if (this.state === CircuitState.Closed && signal.aborted) throw new TaskCancelledError();
			return this.execute(fn, signal);
		}
		state.inFlight++;
		let result;
		try {
			result = await this.executor.invoke(fn, { signal });
		} catch (err) {
			this.recordHalfOpenSuccess(state);
			throw err;
		}
		if ("success" in result) this.recordHalfOpenSuccess(state);
		else {
			this.innerLastFailure = result;
			this.recordHalfOpenFailure(state, result, signal);
		}
		return returnOrThrow(result);
	}
	toJSON() {
		const state = this.innerState;
		let ownState;
		if (state.value === CircuitState.HalfOpen) ownState = {
			value: CircuitState.Open,
			openedAt: 0,
			attemptNo: state.attemptNo
		};
		else if (state.value === CircuitState.Open) ownState = {
			value: CircuitState.Open,
			openedAt: state.openedAt,
			attemptNo: state.attemptNo
		};
		else ownState = state;
		return {
			ownState,
			breakerState: this.options.breaker.state
		};
	}
	recordHalfOpenSuccess(state) {
		if (this.innerState !== state) return;
		state.inFlight--;
		state.successes++;
		this.maybeCompleteHalfOpen(state);
	}
	recordHalfOpenFailure(state, reason, signal) {
		if (this.innerState !== state) return;
		state.inFlight--;
		state.failures++;
		if (state.failures > this.halfOpenSampling.threshold * this.halfOpenSampling.calls) {
			this.options.breaker.failure(CircuitState.HalfOpen);
			this.open(reason, signal);
			return;
		}
		this.maybeCompleteHalfOpen(state);
	}
	maybeCompleteHalfOpen(state) {
		if (state.successes + state.failures < this.halfOpenSampling.calls || state.inFlight) return;
		this.close();
	}
	open(reason, signal) {
		if (this.state === CircuitState.Isolated || this.state === CircuitState.Open) return;
		const previousState = this.innerState;
		const attemptNo = this.innerState.value === CircuitState.HalfOpen ? this.innerState.attemptNo : 1;
		const context = {
			attempt: attemptNo,
			result: reason,
			signal
		};
		const backoff = this.innerState.value === CircuitState.HalfOpen ? this.innerState.backoff.next(context) : this.halfOpenAfterBackoffFactory.next(context);
		this.innerState = {
			value: CircuitState.Open,
			openedAt: Date.now(),
			backoff,
			attemptNo
		};
		if (previousState.value === CircuitState.HalfOpen) previousState.decision.resolve();
		this.breakEmitter.emit(reason);
		this.stateChangeEmitter.emit(CircuitState.Open);
	}
	close() {
		if (this.innerState.value === CircuitState.HalfOpen) {
			const state = this.innerState;
			this.options.breaker.success(CircuitState.HalfOpen);
			this.innerState = { value: CircuitState.Closed };
			state.decision.resolve();
			this.resetEmitter.emit();
			this.stateChangeEmitter.emit(CircuitState.Closed);
		}
	}
	createHalfOpenSamplingOptions(options) {
		const halfOpenSampling = options ?? {
			calls: 1,
			threshold: 0
		};
		if (!Number.isSafeInteger(halfOpenSampling.calls) || halfOpenSampling.calls < 1) throw new RangeError(`CircuitBreaker halfOpenSampling.calls should be a positive integer, got ${halfOpenSampling.calls}`);
		if (!Number.isFinite(halfOpenSampling.threshold) || halfOpenSampling.threshold < 0 || halfOpenSampling.threshold >= 1) throw new RangeError(`CircuitBreaker halfOpenSampling.threshold should be between [0, 1), got ${halfOpenSampling.threshold}`);
		return {
			calls: halfOpenSampling.calls,
			threshold: halfOpenSampling.threshold
		};
	}
};
var NoopPolicy = class {
	executor = new ExecuteWrapper();
	onSuccess = this.executor.onSuccess;
	onFailure = this.executor.onFailure;
	async execute(fn, signal = neverAbortedSignal) {
		return returnOrThrow(await this.executor.invoke(fn, { signal }));
	}
};
var typeFilter = (cls, predicate) => predicate ? (v) => v instanceof cls && predicate(v) : (v) => v instanceof cls;
var always = () => true;
var never = () => false;
var Policy = class Policy {
	options;
	constructor(options) {
		this.options = options;
	}
	orType(cls, predicate) {
		const filter = typeFilter(cls, predicate);
		return new Policy({
			...this.options,
			errorFilter: (e) => this.options.errorFilter(e) || filter(e)
		});
	}
	orWhen(predicate) {
		return new Policy({
			...this.options,
			errorFilter: (e) => this.options.errorFilter(e) || predicate(e)
		});
	}
	orWhenResult(predicate) {
		return new Policy({
			...this.options,
			resultFilter: (r) => this.options.resultFilter(r) || predicate(r)
		});
	}
	orResultType(cls, predicate) {
		const filter = typeFilter(cls, predicate);
		return new Policy({
			...this.options,
			resultFilter: (r) => this.options.resultFilter(r) || filter(r)
		});
	}
};
new NoopPolicy();
new Policy({
	errorFilter: always,
	resultFilter: never
});
function handleType(cls, predicate) {
	return new Policy({
		errorFilter: typeFilter(cls, predicate),
		resultFilter: never
	});
}
function circuitBreaker(policy, opts) {
	return new CircuitBreakerPolicy(opts, new ExecuteWrapper(policy.options.errorFilter, policy.options.resultFilter));
}
var fold = (text) => text.normalize("NFKC").trim().toLowerCase();
var scalar = pipe(union([
	string(),
	number(),
	boolean()
]), transform(String));
var choice = (options, aliases = {}) => pipe(scalar, transform((text) => new Map(Object.entries(aliases)).get(fold(text)) ?? fold(text)), picklist(options));
var flag = pipe(choice(["true", "false"], {
	yes: "true",
	on: "true",
	1: "true",
	no: "false",
	off: "false",
	0: "false"
}), transform((text) => text === "true"));
var numeral = pipe(scalar, transform((text) => fold(text).replace(/(?<=\d)[,_](?=\d{3}\b)/g, "")), regex(/^[+-]?\d+(\.\d+)? ?k?$/), transform((text) => Number.parseFloat(text) * (text.endsWith("k") ? 1e3 : 1)));
var decimal = (min, max) => pipe(numeral, minValue(min), maxValue(max));
var whole = (min, max = Number.MAX_SAFE_INTEGER) => pipe(decimal(min, max), integer());
var isBlank = (item) => item === null || typeof item === "string" && item.trim() === "";
var BETWEEN_PHRASES = /[,，、;；\r\n]/;
var BETWEEN_TERMS = /[,，、;；\s]/;
var listOf = (item, separator = BETWEEN_PHRASES) => pipe(nonNullish(unknown()), transform((value) => typeof value === "string" ? value.split(separator) : [value].flat()), transform((items) => items.filter((value) => !isBlank(value))), array(item));
var word = pipe(scalar, trim(), nonEmpty(), maxLength(200));
var words = pipe(listOf(word), maxLength(500));
var id = pipe(word, transform(fold));
var ids = pipe(listOf(id, BETWEEN_TERMS), maxLength(500));
var orUnset = (schema) => union([
	null_(),
	schema,
	pipe(choice([
		"",
		"none",
		"null",
		"auto"
	]), transform(() => null))
]);
var FAILURES_BEFORE_PAUSE = 3;
var PAUSE_MS = 6e4;
var replySchema = pipe(string(), parseJson(), object({ tier: choice(tiers) }));
var RemoteError = class extends Error {
	failure;
	constructor(failure, detail) {
		super(detail);
		this.failure = failure;
	}
};
async function post({ judgeUrl, judgeTimeoutMs }, question, stop) {
	const timeout = AbortSignal.timeout(judgeTimeoutMs);
	const failed = (error) => {
		stop?.throwIfAborted();
		if (timeout.aborted) throw new RemoteError("timeout", `no reply in ${judgeTimeoutMs} ms`);
		throw new RemoteError("unreachable", describe(error.cause ?? error));
	};
	const response = await fetch(judgeUrl, {
		method: "POST",
		headers: { "content-type": "application/json" },
		body: JSON.stringify(question),
		redirect: "manual",
		signal: stop ? AbortSignal.any([stop, timeout]) : timeout
	}).catch(failed);
	const body = await response.text().catch(failed);
	const reply = safeParse(replySchema, body);
	if (response.ok && reply.success) return reply.output.tier;
	throw new RemoteError("bad-reply", `HTTP ${response.status}: ${body.slice(0, 120)}`);
}
async function timed(ask) {
	const started = performance.now();
	try {
		return {
			ok: true,
			tier: await ask(),
			ms: Math.round(performance.now() - started)
		};
	} catch (error) {
		if (isBrokenCircuitError(error)) return {
			ok: false,
			cause: "paused",
			detail: ""
		};
		if (error instanceof RemoteError) return {
			ok: false,
			cause: error.failure,
			detail: error.message
		};
		throw error;
	}
}
function createRemoteJudge(settings) {
	const newBreaker = () => ({
		url: settings().judgeUrl,
		policy: circuitBreaker(handleType(RemoteError), {
			halfOpenAfter: PAUSE_MS,
			breaker: new ConsecutiveBreaker(FAILURES_BEFORE_PAUSE)
		})
	});
	let breaker = newBreaker();
	return {
		ask(question, stop) {
			if (breaker.url !== settings().judgeUrl) breaker = newBreaker();
			return timed(() => breaker.policy.execute(() => post(settings(), question, stop)));
		},
		async test() {
			const result = await timed(() => post(settings(), { task: "Rename the variable x to count." }));
			if (result.ok) breaker = newBreaker();
			return result;
		}
	};
}
var RANKS = new Map(Object.entries({
	off: 0,
	none: 0,
	minimal: 1,
	low: 2,
	medium: 3,
	high: 4,
	xhigh: 5,
	max: 6
}));
var routeKey = ({ provider, model }) => `${provider}/${model}`;
var sameRoute = (a, b) => a?.provider === b.provider && a.model === b.model;
var rankOf = (effort) => RANKS.get(effort.toLowerCase());
var isOff = (effort) => rankOf(effort) === 0;
var declaredAs = (efforts, id) => efforts.find((effort) => effort.toLowerCase() === id.toLowerCase());
var strength = (efforts, effort) => (efforts.every((id) => rankOf(id) !== void 0) ? rankOf(effort) : void 0) ?? efforts.indexOf(effort);
function thinking(efforts) {
	const levels = efforts.filter((effort) => !isOff(effort));
	return levels.length > 0 ? levels : efforts;
}
function tierOf(effort, efforts) {
	const rank = rankOf(effort);
	if (rank !== void 0) return rank <= 2 ? "low" : rank <= 4 ? "high" : "max";
	const levels = thinking(efforts);
	return effort === levels[0] ? "low" : effort === levels.at(-1) ? "max" : "high";
}
function nearest(efforts, id) {
	const distance = (effort) => Math.abs(rankOf(effort) - rankOf(id) - .1);
	const [closest] = efforts.filter((effort) => rankOf(effort) !== void 0).toSorted((a, b) => distance(a) - distance(b));
	const place = tiers.indexOf(tierOf(id, efforts)) / 2;
	return closest ?? efforts[Math.ceil(place * (efforts.length - 1))];
}
function compare(effort, asked) {
	const gap = (rankOf(effort) ?? rankOf(asked)) - rankOf(asked);
	return {
		effort,
		mapping: gap > 0 ? "raised" : gap < 0 ? "capped" : "exact"
	};
}
function mapTier(tier, efforts, orders) {
	const levels = thinking(efforts);
	const hits = orders[tier].map((id) => declaredAs(levels, id));
	const effort = hits.find(Boolean) ?? nearest(levels, tier);
	return effort === hits[0] || declaredAs(levels, tier) ? {
		effort,
		mapping: "exact"
	} : compare(effort, tier);
}
function mapNamed(id, efforts) {
	const effort = declaredAs(efforts, id);
	return effort ? {
		effort,
		mapping: "exact"
	} : compare(nearest(isOff(id) ? efforts : thinking(efforts), id), id);
}
function isExplicit({ savedDefault: saved, model }) {
	if (typeof model === "string" || saved?.provider !== model.provider || saved.model !== model.model) return false;
	return saved.effort !== null && saved.effort !== model.defaultEffort;
}
function authorityOver({ turn, pick, lineage }, target, { settings }) {
	const { offered, model } = target;
	const { marker, once } = turn;
	const efforts = typeof model === "string" ? [] : model.efforts;
	const isEffort = (id) => !!id && (rankOf(id) !== void 0 || declaredAs(efforts, id) !== void 0);
	const isListed = (provider) => fold(provider) === fold(offered.provider);
	if (!settings.enabled) return {
		source: "off",
		change: { kind: "disabled" }
	};
	if (settings.providers.length > 0 && !settings.providers.some(isListed)) return {
		source: "off",
		change: { kind: "other-provider" }
	};
	if (isEffort(marker)) return {
		source: "once",
		change: {
			kind: "marker",
			asked: marker
		},
		named: marker
	};
	if (once) return {
		source: "once",
		change: {
			kind: "once",
			to: once
		},
		tier: once
	};
	const ordered = lineage?.effort;
	if (isEffort(ordered)) return {
		source: "parent",
		change: {
			kind: "parent",
			asked: ordered
		},
		named: ordered
	};
	if (pick === "own") return {
		source: "menu",
		change: { kind: "menu" }
	};
	if (pick) return {
		source: "pick",
		change: {
			kind: "pick",
			to: pick
		},
		tier: pick
	};
	if (lineage && settings.subagents === "off") return {
		source: "off",
		change: { kind: "subagents-off" }
	};
	if (turn.mode === "manual") return {
		source: "manual",
		change: { kind: "manual" }
	};
	if (settings.respectExplicit && isExplicit(target)) return {
		source: "explicit",
		change: { kind: "explicit" }
	};
	return { source: !turn.judged && turn.notes.some(({ kind }) => kind === "fault") ? "fault" : "auto" };
}
var tierSchema = picklist(tiers);
var effortSchema = nullable(string());
var reasonsSchema = array(object({
	id: string(),
	weight: number(),
	words: array(string())
}));
var changeCore = object({ kind: string() });
var changeSchema = custom((value) => is(changeCore, value));
var sent = {
	task: string(),
	tier: tierSchema,
	provider: string(),
	model: string(),
	effort: effortSchema
};
var rowCore = object({
	...sent,
	turn: number(),
	ts: number(),
	score: number(),
	reasons: reasonsSchema,
	thresholds: object({
		high: number(),
		max: number()
	}),
	source: string(),
	changes: array(changeSchema),
	usage: optional(object({
		outputTokens: number(),
		outputByEffort: array(object({ tokens: number() }))
	}))
});
var childCore = object({
	...sent,
	session: string()
});
var rowSchema = custom((value) => is(rowCore, value));
var childSchema = custom((value) => is(childCore, value));
var CACHE_LIFE_MS = 864e5;
var ledgerSchema = object({
	levels: array(object({
		effort: nullable(string()),
		tokens: number(),
		at: number()
	})),
	held: record(string(), object({
		from: tierSchema,
		to: tierSchema,
		output: number()
	})),
	hitless: boolean()
});
var emptyLedger = {
	levels: [],
	held: {},
	hitless: false
};
var warmLevels = ({ levels }, now) => levels.filter(({ at }) => now - at < CACHE_LIFE_MS);
var currentEffort = (ledger, now) => warmLevels(ledger, now).at(-1)?.effort ?? null;
function missTokens(ledger, effort, now) {
	const levels = ledger.hitless ? [] : warmLevels(ledger, now);
	return (levels.at(-1)?.tokens ?? 0) - (levels.find((level) => level.effort === effort)?.tokens ?? 0);
}
function rereadTokens(ledger, { effort, prompt, cacheRead, at }) {
	const previous = warmLevels(ledger, at).at(-1);
	if (!previous || previous.effort === effort) return 0;
	if (cacheRead === null) return null;
	return ledger.hitless && cacheRead === 0 ? 0 : Math.max(0, Math.min(previous.tokens, prompt) - cacheRead);
}
function enter(ledger, { effort, prompt, cacheRead, at }) {
	const levels = warmLevels(ledger, at);
	const repeated = levels.at(-1)?.effort === effort;
	const intact = (repeated ? cacheRead : null) ?? prompt;
	const others = levels.filter((level) => level.effort !== effort);
	return {
		...ledger,
		levels: [...others.map((level) => ({
			...level,
			tokens: Math.min(level.tokens, intact)
		})), {
			effort,
			tokens: prompt,
			at
		}],
		hitless: !cacheRead && (repeated || ledger.hitless)
	};
}
var countTurn = (ledger, turn, held) => ({
	...ledger,
	held: held ? {
		...ledger.held,
		[turn]: held
	} : {}
});
var RENT = {
	balanced: {
		low: 16e3,
		high: 15e4,
		max: 0
	},
	thrifty: {
		low: 4e3,
		high: 15e4,
		max: 0
	}
};
var OUTPUT_RATIO = {
	low: .5,
	high: 1,
	max: 1.7
};
var OUTPUT_WORTH = {
	balanced: 16,
	thrifty: 4
};
function rentOf({ from, to, output }, tier, switching) {
	const wasted = output * (1 - OUTPUT_RATIO[tier] / OUTPUT_RATIO[to]);
	return Math.max(RENT[switching][from], wasted * OUTPUT_WORTH[switching]);
}
function holdFor({ wanted, efforts, ledger, settings, now }) {
	const { switching, freeSwitchTokens, ceiling } = settings;
	const current = currentEffort(ledger, now);
	if (switching === "eager" || wanted.tier === "max" || current === null || !efforts.includes(current)) return null;
	const effortOf = (tier) => mapTier(tier, efforts, settings.efforts).effort;
	const reaches = (effort, other) => strength(efforts, effort) >= strength(efforts, other);
	const kept = reaches(effortOf(ceiling), current) ? current : effortOf(ceiling);
	const miss = (effort) => missTokens(ledger, effort, now);
	const run = [...Object.values(ledger.held), {
		from: wanted.tier,
		to: wanted.tier,
		output: 0
	}];
	const rentFor = (tier) => run.filter(({ from }) => !isAbove(from, tier)).reduce((sum, turn) => sum + rentOf(turn, tier, switching), 0);
	const affordable = (tier, effort) => reaches(effort, kept) || miss(effort) - miss(kept) < Math.max(freeSwitchTokens, rentFor(tier));
	if (affordable(wanted.tier, wanted.effort)) return null;
	const to = tiers.find((tier) => !isAbove(wanted.tier, tier) && affordable(tier, effortOf(tier))) ?? ceiling;
	const effort = reaches(effortOf(to), kept) ? kept : effortOf(to);
	return {
		kind: "hold",
		from: wanted.tier,
		to,
		missTokens: miss(wanted.effort),
		effort
	};
}
var HOUR = 36e5;
var BEIJING_OFFSET = 8 * HOUR;
var PEAK_HOURS = [
	9,
	10,
	11,
	14,
	15,
	16,
	17
];
var HOLIDAYS = [
	["2026-01-01", "2026-01-03"],
	["2026-02-15", "2026-02-23"],
	["2026-04-04", "2026-04-06"],
	["2026-05-01", "2026-05-05"],
	["2026-06-19", "2026-06-21"],
	["2026-09-25", "2026-09-27"],
	["2026-10-01", "2026-10-07"],
	["2027-01-01", "2027-01-03"],
	["2027-02-05", "2027-02-13"],
	["2027-04-03", "2027-04-05"],
	["2027-05-01", "2027-05-05"],
	["2027-06-09", "2027-06-09"],
	["2027-09-15", "2027-09-15"],
	["2027-10-01", "2027-10-07"]
];
var isDeepSeek = (provider) => /^deepseek(-official|-account)?$/.test(provider);
function periodAt(now) {
	const beijing = new Date(now + BEIJING_OFFSET);
	if (!(beijing.getUTCDay() % 6 !== 0) || !PEAK_HOURS.includes(beijing.getUTCHours())) return "offpeak";
	const day = beijing.toISOString().slice(0, 10);
	return HOLIDAYS.some(([first, last]) => first <= day && day <= last) ? "offpeak" : "peak";
}
function periodEnd(now) {
	const period = periodAt(now);
	let hour = Math.floor(now / HOUR) * HOUR;
	while (periodAt(hour) === period) hour += HOUR;
	return hour;
}
function limited({ turn, lineage }, provider, { settings }) {
	let { tier } = turn.verdict;
	const changes = [];
	const apply = (shift) => {
		if (shift.to !== tier) changes.push(shift);
		tier = shift.to;
	};
	const atLeast = (kind, floor) => apply({
		kind,
		from: tier,
		to: higher(tier, floor)
	});
	const atMost = (kind, cap) => apply({
		kind,
		from: tier,
		to: lower(tier, cap)
	});
	if (turn.plan) atLeast("plan", "high");
	if (turn.goal) atLeast("goal", "high");
	if (lineage?.forked && lineage.level) atLeast("fork", lineage.level);
	for (const raise of turn.raises) apply({
		...raise,
		from: tier,
		to: higher(tier, raise.to)
	});
	atLeast("floor", settings.floor);
	atMost("ceiling", settings.ceiling);
	if (settings.costAware && turn.period === "peak" && isDeepSeek(provider)) atMost("peak", settings.peakCap);
	return {
		tier,
		changes
	};
}
function heldAbove(wanted, state, model, { settings, now }) {
	if (state.drop) return null;
	const { efforts } = model;
	const earlier = state.turn.request?.row;
	const ledger = state.ledgers[routeKey(model)] ?? emptyLedger;
	if (earlier?.source !== "auto" || !sameRoute(earlier, model)) return holdFor({
		wanted,
		efforts,
		ledger,
		settings,
		now
	});
	const hold = earlier.changes.find((change) => change.kind === "hold");
	const { effort } = earlier;
	if (!hold || effort === null || !efforts.includes(effort) || isAbove(hold.to, settings.ceiling)) return null;
	if (strength(efforts, effort) <= strength(efforts, wanted.effort)) return null;
	const miss = hold.from === wanted.tier ? hold.missTokens : missTokens(ledger, wanted.effort, now);
	return {
		...hold,
		from: wanted.tier,
		missTokens: miss,
		effort
	};
}
function automaticLevel(state, model, world) {
	const { settings } = world;
	const { tier, changes } = limited(state, model.provider, world);
	if (model.efforts.length === 0) return {
		tier,
		changes
	};
	const isSmallTalk = state.turn.verdict.triggeredBy === "short" && tier === "low" && state.turn.raises.length === 0;
	const off = settings.allowOff && isSmallTalk ? model.efforts.find(isOff) : void 0;
	const held = heldAbove({
		tier,
		effort: off ?? mapTier(tier, model.efforts, settings.efforts).effort
	}, state, model, world);
	if (held) {
		const { effort, ...hold } = held;
		return {
			tier: hold.to,
			changes: [...changes, hold],
			effort
		};
	}
	return off ? {
		tier,
		changes: [...changes, { kind: "small-talk-off" }],
		effort: off
	} : {
		tier,
		changes
	};
}
var isKnown = (state, selection) => routeKey(selection) in state.own;
var ownEffort = (state, offered) => isKnown(state, offered) ? state.own[routeKey(offered)] : offered.effort;
function fallbackEffort(state, offered) {
	const running = state.turn?.request?.row;
	return running && sameRoute(running, offered) ? running.effort : ownEffort(state, offered);
}
function select(state, selection, isPick) {
	return {
		...state,
		own: {
			...state.own,
			[routeKey(selection)]: selection.effort
		},
		pick: isPick ? "own" : state.pick
	};
}
function takeOffer(state, { selection, compare }) {
	if (!isKnown(state, selection)) return select(state, selection, false);
	if (!compare || !state.sent) return state;
	if (!sameRoute(state.sent, selection)) return select(state, selection, false);
	return ![
		null,
		state.sent.effort,
		ownEffort(state, selection)
	].includes(selection.effort) ? select(state, selection, true) : state;
}
var runsWithoutThinking = (state, sent) => !state.lineage && !isKnown(state, sent) && sent.effort !== null && isOff(sent.effort);
function thinksAt(send, { efforts, defaultEffort }) {
	const effort = send ?? defaultEffort;
	return effort === null ? !efforts.some(isOff) : !isOff(effort);
}
function askedLevel({ source, tier, named }, state, model, world) {
	if (named) return {
		tier: tierOf(named, model.efforts),
		changes: []
	};
	if (tier) return {
		tier,
		changes: []
	};
	return source === "auto" ? automaticLevel(state, model, world) : null;
}
function onModel(level, named, { efforts }, { settings }) {
	if (named) return mapNamed(named, efforts);
	const mapped = mapTier(level.tier, efforts, settings.efforts);
	return level.effort && level.effort !== mapped.effort ? {
		effort: level.effort,
		mapping: "exact"
	} : mapped;
}
function resolve(authority, state, model, own, world) {
	const { source, change, named } = authority;
	const level = askedLevel(authority, state, model, world);
	const changes = [...change ? [change] : [], ...level?.changes ?? []];
	if (!level) return {
		source,
		level: null,
		changes,
		send: own,
		mapping: null
	};
	if (model.efforts.length === 0) return {
		source,
		level: level.tier,
		changes: [...changes, { kind: "unsupported" }],
		send: null,
		mapping: null
	};
	const { effort, mapping } = onModel(level, named, model, world);
	if (mapping !== "exact") changes.push({
		kind: mapping,
		asked: named ?? level.tier,
		effort
	});
	return {
		source,
		level: level.tier,
		changes,
		send: effort,
		mapping
	};
}
function keepThinking(outcome, { request }, model, { settings }) {
	if (!request || model.efforts.length === 0 || request.thinking === thinksAt(outcome.send, model)) return outcome;
	const { row, thinking } = request;
	if (row.source === "off" && outcome.source === "off") return outcome;
	const repeat = sameRoute(row, model) && (row.effort === null || model.efforts.includes(row.effort));
	const substitute = thinking ? mapTier("low", model.efforts, settings.efforts).effort : model.efforts.find(isOff);
	const send = repeat ? row.effort : substitute;
	if (send === void 0) return outcome;
	const changes = outcome.changes.filter(({ kind }) => ![
		"raised",
		"capped",
		"hold"
	].includes(kind));
	return {
		...outcome,
		send,
		mapping: null,
		changes: [...changes, {
			kind: "thinking-kept",
			effort: send
		}]
	};
}
function toRow(turn, { offered }, outcome, efforts) {
	const { tier, score, reasons, triggeredBy } = turn.verdict;
	const { source, level, mapping, changes } = outcome;
	const isUnsupported = changes.some(({ kind }) => kind === "unsupported");
	return {
		turn: turn.number,
		ts: turn.startedAt / 1e3,
		task: turn.task,
		tier,
		score,
		reasons,
		thresholds: turn.thresholds,
		triggered_by: triggeredBy,
		labels: reasons.map(({ id }) => id),
		note: isUnsupported ? "unsupported" : source === "explicit" ? "explicit" : "",
		source,
		changes: [...turn.notes, ...changes],
		level,
		provider: offered.provider,
		model: offered.model,
		mapping,
		...efforts,
		period: isDeepSeek(offered.provider) ? turn.period : null
	};
}
function decideBlind(state, target, authority, own) {
	const isAside = authority.source === "off";
	const change = isAside ? authority.change : {
		kind: "fault",
		part: "models",
		detail: String(target.model)
	};
	const send = isAside ? own : fallbackEffort(state, target.offered);
	const outcome = {
		source: isAside ? "off" : "fault",
		level: null,
		changes: [change],
		send,
		mapping: null
	};
	const row = toRow(state.turn, target, outcome, {
		effort: send,
		ownEffort: own
	});
	return {
		send,
		thinking: state.turn.request?.thinking ?? !(send && isOff(send)),
		row
	};
}
function decide(state, target, world) {
	const { model, offered } = target;
	const authority = authorityOver(state, target, world);
	const remembered = ownEffort(state, offered);
	if (typeof model === "string") return decideBlind(state, target, authority, remembered);
	const own = remembered !== null && model.efforts.includes(remembered) ? remembered : null;
	const outcome = keepThinking(resolve(authority, state, model, own, world), state.turn, model, world);
	const { send } = outcome;
	const efforts = {
		effort: send ?? model.defaultEffort,
		ownEffort: own ?? model.defaultEffort
	};
	return {
		send,
		thinking: thinksAt(send, model),
		row: toRow(state.turn, target, outcome, efforts)
	};
}
function undecided({ row }, { offered, model }) {
	const { effort: send } = offered;
	const isKnown = typeof model !== "string";
	const changes = [{
		kind: "fault",
		part: "models",
		detail: "the efforts were not known in time"
	}];
	const effort = send ?? (isKnown ? model.defaultEffort : null);
	return {
		send,
		thinking: !isKnown || thinksAt(send, model),
		row: {
			...row,
			source: "fault",
			level: null,
			mapping: null,
			changes,
			effort
		}
	};
}
var markers = new RegExp(marker, "g");
var borrowedText = new RegExp(borrowed, "gm");
var mentionsEffort = /[eｅ][fｆ][fｆ][oｏ][rｒ][tｔ]\s{0,8}[=:＝：]/i;
var lineReach = 200;
function isInPastedLine(own, { 0: text, index }) {
	if (!/^[e{]/.test(text)) return false;
	const before = own.slice(Math.max(0, index - lineReach), index);
	const after = own.slice(index + text.length, index + text.length + lineReach);
	return isPastedLine(`${before.slice(before.lastIndexOf("\n") + 1)}k=v${after.split("\n", 1)[0]}`.trim());
}
function findMarker(text) {
	if (!mentionsEffort.test(text)) return null;
	const own = fold$1(text).replace(borrowedText, standIn.quote);
	const groups = [...own.matchAll(markers)].findLast((match) => !isInPastedLine(own, match))?.groups;
	const named = groups?.inBrackets ?? groups?.bare;
	return named === void 0 ? null : tierInChinese.get(named) ?? named;
}
var { scoreHigh, scoreMax, lengthTiers: lengthTiers$1, judgeMaxChars, hardKeywords, broadKeywords, ...topLevel } = defaultOptions;
var defaults = {
	enabled: true,
	mode: "auto",
	providers: [],
	global: true,
	respectExplicit: false,
	efforts: {
		low: [
			"low",
			"minimal",
			"medium",
			"high",
			"xhigh",
			"max",
			"off"
		],
		high: [
			"high",
			"medium",
			"xhigh",
			"max",
			"low",
			"minimal",
			"off"
		],
		max: [
			"max",
			"xhigh",
			"high",
			"medium",
			"low",
			"minimal",
			"off"
		]
	},
	floor: "low",
	ceiling: "max",
	allowOff: false,
	judge: {
		scoreHigh,
		scoreMax,
		lengthTiers: lengthTiers$1,
		judgeMaxChars,
		hardKeywords,
		broadKeywords
	},
	...topLevel,
	judgeUrl: "",
	judgeTimeoutMs: 1e3,
	escalateOnError: true,
	escalateAfter: 3,
	escalateTo: "next",
	switching: "balanced",
	freeSwitchTokens: 24e3,
	costAware: false,
	peakCap: "high",
	periodOverride: null,
	subagents: "auto",
	subagentTools: [],
	notify: false,
	log: false,
	language: "auto"
};
var judgeOptions = (settings) => ({
	...settings,
	...settings.judge
});
var TASK_LENGTH = 120;
var withTurn = (state, patch) => ({
	...state,
	turn: {
		...state.turn,
		...patch
	}
});
var withNote = (state, note) => withTurn(state, { notes: [...state.turn.notes.filter(({ kind }) => kind !== note.kind), note] });
var raised = ({ raises }, raise) => raises.some(({ kind, to }) => kind === raise.kind && to === raise.to) ? raises : [...raises, raise];
function givenVerdict(tier, id, triggeredBy, { judge }) {
	const score = {
		low: 0,
		high: judge.scoreHigh,
		max: judge.scoreMax
	}[tier];
	return {
		tier,
		score,
		reasons: [{
			id,
			weight: score,
			words: []
		}],
		triggeredBy
	};
}
function startTurn(state, number, { settings, mode, now }) {
	const turn = {
		number,
		startedAt: now,
		mode,
		period: settings.periodOverride ?? periodAt(now),
		thresholds: {
			high: settings.judge.scoreHigh,
			max: settings.judge.scoreMax
		},
		task: "",
		verdict: givenVerdict(state.last?.tier ?? "high", "carried", "no-task", settings),
		judged: false,
		marker: null,
		once: null,
		plan: state.plan,
		goal: false,
		raises: [],
		failures: 0,
		notes: [],
		request: null
	};
	return {
		...state,
		lastTurn: number,
		turn
	};
}
function opening(text) {
	const head = text.trimStart().slice(0, 240);
	return Array.from(head).slice(0, TASK_LENGTH).join("").trimEnd();
}
function takeIn(before, { by, text }) {
	const { turn } = before;
	const state = withTurn(before, {
		task: turn.task || opening(text),
		goal: turn.goal || by === "goal"
	});
	if (by !== "human") return state;
	const wishes = {
		marker: findMarker(text) ?? (state.once ? null : turn.marker),
		once: state.once ?? turn.once
	};
	return withTurn({
		...state,
		once: null
	}, wishes);
}
function hear(before, { by, text }, { settings }) {
	const state = takeIn(before, {
		by,
		text
	});
	const { turn } = state;
	const options = judgeOptions(settings);
	const { verdict, memory } = by === "goal" ? {
		...judgeTurn({ text }, emptyMemory, options),
		memory: state.memory
	} : judgeTurn({
		text,
		replyTail: state.replyTail
	}, state.memory, options);
	const steers = turn.judged || turn.request !== null;
	const tier = steers ? higher(verdict.tier, state.last?.tier ?? "low") : verdict.tier;
	return withTurn({
		...state,
		memory,
		last: {
			tier,
			text: ""
		},
		replyTail: ""
	}, {
		judged: true,
		...steers ? { raises: raised(turn, {
			kind: "steering",
			to: verdict.tier
		}) } : { verdict }
	});
}
function hearUnjudged(before, event, { settings }) {
	const state = withNote(takeIn(before, event), {
		kind: "fault",
		part: "judge",
		detail: event.detail
	});
	return state.turn.judged ? state : withTurn(state, { verdict: givenVerdict("high", "unjudged", "no-task", settings) });
}
function hearRemote(state, { tier, late }, { settings }) {
	const { turn, last } = state;
	const raises = late || turn.request !== null || turn.raises.length > 0;
	return withTurn({
		...state,
		last: last && {
			...last,
			tier: raises ? higher(tier, last.tier) : tier
		}
	}, raises ? { raises: raised(turn, {
		kind: "remote",
		to: tier
	}) } : { verdict: givenVerdict(tier, "remote", "remote", settings) });
}
function countFailure(state, failed, { settings }) {
	const { turn } = state;
	if (!failed) return turn.failures === 0 ? state : withTurn(state, { failures: 0 });
	const failures = turn.failures + 1;
	if (!settings.escalateOnError || failures < settings.escalateAfter) return withTurn(state, { failures });
	return withTurn(state, {
		failures: 0,
		raises: raised(turn, {
			kind: "escalation",
			to: settings.escalateTo === "max" ? "max" : tierUp(turn.request?.row.level ?? turn.verdict.tier),
			failures
		})
	});
}
var byTier = (value) => Object.fromEntries(tiers.map((tier) => [tier, value(tier)]));
var nextTurn = (state, world) => startTurn(state, state.lastTurn + 1, world);
var preview = (state, text, target, world) => decide(hear(nextTurn(state, world), {
	by: "human",
	text
}, world), target, world).row;
var standing = (state, target, world) => decide(nextTurn(state, world), target, world);
function modelView({ provider, model, name, efforts }, settings) {
	return {
		provider,
		model,
		name,
		efforts,
		tiers: efforts.length > 0 ? byTier((tier) => mapTier(tier, efforts, settings.efforts)) : null
	};
}
function periodView(provider, { settings, now }) {
	if (!isDeepSeek(provider)) return null;
	const { periodOverride, costAware, peakCap } = settings;
	const cap = costAware ? peakCap : null;
	return periodOverride ? {
		name: periodOverride,
		until: null,
		cap
	} : {
		name: periodAt(now),
		until: periodEnd(now) / 1e3,
		cap
	};
}
function sessionView(state, target, world) {
	const { settings, now } = world;
	const { source, ownEffort } = standing(state, target, world).row;
	const model = typeof target.model === "string" ? null : modelView(target.model, settings);
	const ledger = state.ledgers[routeKey(target.offered)] ?? emptyLedger;
	const miss = (tier) => model?.tiers ? missTokens(ledger, model.tiers[tier].effort, now) : 0;
	return {
		source,
		once: state.once,
		dropping: state.drop,
		model,
		ownEffort,
		missTokens: byTier((tier) => miss(tier) > settings.freeSwitchTokens ? miss(tier) : 0),
		period: periodView(target.offered.provider, world)
	};
}
var isString = (obj) => typeof obj === "string";
var defer = () => {
	let res;
	let rej;
	const promise = new Promise((resolve, reject) => {
		res = resolve;
		rej = reject;
	});
	promise.resolve = res;
	promise.reject = rej;
	return promise;
};
var makeString = (object) => {
	if (object == null) return "";
	return String(object);
};
var isSafeLanguageCode = (code) => isString(code) && /^[A-Za-z0-9_@.-]{1,128}$/.test(code) && !code.includes("..") && ![
	"__proto__",
	"constructor",
	"prototype"
].includes(code);
var callbackApiOf = (plugin) => plugin?.callbackApi ?? plugin?.constructor?.callbackApi;
var copy = (a, s, t) => {
	a.forEach((m) => {
		if (s[m]) t[m] = s[m];
	});
};
var lastOfPathSeparatorRegExp = /###/g;
var cleanKey = (key) => key && key.includes("###") ? key.replace(lastOfPathSeparatorRegExp, ".") : key;
var canNotTraverseDeeper = (object) => !object || typeof object !== "object" && typeof object !== "function";
var getLastOfPath = (object, path, Empty) => {
	const stack = !isString(path) ? path : path.split(".");
	let stackIndex = 0;
	while (stackIndex < stack.length - 1) {
		if (canNotTraverseDeeper(object)) return {};
		const key = cleanKey(stack[stackIndex]);
		if (!object[key] && Empty) object[key] = new Empty();
		if (Object.prototype.hasOwnProperty.call(object, key)) object = object[key];
		else object = {};
		++stackIndex;
	}
	if (canNotTraverseDeeper(object)) return {};
	return {
		obj: object,
		k: cleanKey(stack[stackIndex])
	};
};
var setPath = (object, path, newValue) => {
	const { obj, k } = getLastOfPath(object, path, Object);
	if (obj !== void 0 && !(Array.isArray(obj) && k === "length") || path.length === 1) {
		obj[k] = newValue;
		return;
	}
	let e = path[path.length - 1];
	let p = path.slice(0, path.length - 1);
	let last = getLastOfPath(object, p, Object);
	while (last.obj === void 0 && p.length) {
		e = `${p[p.length - 1]}.${e}`;
		p = p.slice(0, p.length - 1);
		last = getLastOfPath(object, p, Object);
		if (last?.obj && typeof last.obj[`${last.k}.${e}`] !== "undefined") last.obj = void 0;
	}
	last.obj[`${last.k}.${e}`] = newValue;
};
var pushPath = (object, path, newValue, concat) => {
	const { obj, k } = getLastOfPath(object, path, Object);
	if (!Object.prototype.hasOwnProperty.call(obj, k) || !obj[k]) obj[k] = [];
	obj[k].push(newValue);
};
var getPath$1 = (object, path) => {
	const { obj, k } = getLastOfPath(object, path);
	if (!obj) return void 0;
	if (!Object.prototype.hasOwnProperty.call(obj, k)) return void 0;
	return obj[k];
};
var getPathWithDefaults = (data, defaultData, key) => {
	const value = getPath$1(data, key);
	if (value !== void 0) return value;
	return getPath$1(defaultData, key);
};
var isLeaf = (value) => value === null || typeof value !== "object" || value instanceof String;
var deepExtend = (target, source, overwrite) => {
	for (const prop in source) if (prop !== "__proto__" && prop !== "constructor") {
		if (Object.prototype.hasOwnProperty.call(target, prop)) {
			if (isLeaf(target[prop]) || isLeaf(source[prop])) {
				if (overwrite) target[prop] = source[prop];
			} else deepExtend(target[prop], source[prop], overwrite);
		} else target[prop] = source[prop];
	}
	return target;
};
var regexEscape = (str) => str.replace(/[\-\[\]\/\{\}\(\)\*\+\?\.\\\^\$\|]/g, "\\$&");
var _entityMap = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"'": "&#39;"
};
var escape = (data) => {
	if (isString(data)) return data.replace(/[&<>"']/g, (s) => _entityMap[s]);
	return data;
};
var RegExpCache = class {
	constructor(capacity) {
		this.capacity = capacity;
		this.regExpMap = new Map();
		this.regExpQueue = [];
	}
	getRegExp(pattern) {
		const regExpFromCache = this.regExpMap.get(pattern);
		if (regExpFromCache !== void 0) return regExpFromCache;
		const regExpNew = new RegExp(pattern);
		if (this.regExpQueue.length === this.capacity) this.regExpMap.delete(this.regExpQueue.shift());
		this.regExpMap.set(pattern, regExpNew);
		this.regExpQueue.push(pattern);
		return regExpNew;
	}
};
var chars = [
	" ",
	",",
	"?",
	"!",
	";"
];
var looksLikeObjectPathRegExpCache = new RegExpCache(20);
var looksLikeObjectPath = (key, nsSeparator, keySeparator) => {
	nsSeparator = nsSeparator || "";
	keySeparator = keySeparator || "";
	const possibleChars = chars.filter((c) => !nsSeparator.includes(c) && !keySeparator.includes(c));
	if (possibleChars.length === 0) return true;
	const r = looksLikeObjectPathRegExpCache.getRegExp(`(${possibleChars.map((c) => c === "?" ? "\\?" : c).join("|")})`);
	let matched = !r.test(key);
	if (!matched) {
		const ki = key.indexOf(keySeparator);
		if (ki > 0 && !r.test(key.substring(0, ki))) matched = true;
	}
	return matched;
};
var MAX_JOINED_SEGMENTS = 100;
var deepFind = (obj, path, keySeparator = ".") => {
	if (!obj) return void 0;
	if (obj[path]) {
		if (!Object.prototype.hasOwnProperty.call(obj, path)) return void 0;
		return obj[path];
	}
	if (!keySeparator) return Object.prototype.hasOwnProperty.call(obj, path) ? obj[path] : void 0;
	const tokens = path.split(keySeparator);
	if (tokens.length > MAX_JOINED_SEGMENTS) return Object.prototype.hasOwnProperty.call(obj, path) ? obj[path] : void 0;
	let current = obj;
	for (let i = 0; i < tokens.length;) {
		if (!current || typeof current !== "object") return;
		let next;
		let nextPath = "";
		for (let j = i; j < tokens.length; ++j) {
			if (j !== i) nextPath += keySeparator;
			nextPath += tokens[j];
			next = current[nextPath];
			if ((typeof next === "function" || nextPath === "__proto__") && !Object.prototype.hasOwnProperty.call(current, nextPath)) next = void 0;
			if (next !== void 0) {
				if ([
					"string",
					"number",
					"boolean"
				].includes(typeof next) && j < tokens.length - 1) continue;
				i += j - i + 1;
				break;
			}
		}
		current = next;
	}
	return current;
};
var getCleanedCode = (code) => code?.replace(/_/g, "-");
var isSpace = (c) => c === " " || c === "	" || c === "\n" || c === "\r";
var hasUnclosedParen = (str) => {
	let depth = 0;
	let quoted = false;
	let prev = "";
	for (let i = 0; i < str.length; i += 1) {
		const c = str[i];
		if (quoted) {
			if (c === "'") {
				let j = i + 1;
				while (j < str.length && isSpace(str[j])) j += 1;
				if (str[j] === ")" || str[j] === ";") {
					quoted = false;
					prev = c;
				}
			}
		} else if (c === "'" && (prev === "(" || prev === ":" || prev === ";")) quoted = true;
		else {
			if (c === "(") depth += 1;
			else if (c === ")" && depth > 0) depth -= 1;
			if (!isSpace(c)) prev = c;
		}
	}
	return depth > 0;
};
var splitFormats = (str, separator) => {
	const raw = str.split(separator);
	const formats = [];
	for (let i = 0; i < raw.length; i += 1) {
		let f = raw[i];
		while (hasUnclosedParen(f) && i + 1 < raw.length) {
			i += 1;
			f = `${f}${separator}${raw[i]}`;
		}
		formats.push(f);
	}
	return formats;
};
var consoleLogger = {
	type: "logger",
	log(args) {
		this.output("log", args);
	},
	warn(args) {
		this.output("warn", args);
	},
	error(args) {
		this.output("error", args);
	},
	output(type, args) {
		console?.[type]?.apply?.(console, args);
	}
};
var Logger = class Logger {
	constructor(concreteLogger, options = {}) {
		this.init(concreteLogger, options);
	}
	init(concreteLogger, options = {}) {
		this.prefix = options.prefix || "i18next:";
		this.logger = concreteLogger || consoleLogger;
		this.options = options;
		this.debug = options.debug;
		this.seen = new Set();
	}
	log(...args) {
		return this.forward(args, "log", "", true);
	}
	warn(...args) {
		return this.forward(args, "warn", "", true);
	}
	error(...args) {
		return this.forward(args, "error", "");
	}
	deprecate(...args) {
		return this.forward(args, "warn", "WARNING DEPRECATED: ", true);
	}
	once(key, lvl, ...args) {
		if (!this.debug || this.seen.has(key) || this.seen.size >= 1e3) return null;
		this.seen.add(key);
		return this[lvl](...args);
	}
	forward(args, lvl, prefix, debugOnly) {
		if (debugOnly && !this.debug) return null;
		args = args.map((a) => isString(a) ? a.replace(/[\r\n\x00-\x1F\x7F]/g, " ") : a);
		if (isString(args[0])) args[0] = `${prefix}${this.prefix} ${args[0]}`;
		return this.logger[lvl](args);
	}
	create(moduleName) {
		return new Logger(this.logger, {
			prefix: `${this.prefix}:${moduleName}:`,
			...this.options
		});
	}
	clone(options) {
		options = options || this.options;
		options.prefix = options.prefix || this.prefix;
		return new Logger(this.logger, options);
	}
};
var baseLogger = new Logger();
var onceListeners = new WeakSet();
var EventEmitter = class {
	constructor() {
		this.observers = {};
	}
	on(events, listener) {
		events.split(" ").forEach((event) => {
			if (!this.observers[event]) this.observers[event] = new Map();
			const numListeners = this.observers[event].get(listener) || 0;
			this.observers[event].set(listener, numListeners + 1);
		});
		return this;
	}
	off(events, listener) {
		(typeof events === "string" ? events.split(" ") : [events]).forEach((event) => {
			if (!this.observers[event]) return;
			if (!listener) {
				delete this.observers[event];
				return;
			}
			this.observers[event].delete(listener);
			if (onceListeners.has(listener)) this.observers[event].forEach((_, observer) => {
				if (observer.listener === listener) this.observers[event].delete(observer);
			});
		});
	}
	once(event, listener) {
		const wrapper = (...args) => {
			this.off(event, wrapper);
			listener(...args);
		};
		wrapper.listener = listener;
		onceListeners.add(listener);
		this.on(event, wrapper);
		return this;
	}
	emit(event, ...args) {
		if (this.observers[event]) Array.from(this.observers[event].entries()).forEach(([observer, numTimesAdded]) => {
			for (let i = 0; i < numTimesAdded; i++) observer(...args);
		});
		if (this.observers["*"]) Array.from(this.observers["*"].entries()).forEach(([observer, numTimesAdded]) => {
			for (let i = 0; i < numTimesAdded; i++) observer(event, ...args);
		});
	}
};
var nonEmptyBundles = new WeakSet();
var assertSeparateArguments = (method, ...args) => {
	if (args.some((a) => !isString(a))) throw new TypeError(`${method}: pass language, namespace${method === "addResource" ? " and key" : ""} as separate strings; the dotted form ('en.translation.key') was removed in i18next v27`);
};
var ResourceStore = class extends EventEmitter {
	constructor(data, options = {
		ns: ["translation"],
		defaultNS: "translation"
	}, logger = baseLogger) {
		super();
		this.data = data || {};
		this.options = options;
		this.logger = logger.create("resourceStore");
		if (this.options.keySeparator === void 0) this.options.keySeparator = ".";
		if (this.options.ignoreJSONStructure === void 0) this.options.ignoreJSONStructure = true;
	}
	addNamespaces(ns) {
		if (!this.options.ns.includes(ns)) this.options.ns.push(ns);
	}
	removeNamespaces(ns) {
		const index = this.options.ns.indexOf(ns);
		if (index > -1) this.options.ns.splice(index, 1);
	}
	getResource(lng, ns, key, options = {}) {
		const keySeparator = options.keySeparator !== void 0 ? options.keySeparator : this.options.keySeparator;
		const ignoreJSONStructure = options.ignoreJSONStructure !== void 0 ? options.ignoreJSONStructure : this.options.ignoreJSONStructure;
		let path = [lng, ns];
		if (key) {
			if (Array.isArray(key)) path = [
				lng,
				ns,
				...key
			];
			else if (isString(key) && keySeparator) path = [
				lng,
				ns,
				...key.split(keySeparator)
			];
			else path.push(key);
		}
		const result = getPath$1(this.data, path);
		if (result != null || !ignoreJSONStructure || !isString(key)) return result;
		return deepFind(this.data?.[lng]?.[ns], key, keySeparator);
	}
	addResource(lng, ns, key, value, options = { silent: false }) {
		assertSeparateArguments("addResource", lng, ns, key);
		const keySeparator = options.keySeparator !== void 0 ? options.keySeparator : this.options.keySeparator;
		let path = [lng, ns];
		if (key) path = path.concat(keySeparator ? key.split(keySeparator) : key);
		this.addNamespaces(ns);
		setPath(this.data, path, value);
		if (!options.silent) this.emit("added", lng, ns, key, value);
	}
	addResources(lng, ns, resources, options = { silent: false }) {
		assertSeparateArguments("addResources", lng, ns);
		Object.keys(resources || {}).forEach((m) => {
			if (m === "__proto__" || m === "constructor") return;
			this.addResource(lng, ns, m, resources[m], { silent: true });
		});
		if (!options.silent) this.emit("added", lng, ns, resources);
	}
	addResourceBundle(lng, ns, resources, deep, overwrite, options = {
		silent: false,
		skipCopy: false
	}) {
		assertSeparateArguments("addResourceBundle", lng, ns);
		const path = [lng, ns];
		this.addNamespaces(ns);
		let pack = getPath$1(this.data, path) || {};
		if (!options.skipCopy) resources = JSON.parse(JSON.stringify(resources));
		if (deep) deepExtend(pack, resources, overwrite);
		else pack = {
			...pack,
			...resources
		};
		setPath(this.data, path, pack);
		if (!options.silent) this.emit("added", lng, ns, resources);
	}
	removeResourceBundle(lng, ns) {
		if (this.hasResourceBundle(lng, ns)) delete this.data[lng][ns];
		this.removeNamespaces(ns);
		this.emit("removed", lng, ns);
	}
	hasResourceBundle(lng, ns) {
		return this.getResource(lng, ns) !== void 0;
	}
	getResourceBundle(lng, ns) {
		if (!ns) ns = this.options.defaultNS;
		return this.getResource(lng, ns);
	}
	getDataByLanguage(lng) {
		return this.data[lng];
	}
	hasLanguageSomeTranslations(lng) {
		const data = this.getDataByLanguage(lng);
		return !!(data && Object.keys(data) || []).find((v) => {
			const bundle = data[v];
			if (nonEmptyBundles.has(bundle)) return true;
			if (!bundle || Object.keys(bundle).length === 0) return false;
			if (typeof bundle === "object") nonEmptyBundles.add(bundle);
			return true;
		});
	}
	toJSON() {
		return this.data;
	}
};
var PATH_KEY = Symbol("i18next/PATH_KEY");
function createProxy() {
	const state = [];
	const handler = Object.create(null);
	let proxy;
	handler.get = (target, key) => {
		proxy?.revoke?.();
		if (key === PATH_KEY) return state;
		state.push(key);
		proxy = Proxy.revocable(target, handler);
		return proxy.proxy;
	};
	return Proxy.revocable(Object.create(null), handler).proxy;
}
function keysFromSelector(selector, opts) {
	const { [PATH_KEY]: path } = selector(createProxy());
	const keySeparator = opts?.keySeparator || ".";
	const nsSeparator = opts?.nsSeparator ?? ":";
	const strict = opts?.enableSelector === "strict";
	if (path.length > 1 && nsSeparator) {
		const ns = opts?.ns;
		const nsList = strict ? Array.isArray(ns) ? ns : ns ? [ns] : null : Array.isArray(ns) ? ns : null;
		if (nsList) {
			if ((strict ? nsList : nsList.length > 1 ? nsList.slice(1) : []).includes(path[0])) return `${path[0]}${nsSeparator}${path.slice(1).join(keySeparator)}`;
		}
	}
	return path.join(keySeparator);
}
var isZeroCount = (count) => count === 0 || typeof count === "bigint" && !count;
var shouldHandleAsObject = (res) => !isString(res) && typeof res !== "boolean" && typeof res !== "number";
var Translator = class Translator extends EventEmitter {
	constructor(services, options = {}) {
		super();
		copy([
			"resourceStore",
			"languageUtils",
			"pluralResolver",
			"interpolator",
			"backendConnector",
			"i18nFormat",
			"utils",
			"postProcessors"
		], services, this);
		this.options = options;
		if (this.options.keySeparator === void 0) this.options.keySeparator = ".";
		this.logger = (services.logger || baseLogger).create("translator");
		this.checkedLoadedFor = {};
	}
	changeLanguage(lng) {
		if (lng) this.language = lng;
	}
	exists(key, o = { interpolation: {} }) {
		const opt = { ...o };
		if (key == null) return false;
		const resolved = this.resolve(key, opt);
		if (resolved?.res === void 0) return false;
		const isObject = shouldHandleAsObject(resolved.res);
		if (opt.returnObjects === false && isObject) return false;
		return true;
	}
	extractFromKey(key, opt) {
		let nsSeparator = opt.nsSeparator !== void 0 ? opt.nsSeparator : this.options.nsSeparator;
		if (nsSeparator === void 0) nsSeparator = ":";
		const keySeparator = opt.keySeparator !== void 0 ? opt.keySeparator : this.options.keySeparator;
		let namespaces = opt.ns || this.options.defaultNS || [];
		const wouldCheckForNsInKey = nsSeparator && key.includes(nsSeparator);
		const seemsNaturalLanguage = wouldCheckForNsInKey && !this.options.userDefinedKeySeparator && !opt.keySeparator && !this.options.userDefinedNsSeparator && !opt.nsSeparator && !looksLikeObjectPath(key, nsSeparator, keySeparator);
		if (wouldCheckForNsInKey && !seemsNaturalLanguage) {
			const m = key.match(this.interpolator.nestingRegexp);
			if (m && m.length > 0) return {
				key,
				namespaces: isString(namespaces) ? [namespaces] : namespaces
			};
			const parts = key.split(nsSeparator);
			if (nsSeparator !== keySeparator || nsSeparator === keySeparator && this.options.ns.includes(parts[0])) namespaces = parts.shift();
			key = parts.join(keySeparator === false ? nsSeparator : keySeparator);
		}
		return {
			key,
			namespaces: isString(namespaces) ? [namespaces] : namespaces
		};
	}
	translate(keys, o, lastKey) {
		let opt = typeof o === "object" ? { ...o } : o;
		if (typeof opt !== "object" && this.options.overloadTranslationOptionHandler) opt = this.options.overloadTranslationOptionHandler(arguments);
		if (typeof opt === "object") opt = { ...opt };
		if (!opt) opt = {};
		if (keys == null) return "";
		if (typeof keys === "function") keys = keysFromSelector(keys, {
			...this.options,
			...opt
		});
		if (!Array.isArray(keys)) keys = [String(keys)];
		keys = keys.map((k) => typeof k === "function" ? keysFromSelector(k, {
			...this.options,
			...opt
		}) : String(k));
		const returnDetails = opt.returnDetails !== void 0 ? opt.returnDetails : this.options.returnDetails;
		const keySeparator = opt.keySeparator !== void 0 ? opt.keySeparator : this.options.keySeparator;
		const { key, namespaces } = this.extractFromKey(keys[keys.length - 1], opt);
		const namespace = namespaces[namespaces.length - 1];
		let nsSeparator = opt.nsSeparator !== void 0 ? opt.nsSeparator : this.options.nsSeparator;
		if (nsSeparator === void 0) nsSeparator = ":";
		const lng = opt.lng || this.language;
		const appendNamespaceToCIMode = opt.appendNamespaceToCIMode || this.options.appendNamespaceToCIMode;
		if (lng?.toLowerCase() === "cimode") {
			if (appendNamespaceToCIMode) {
				if (returnDetails) return {
					res: `${namespace}${nsSeparator}${key}`,
					usedKey: key,
					exactUsedKey: key,
					usedLng: lng,
					usedNS: namespace,
					usedParams: this.getUsedParamsDetails(opt)
				};
				return `${namespace}${nsSeparator}${key}`;
			}
			if (returnDetails) return {
				res: key,
				usedKey: key,
				exactUsedKey: key,
				usedLng: lng,
				usedNS: namespace,
				usedParams: this.getUsedParamsDetails(opt)
			};
			return key;
		}
		const resolved = this.resolve(keys, opt);
		let res = resolved?.res;
		const resUsedKey = resolved?.usedKey || key;
		const resExactUsedKey = resolved?.exactUsedKey || key;
		const noObject = [
			"[object Number]",
			"[object Function]",
			"[object RegExp]"
		];
		const joinArrays = opt.joinArrays !== void 0 ? opt.joinArrays : this.options.joinArrays;
		const handleAsObjectInI18nFormat = !this.i18nFormat || this.i18nFormat.handleAsObject;
		const needsPluralHandling = opt.count !== void 0 && !isString(opt.count);
		const hasDefaultValue = Translator.hasDefaultValue(opt);
		const defaultValueSuffix = needsPluralHandling ? this.pluralResolver.getSuffix(lng, opt.count, opt) : "";
		const defaultValueSuffixOrdinalFallback = opt.ordinal && needsPluralHandling ? this.pluralResolver.getSuffix(lng, opt.count, { ordinal: false }) : "";
		const needsZeroSuffixLookup = needsPluralHandling && !opt.ordinal && isZeroCount(opt.count);
		const sep = this.options.pluralSeparator;
		const otherDefaultValue = opt.defaultValue ?? (needsPluralHandling ? opt[`defaultValue${opt.ordinal ? `${sep}ordinal${sep}` : sep}other`] : void 0);
		const countDefaultValue = opt[`defaultValue${defaultValueSuffix}`] ?? opt[`defaultValue${defaultValueSuffixOrdinalFallback}`] ?? otherDefaultValue;
		const defaultValue = (needsZeroSuffixLookup ? opt[`defaultValue${sep}zero`] : void 0) ?? countDefaultValue;
		let resForObjHndl = res;
		if (handleAsObjectInI18nFormat && !res && hasDefaultValue) resForObjHndl = defaultValue;
		const handleAsObject = shouldHandleAsObject(resForObjHndl);
		const resType = Object.prototype.toString.apply(resForObjHndl);
		const isObjectHit = handleAsObjectInI18nFormat && resForObjHndl && handleAsObject && !noObject.includes(resType) && !(isString(joinArrays) && Array.isArray(resForObjHndl));
		const objectNotReturned = isObjectHit && !opt.returnObjects && !this.options.returnObjects;
		if (objectNotReturned && this.options.returnedObjectHandler) {
			const r = this.options.returnedObjectHandler(resUsedKey, resForObjHndl, {
				...opt,
				ns: namespaces
			});
			if (returnDetails) {
				resolved.res = r;
				resolved.usedParams = this.getUsedParamsDetails(opt);
				return resolved;
			}
			return r;
		}
		if (objectNotReturned) this.logger.warn("accessing an object - but returnObjects options is not enabled!");
		if (isObjectHit && !objectNotReturned) {
			if (keySeparator) {
				const resTypeIsArray = Array.isArray(resForObjHndl);
				const copy = resTypeIsArray ? [] : {};
				const newKeyToUse = resTypeIsArray ? resExactUsedKey : resUsedKey;
				for (const m in resForObjHndl) if (Object.prototype.hasOwnProperty.call(resForObjHndl, m)) {
					const deepKey = `${newKeyToUse}${keySeparator}${m}`;
					if (hasDefaultValue && !res) copy[m] = this.translate(deepKey, {
						...opt,
						defaultValue: shouldHandleAsObject(defaultValue) ? defaultValue[m] : void 0,
						joinArrays: false,
						ns: namespaces
					});
					else copy[m] = this.translate(deepKey, {
						...opt,
						joinArrays: false,
						ns: namespaces
					});
					if (copy[m] === deepKey) copy[m] = resForObjHndl[m];
				}
				res = copy;
			}
		} else if (handleAsObjectInI18nFormat && isString(joinArrays) && Array.isArray(res)) {
			res = res.join(joinArrays);
			if (res) res = this.extendTranslation(res, keys, opt, resolved, lastKey);
		} else {
			let usedDefault = false;
			let usedKey = false;
			if (objectNotReturned) res = void 0;
			if (!this.isValidLookup(res) && hasDefaultValue && !(objectNotReturned && shouldHandleAsObject(defaultValue))) {
				usedDefault = true;
				res = defaultValue;
			}
			if (!this.isValidLookup(res) && !(usedDefault && res === "")) {
				usedKey = true;
				res = key;
			}
			const resForMissing = (opt.missingKeyNoValueFallbackToKey || this.options.missingKeyNoValueFallbackToKey) && usedKey ? void 0 : res;
			const updateMissing = hasDefaultValue && defaultValue !== res && this.options.updateMissing;
			if (!objectNotReturned && (usedKey || usedDefault || updateMissing)) {
				this.logger.log(updateMissing ? "updateKey" : "missingKey", lng, namespace, needsPluralHandling && !updateMissing ? `${key}${this.pluralResolver.getSuffix(lng, opt.count, opt)}` : key, updateMissing ? defaultValue : res);
				if (keySeparator && this.logger.debug) {
					const fk = this.resolve(key, {
						...opt,
						keySeparator: false
					});
					if (fk && fk.res) this.logger.warn("Seems the loaded translations were in flat JSON format instead of nested. Either set keySeparator: false on init or make sure your translations are published in nested format.");
				}
				let lngs = [];
				const fallbackLngs = this.languageUtils.getFallbackCodes(this.options.fallbackLng, opt.lng || this.language);
				if (this.options.saveMissingTo === "fallback" && fallbackLngs && fallbackLngs[0]) for (let i = 0; i < fallbackLngs.length; i++) lngs.push(fallbackLngs[i]);
				else if (this.options.saveMissingTo === "all") lngs = this.languageUtils.toResolveHierarchy(opt.lng || this.language);
				else lngs.push(opt.lng || this.language);
				const send = (l, k, specificDefaultValue) => {
					const defaultForMissing = hasDefaultValue && specificDefaultValue !== res ? specificDefaultValue : resForMissing;
					if (this.options.missingKeyHandler) this.options.missingKeyHandler(l, namespace, k, defaultForMissing, updateMissing, opt);
					else if (this.backendConnector?.saveMissing) this.backendConnector.saveMissing(l, namespace, k, defaultForMissing, updateMissing, opt, void 0, this.utils?.hasLoadedNamespace);
					this.emit("missingKey", l, namespace, k, res);
				};
				if (this.options.saveMissing) {
					if (this.options.saveMissingPlurals && needsPluralHandling) lngs.forEach((language) => {
						const suffixes = this.pluralResolver.getSuffixes(language, opt);
						const zeroDefaultValue = opt[`defaultValue${sep}zero`];
						if (needsZeroSuffixLookup && zeroDefaultValue !== void 0 && zeroDefaultValue !== null && !suffixes.includes(`${sep}zero`)) suffixes.push(`${sep}zero`);
						suffixes.forEach((suffix) => {
							send([language], key + suffix, opt[`defaultValue${suffix}`] ?? (suffix === defaultValueSuffix ? countDefaultValue : otherDefaultValue) ?? defaultValue);
						});
					});
					else send(lngs, key, defaultValue);
				}
			}
			res = this.extendTranslation(res, keys, opt, resolved, lastKey);
			if (usedKey && res === key && this.options.appendNamespaceToMissingKey) res = `${namespace}${nsSeparator}${key}`;
			if ((usedKey || usedDefault) && this.options.parseMissingKeyHandler) res = this.options.parseMissingKeyHandler(this.options.appendNamespaceToMissingKey ? `${namespace}${nsSeparator}${key}` : key, usedDefault ? res : void 0, opt);
		}
		if (returnDetails) {
			resolved.res = res;
			resolved.usedParams = this.getUsedParamsDetails(opt);
			return resolved;
		}
		return res;
	}
	extendTranslation(res, key, opt, resolved, lastKey) {
		if (this.i18nFormat?.parse) res = this.i18nFormat.parse(res, {
			...this.options.interpolation.defaultVariables,
			...opt
		}, opt.lng || this.language || resolved.usedLng, resolved.usedNS, resolved.usedKey, { resolved });
		else if (!opt.skipInterpolation) {
			const previous = opt.interpolation ? { ...this.interpolator } : void 0;
			try {
				if (previous) this.interpolator.init({
					...opt,
					interpolation: {
						...this.options.interpolation,
						...opt.interpolation
					}
				});
				const skipOnVariables = isString(res) && (opt?.interpolation?.skipOnVariables !== void 0 ? opt.interpolation.skipOnVariables : this.options.interpolation.skipOnVariables);
				let nestBef;
				if (skipOnVariables) {
					const nb = res.includes(this.interpolator.nestingPrefixText) ? res.match(this.interpolator.nestingRegexp) : null;
					nestBef = nb && nb.length;
				}
				let data = opt.replace && !isString(opt.replace) ? opt.replace : opt;
				if (this.options.interpolation.defaultVariables) data = {
					...this.options.interpolation.defaultVariables,
					...data
				};
				res = this.interpolator.interpolate(res, data, opt.lng || this.language || resolved.usedLng, opt);
				if (skipOnVariables) {
					const na = res.includes(this.interpolator.nestingPrefixText) ? res.match(this.interpolator.nestingRegexp) : null;
					const nestAft = na && na.length;
					if (nestBef < nestAft) opt.nest = false;
				}
				if (!opt.lng && resolved && resolved.res) opt.lng = this.language || resolved.usedLng;
				if (opt.nest !== false) res = this.interpolator.nest(res, (...args) => {
					if (lastKey?.[0] === args[0] && !opt.context) {
						this.logger.warn(`It seems you are nesting recursively key: ${args[0]} in key: ${key[0]}`);
						return null;
					}
					return this.translate(...args, key);
				}, opt);
			} finally {
				if (previous) Object.assign(this.interpolator, previous);
			}
		}
		const postProcess = opt.postProcess || this.options.postProcess;
		const postProcessorNames = isString(postProcess) ? [postProcess] : postProcess;
		if (res != null && postProcessorNames?.length && opt.applyPostProcessor !== false) {
			const ppOptions = this.options?.postProcessPassResolved ? {
				i18nResolved: {
					...resolved,
					usedParams: this.getUsedParamsDetails(opt)
				},
				...opt
			} : opt;
			postProcessorNames.forEach((name) => {
				const processor = this.postProcessors?.[name];
				if (!processor) {
					this.logger.once(`postProcess:${name}`, "warn", `postProcess: '${name}' is not registered on this i18next instance; call use() with it on this instance`);
					return;
				}
				res = processor.process(res, key, ppOptions, this) ?? res;
			});
		}
		return res;
	}
	resolve(keys, opt = {}) {
		let found;
		let usedKey;
		let exactUsedKey;
		let usedLng;
		let usedNS;
		if (isString(keys)) keys = [keys];
		if (Array.isArray(keys)) keys = keys.map((k) => typeof k === "function" ? keysFromSelector(k, {
			...this.options,
			...opt
		}) : k);
		keys.forEach((k) => {
			if (this.isValidLookup(found)) return;
			const extracted = this.extractFromKey(k, opt);
			const key = extracted.key;
			usedKey = key;
			let namespaces = extracted.namespaces;
			if (this.options.fallbackNS) namespaces = namespaces.concat(this.options.fallbackNS);
			const needsPluralHandling = opt.count !== void 0 && !isString(opt.count);
			const needsZeroSuffixLookup = needsPluralHandling && !opt.ordinal && isZeroCount(opt.count);
			const needsContextHandling = opt.context !== void 0 && (isString(opt.context) || typeof opt.context === "number") && opt.context !== "";
			const codes = opt.lngs ? opt.lngs : this.languageUtils.toResolveHierarchy(opt.lng || this.language, opt.fallbackLng);
			namespaces.forEach((ns) => {
				if (this.isValidLookup(found)) return;
				usedNS = ns;
				if (!this.checkedLoadedFor[`${codes[0]}-${ns}`] && this.utils?.hasLoadedNamespace && !this.utils?.hasLoadedNamespace(usedNS)) {
					this.checkedLoadedFor[`${codes[0]}-${ns}`] = true;
					this.logger.warn(`key "${usedKey}" for languages "${codes.join(", ")}" won't get resolved as namespace "${usedNS}" was not yet loaded`, "This means something IS WRONG in your setup. You access the t function before i18next.init / i18next.loadNamespace / i18next.changeLanguage was done. Wait for the callback or Promise to resolve before accessing it!!!");
				}
				codes.forEach((code) => {
					if (this.isValidLookup(found)) return;
					usedLng = code;
					const finalKeys = [key];
					if (this.i18nFormat?.addLookupKeys) this.i18nFormat.addLookupKeys(finalKeys, key, code, ns, opt);
					else {
						let pluralSuffix;
						if (needsPluralHandling) pluralSuffix = this.pluralResolver.getSuffix(code, opt.count, opt);
						const zeroSuffix = `${this.options.pluralSeparator}zero`;
						const ordinalPrefix = `${this.options.pluralSeparator}ordinal${this.options.pluralSeparator}`;
						if (needsPluralHandling) {
							if (opt.ordinal && pluralSuffix.startsWith(ordinalPrefix)) finalKeys.push(key + pluralSuffix.replace(ordinalPrefix, this.options.pluralSeparator));
							finalKeys.push(key + pluralSuffix);
							if (needsZeroSuffixLookup) finalKeys.push(key + zeroSuffix);
						}
						if (needsContextHandling) {
							const contextKey = `${key}${this.options.contextSeparator || "_"}${opt.context}`;
							finalKeys.push(contextKey);
							if (needsPluralHandling) {
								if (opt.ordinal && pluralSuffix.startsWith(ordinalPrefix)) finalKeys.push(contextKey + pluralSuffix.replace(ordinalPrefix, this.options.pluralSeparator));
								finalKeys.push(contextKey + pluralSuffix);
								if (needsZeroSuffixLookup) finalKeys.push(contextKey + zeroSuffix);
							}
						}
						if (needsPluralHandling) {
							const otherSuffix = `${opt.ordinal ? ordinalPrefix : this.options.pluralSeparator}other`;
							if (pluralSuffix !== otherSuffix) {
								if (needsContextHandling) finalKeys.unshift(`${key}${this.options.contextSeparator || "_"}${opt.context}${otherSuffix}`);
								finalKeys.unshift(key + otherSuffix);
							}
						}
					}
					let possibleKey;
					while (possibleKey = finalKeys.pop()) if (!this.isValidLookup(found)) {
						exactUsedKey = possibleKey;
						found = this.getResource(code, ns, possibleKey, opt);
					}
				});
			});
		});
		return {
			res: found,
			usedKey,
			exactUsedKey,
			usedLng,
			usedNS
		};
	}
	isValidLookup(res) {
		return res !== void 0 && !(!this.options.returnNull && res === null) && !(!this.options.returnEmptyString && res === "");
	}
	getResource(code, ns, key, options = {}) {
		if (this.i18nFormat?.getResource) return this.i18nFormat.getResource(code, ns, key, options);
		return this.resourceStore.getResource(code, ns, key, options);
	}
	getUsedParamsDetails(options = {}) {
		const optionsKeys = [
			"defaultValue",
			"ordinal",
			"context",
			"replace",
			"lng",
			"lngs",
			"fallbackLng",
			"ns",
			"keySeparator",
			"nsSeparator",
			"returnObjects",
			"returnDetails",
			"joinArrays",
			"postProcess",
			"interpolation"
		];
		const useOptionsReplaceForData = options.replace && !isString(options.replace);
		let data = useOptionsReplaceForData ? options.replace : options;
		if (useOptionsReplaceForData && typeof options.count !== "undefined") data = {
			...data,
			count: options.count
		};
		if (this.options.interpolation.defaultVariables) data = {
			...this.options.interpolation.defaultVariables,
			...data
		};
		if (!useOptionsReplaceForData) {
			data = { ...data };
			for (const key of optionsKeys) delete data[key];
		}
		return data;
	}
	static hasDefaultValue(options) {
		const prefix = "defaultValue";
		for (const option in options) if (Object.prototype.hasOwnProperty.call(options, option) && option.startsWith(prefix) && void 0 !== options[option]) return true;
		return false;
	}
};
var LanguageUtil = class {
	constructor(options, logger = baseLogger) {
		this.options = options;
		this.supportedLngs = this.options.supportedLngs || false;
		this.logger = logger.create("languageUtils");
		this.resolveHierarchyCache = {};
		this.formattedCodes = new Map();
	}
	clearCache() {
		this.resolveHierarchyCache = {};
		this.formattedCodes.clear();
	}
	getScriptPartFromCode(code) {
		code = getCleanedCode(code);
		if (!code || !code.includes("-")) return null;
		const p = code.split("-");
		if (p.length === 2) return null;
		p.pop();
		if (p[p.length - 1].toLowerCase() === "x") return null;
		return this.formatLanguageCode(p.join("-"));
	}
	getLanguagePartFromCode(code) {
		code = getCleanedCode(code);
		if (!code) return code;
		if (!code.includes("-")) return this.formatLanguageCode(code);
		const p = code.split("-");
		return this.formatLanguageCode(p[0]);
	}
	formatLanguageCode(code) {
		if (!isString(code)) return code;
		let formatted = this.formattedCodes.get(code);
		if (formatted !== void 0) return formatted;
		formatted = this.formatUncached(code);
		if (this.formattedCodes.size >= 1e3) this.formattedCodes.clear();
		this.formattedCodes.set(code, formatted);
		return formatted;
	}
	formatUncached(code) {
		const hasSubtags = code.includes("-");
		if (hasSubtags || this.options.cleanCode !== false) {
			let canonical;
			try {
				canonical = Intl.getCanonicalLocales(code)[0];
			} catch (e) {}
			if (canonical && (hasSubtags || canonical.toLowerCase() === code.toLowerCase())) return this.options.lowerCaseLng ? canonical.toLowerCase() : canonical;
			if (canonical) return code.toLowerCase();
		}
		return this.options.lowerCaseLng || this.options.cleanCode && !hasSubtags ? code.toLowerCase() : code;
	}
	isSupportedCode(code) {
		if (this.options.load === "languageOnly" || this.options.nonExplicitSupportedLngs) code = this.getLanguagePartFromCode(code);
		if (!this.supportedLngs || !this.supportedLngs.length) return true;
		if (!Array.isArray(this.supportedLngs)) return this.supportedLngs.includes(code);
		const formatted = this.formatLanguageCode(code);
		return this.supportedLngs.some((supportedLng) => this.formatLanguageCode(supportedLng) === formatted);
	}
	getBestMatchFromCodes(codes) {
		if (!codes) return null;
		let found;
		codes.forEach((code) => {
			if (found) return;
			const cleanedLng = this.formatLanguageCode(code);
			if (!this.options.supportedLngs || this.isSupportedCode(cleanedLng)) found = cleanedLng;
		});
		if (!found && this.options.supportedLngs) codes.forEach((code) => {
			if (found) return;
			const lngScOnly = this.getScriptPartFromCode(code);
			if (this.isSupportedCode(lngScOnly)) return found = lngScOnly;
			const lngOnly = this.getLanguagePartFromCode(code);
			if (this.isSupportedCode(lngOnly)) return found = lngOnly;
			found = this.options.supportedLngs.map((supportedLng) => this.formatLanguageCode(supportedLng)).find((supportedLng) => {
				if (supportedLng === lngOnly) return true;
				if (!supportedLng.includes("-") && !lngOnly.includes("-")) return false;
				if (supportedLng.includes("-") && !lngOnly.includes("-") && supportedLng.slice(0, supportedLng.indexOf("-")) === lngOnly) return true;
				return false;
			});
		});
		if (!found) found = this.getFallbackCodes(this.options.fallbackLng)[0];
		return found;
	}
	getFallbackCodes(fallbacks, code) {
		if (!fallbacks) return [];
		if (typeof fallbacks === "function") fallbacks = fallbacks(code);
		if (isString(fallbacks)) fallbacks = [fallbacks];
		if (Array.isArray(fallbacks)) return fallbacks;
		const getOwnFallback = (key) => Object.prototype.hasOwnProperty.call(fallbacks, key) ? fallbacks[key] : void 0;
		if (!code) return getOwnFallback("default") || [];
		let found = getOwnFallback(code);
		if (!found) found = getOwnFallback(this.getScriptPartFromCode(code));
		if (!found) found = getOwnFallback(this.formatLanguageCode(code));
		if (!found) found = getOwnFallback(this.getLanguagePartFromCode(code));
		if (!found) found = getOwnFallback("default");
		return found || [];
	}
	toResolveHierarchy(code, fallbackCode) {
		const fallbackLng = this.options.fallbackLng;
		const fallbackLngKey = Array.isArray(fallbackLng) ? fallbackLng.join("|") : fallbackLng;
		if (fallbackLngKey !== this._cachedFallbackLng) {
			this.resolveHierarchyCache = {};
			this._cachedFallbackLng = fallbackLngKey;
		}
		const hasCacheableFallback = fallbackCode === void 0 || fallbackCode === false || isString(fallbackCode);
		const usesUncacheableOptionsFallback = fallbackCode === void 0 && typeof this.options.fallbackLng === "function";
		const cacheable = isString(code) && hasCacheableFallback && !usesUncacheableOptionsFallback;
		let cacheKey = null;
		if (cacheable) {
			let fallbackCacheKey;
			if (fallbackCode === void 0) fallbackCacheKey = "undefined";
			else if (fallbackCode === false) fallbackCacheKey = "boolean:false";
			else fallbackCacheKey = `string:${fallbackCode}`;
			cacheKey = `${code.length}:${code}|${fallbackCacheKey}`;
		}
		if (cacheKey !== null) {
			const cached = this.resolveHierarchyCache[cacheKey];
			if (cached !== void 0) return cached.slice();
		}
		const fallbackCodes = this.getFallbackCodes((fallbackCode === false ? [] : fallbackCode) || this.options.fallbackLng || [], code);
		const codes = [];
		const addCode = (c) => {
			if (!c) return;
			if (this.isSupportedCode(c)) codes.push(c);
			else this.logger.warn(`rejecting language code not found in supportedLngs: ${c}`);
		};
		if (isString(code) && (code.includes("-") || code.includes("_"))) {
			if (this.options.load !== "languageOnly") addCode(this.formatLanguageCode(code));
			if (this.options.load !== "languageOnly" && this.options.load !== "currentOnly") addCode(this.getScriptPartFromCode(code));
			if (this.options.load !== "currentOnly") addCode(this.getLanguagePartFromCode(code));
		} else if (isString(code)) addCode(this.formatLanguageCode(code));
		fallbackCodes.forEach((fc) => {
			const formattedFc = this.formatLanguageCode(fc);
			if (!codes.includes(formattedFc)) addCode(formattedFc);
		});
		if (cacheKey !== null) {
			if (Object.keys(this.resolveHierarchyCache).length >= 1e3) this.resolveHierarchyCache = {};
			this.resolveHierarchyCache[cacheKey] = codes;
			return codes.slice();
		}
		return codes;
	}
};
var suffixesOrder = {
	zero: 0,
	one: 1,
	two: 2,
	few: 3,
	many: 4,
	other: 5
};
var dummyRule = {
	select: (count) => count === 1 ? "one" : "other",
	resolvedOptions: () => ({ pluralCategories: ["one", "other"] })
};
var PluralResolver = class {
	constructor(languageUtils, options = {}, logger = baseLogger) {
		this.languageUtils = languageUtils;
		this.options = options;
		this.logger = logger.create("pluralResolver");
		this.pluralRulesCache = {};
	}
	clearCache() {
		this.pluralRulesCache = {};
	}
	getRule(code, options = {}) {
		const cleanedCode = getCleanedCode(code === "dev" ? "en" : code);
		const type = options.ordinal ? "ordinal" : "cardinal";
		const cacheKey = JSON.stringify({
			cleanedCode,
			type
		});
		if (cacheKey in this.pluralRulesCache) return this.pluralRulesCache[cacheKey];
		let rule;
		try {
			rule = new Intl.PluralRules(cleanedCode, { type });
		} catch (err) {
			if (typeof Intl === "undefined") {
				this.logger.error("No Intl support, please use an Intl polyfill!");
				return dummyRule;
			}
			if (!code.match(/-|_/)) return dummyRule;
			const lngPart = this.languageUtils.getLanguagePartFromCode(code);
			rule = this.getRule(lngPart, options);
		}
		if (Object.keys(this.pluralRulesCache).length >= 1e3) this.pluralRulesCache = {};
		this.pluralRulesCache[cacheKey] = rule;
		return rule;
	}
	needsPlural(code, options = {}) {
		let rule = this.getRule(code, options);
		if (!rule) rule = this.getRule("dev", options);
		return rule?.resolvedOptions().pluralCategories.length > 1;
	}
	getPluralFormsOfKey(code, key, options = {}) {
		return this.getSuffixes(code, options).map((suffix) => `${key}${suffix}`);
	}
	getSuffixes(code, options = {}) {
		let rule = this.getRule(code, options);
		if (!rule) rule = this.getRule("dev", options);
		if (!rule) return [];
		return rule.resolvedOptions().pluralCategories.sort((pluralCategory1, pluralCategory2) => suffixesOrder[pluralCategory1] - suffixesOrder[pluralCategory2]).map((pluralCategory) => `${this.options.prepend}${options.ordinal ? `ordinal${this.options.prepend}` : ""}${pluralCategory}`);
	}
	getSuffix(code, count, options = {}) {
		const rule = this.getRule(code, options);
		if (rule) {
			const n = typeof count === "bigint" ? Number(count) : count;
			return `${this.options.prepend}${options.ordinal ? `ordinal${this.options.prepend}` : ""}${rule.select(n)}`;
		}
		this.logger.warn(`no plural rule found for: ${code}`);
		return this.getSuffix("dev", count, options);
	}
};
var deepFindWithDefaults = (data, defaultData, key, keySeparator = ".", ignoreJSONStructure = true) => {
	let path = getPathWithDefaults(data, defaultData, key);
	if (path == null && ignoreJSONStructure && isString(key)) {
		path = deepFind(data, key, keySeparator);
		if (path === void 0) path = deepFind(defaultData, key, keySeparator);
	}
	return path;
};
var escapeNestingOptionsValue = (value) => makeString(value).replace(/["'\\&<>\u0000-\u001f]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
var Interpolator = class {
	constructor(options = {}, logger = baseLogger) {
		this.logger = logger.create("interpolator");
		this.options = options;
		this.format = options?.interpolation?.format || ((value) => value);
		this.init(options);
	}
	init(options = {}) {
		if (!options.interpolation) options.interpolation = { escapeValue: true };
		const { escape: escape$1, escapeValue, useRawValueToEscape, prefix, suffix, formatSeparator, unescapeSuffix, unescapePrefix, nestingPrefix, nestingSuffix, nestingOptionsSeparator, maxReplaces, alwaysFormat } = options.interpolation;
		this.escape = escape$1 !== void 0 ? escape$1 : escape;
		this.escapeValue = escapeValue !== void 0 ? escapeValue : true;
		this.useRawValueToEscape = useRawValueToEscape !== void 0 ? useRawValueToEscape : false;
		this.prefix = prefix ? regexEscape(prefix) : "{{";
		this.suffix = suffix ? regexEscape(suffix) : "}}";
		this.formatSeparator = formatSeparator || ",";
		this.unescapePrefix = unescapeSuffix ? "" : unescapePrefix ? regexEscape(unescapePrefix) : "-";
		this.unescapeSuffix = this.unescapePrefix ? "" : unescapeSuffix ? regexEscape(unescapeSuffix) : "";
		this.prefixText = prefix || "{{";
		this.nestingPrefixText = nestingPrefix || "$t(";
		this.nestingPrefix = regexEscape(nestingPrefix || "$t(");
		this.nestingSuffix = regexEscape(nestingSuffix || ")");
		this.nestingOptionsSeparator = nestingOptionsSeparator || ",";
		this.maxReplaces = maxReplaces || 1e3;
		this.alwaysFormat = alwaysFormat !== void 0 ? alwaysFormat : false;
		this.resetRegExp();
	}
	reset() {
		if (this.options) this.init(this.options);
	}
	resetRegExp() {
		const getOrResetRegExp = (existingRegExp, pattern) => {
			if (existingRegExp?.source === pattern) {
				existingRegExp.lastIndex = 0;
				return existingRegExp;
			}
			return new RegExp(pattern, "g");
		};
		this.regexp = getOrResetRegExp(this.regexp, `${this.prefix}(.+?)${this.suffix}`);
		this.regexpUnescape = getOrResetRegExp(this.regexpUnescape, `${this.prefix}${this.unescapePrefix}(.+?)${this.unescapeSuffix}${this.suffix}`);
		this.nestingRegexp = getOrResetRegExp(this.nestingRegexp, `${this.nestingPrefix}((?:[^()"']|"[^"]*"|'[^']*'|\\((?:[^()"']|"[^"]*"|'[^']*')*\\))*?)${this.nestingSuffix}`);
	}
	interpolate(str, data, lng, options, escape) {
		let match;
		let value;
		let replaces;
		const original = str;
		const defaultData = this.options && this.options.interpolation && this.options.interpolation.defaultVariables || {};
		const handleFormat = (key) => {
			if (!key.includes(this.formatSeparator)) {
				const path = deepFindWithDefaults(data, defaultData, key, this.options.keySeparator, this.options.ignoreJSONStructure);
				return this.alwaysFormat ? this.format(path, void 0, lng, {
					...options,
					...data,
					interpolationkey: key
				}) : path;
			}
			const p = key.split(this.formatSeparator);
			const k = p.shift().trim();
			const f = p.join(this.formatSeparator).trim();
			return this.format(deepFindWithDefaults(data, defaultData, k, this.options.keySeparator, this.options.ignoreJSONStructure), f, lng, {
				...options,
				...data,
				interpolationkey: k
			});
		};
		if (this.logger.debug && typeof str === "string" && /\$t\([^)]*\{[^}]*\{\{-/.test(str)) this.logger.warn("nesting options string contains a variable inserted unescaped with {{- }}: if its value is attacker-controlled it can inject additional nesting options (e.g. redirect lng/ns). Use {{var}} there, which is escaped for the options, or sanitise untrusted input before passing it to t().");
		const missingInterpolationHandler = options?.missingInterpolationHandler || this.options.missingInterpolationHandler;
		const skipOnVariables = options?.interpolation?.skipOnVariables !== void 0 ? options.interpolation.skipOnVariables : this.options.interpolation.skipOnVariables;
		if (isString(str) && !str.includes(this.prefixText)) return str;
		this.resetRegExp();
		if (!escape) {
			escape = (val) => this.escapeValue ? this.escape(val) : val;
			if (isString(str) && str.includes(this.nestingPrefixText)) {
				const nestingRegexp = new RegExp(this.nestingRegexp);
				const optionsRegexp = new RegExp(`${regexEscape(this.nestingOptionsSeparator)}[ ]*{`);
				let out = "";
				let lastEnd = 0;
				let nesting;
				while (nesting = nestingRegexp.exec(str)) {
					const inner = nesting.index + this.nestingPrefixText.length;
					const opts = optionsRegexp.exec(nesting[1]);
					const start = opts ? inner + opts.index + opts[0].length - 1 : -1;
					const end = inner + nesting[1].lastIndexOf("}") + 1;
					if (start !== -1 && end > start && !str.startsWith(this.prefixText, start)) {
						out += this.interpolate(str.slice(lastEnd, start), data, lng, options, escape) + str.slice(start, end);
						lastEnd = end;
					}
				}
				if (lastEnd) return out + this.interpolate(str.slice(lastEnd), data, lng, options, escape);
			}
		}
		const todos = [{
			regex: this.regexpUnescape,
			safeValue: (val) => val
		}, {
			regex: this.regexp,
			safeValue: escape
		}];
		const unescapedValues = [];
		let shift = 0;
		todos.forEach((todo) => {
			replaces = 0;
			todo.regex.lastIndex = 0;
			while (match = todo.regex.exec(str)) {
				const at = match.index - shift;
				const written = unescapedValues.find(([start, end]) => at >= start && at < end);
				if (written) {
					todo.regex.lastIndex = written[1] + shift;
					continue;
				}
				const matchedVar = match[1].trim();
				const matchEnd = todo.regex.lastIndex;
				value = handleFormat(matchedVar);
				todo.regex.lastIndex = matchEnd;
				if (value === void 0) {
					if (typeof missingInterpolationHandler === "function") {
						const temp = missingInterpolationHandler(str, match, options);
						todo.regex.lastIndex = matchEnd;
						value = isString(temp) ? temp : "";
					} else if (options && Object.prototype.hasOwnProperty.call(options, matchedVar.split(this.formatSeparator)[0].trim())) value = "";
					else if (skipOnVariables) {
						if (this.logger.debug) this.logger.once(`${original}\u0000${match[0]}`, "warn", `missed to pass in variable ${matchedVar} for interpolating ${original}`);
						value = match[0];
						continue;
					} else {
						this.logger.warn(`missed to pass in variable ${matchedVar} for interpolating ${str}`);
						value = "";
					}
				} else if (!isString(value) && !this.useRawValueToEscape) value = makeString(value);
				const safeValue = makeString(todo.safeValue(value));
				str = str.slice(0, match.index) + safeValue + str.slice(match.index + match[0].length);
				if (skipOnVariables) {
					if (todo.regex === this.regexpUnescape) unescapedValues.push([match.index, match.index + safeValue.length]);
					else shift += safeValue.length - match[0].length;
					todo.regex.lastIndex = matchEnd + safeValue.length - match[0].length;
				} else todo.regex.lastIndex = 0;
				replaces++;
				if (replaces >= this.maxReplaces) break;
			}
		});
		return str;
	}
	nest(str, fc, options = {}) {
		let match;
		let value;
		let clonedOptions;
		const handleHasOptions = (key, inheritedOptions) => {
			const sep = this.nestingOptionsSeparator;
			if (!key.includes(sep)) return key;
			const c = key.split(new RegExp(`${regexEscape(sep)}[ ]*{`));
			const template = `{${c[1]}`;
			key = c[0];
			let optionsString;
			const parse = (escape) => {
				optionsString = this.interpolate(template, inheritedOptions, options.lng, options, escape);
				const matchedSingleQuotes = optionsString.match(/'/g);
				const matchedDoubleQuotes = optionsString.match(/"/g);
				if ((matchedSingleQuotes?.length ?? 0) % 2 === 0 && !matchedDoubleQuotes || (matchedDoubleQuotes?.length ?? 0) % 2 !== 0) optionsString = optionsString.replace(/'/g, "\"");
				return JSON.parse(optionsString);
			};
			try {
				const parsed = parse(escapeNestingOptionsValue);
				const verbatim = this.escapeValue ? Object.keys(parsed).filter((k) => k.startsWith("defaultValue") || k === "joinArrays") : [];
				if (verbatim.length) {
					const escaped = parse((val) => escapeNestingOptionsValue(this.escape(val)));
					verbatim.forEach((k) => {
						parsed[k] = escaped[k];
					});
				}
				clonedOptions = inheritedOptions ? {
					...inheritedOptions,
					...parsed
				} : parsed;
			} catch (e) {
				this.logger.warn(`failed parsing options string in nesting for key ${key}`, e);
				return `${key}${sep}${optionsString}`;
			}
			if (clonedOptions.defaultValue && clonedOptions.defaultValue.includes(this.prefix)) delete clonedOptions.defaultValue;
			return key;
		};
		if (isString(str) && !str.includes(this.nestingPrefixText)) return str;
		const nestingRegexp = new RegExp(this.nestingRegexp);
		let out = "";
		let lastEnd = 0;
		while (match = nestingRegexp.exec(str)) {
			let formatters = [];
			clonedOptions = { ...options };
			clonedOptions = clonedOptions.replace && !isString(clonedOptions.replace) ? clonedOptions.replace : clonedOptions;
			clonedOptions.applyPostProcessor = false;
			delete clonedOptions.defaultValue;
			const keyEndIndex = /{.*}/s.test(match[1]) ? match[1].lastIndexOf("}") + 1 : match[1].indexOf(this.formatSeparator);
			if (keyEndIndex !== -1) {
				formatters = splitFormats(match[1].slice(keyEndIndex), this.formatSeparator).map((elem) => elem.trim()).filter(Boolean);
				match[1] = match[1].slice(0, keyEndIndex);
			}
			value = fc(handleHasOptions.call(this, match[1].trim(), clonedOptions), clonedOptions);
			if (value && match[0] === str && !isString(value)) return value;
			if (!isString(value)) value = makeString(value);
			if (!value) {
				this.logger.warn(`missed to resolve ${match[1]} for nesting ${str}`);
				value = "";
			}
			if (formatters.length) value = formatters.reduce((v, f) => this.format(v, f, options.lng, {
				...options,
				interpolationkey: match[1].trim()
			}), value.trim());
			out += str.slice(lastEnd, match.index) + makeString(value);
			lastEnd = nestingRegexp.lastIndex;
			this.regexp.lastIndex = 0;
		}
		return lastEnd ? out + str.slice(lastEnd) : str;
	}
};
var parseFormatStr = (formatStr) => {
	const trimmed = formatStr.trim();
	let formatName = trimmed.toLowerCase();
	const formatOptions = {};
	const openIdx = trimmed.indexOf("(");
	if (openIdx > -1) {
		formatName = trimmed.slice(0, openIdx).toLowerCase().trim();
		const closeIdx = trimmed.lastIndexOf(")");
		const optStr = closeIdx > openIdx ? trimmed.slice(openIdx + 1, closeIdx) : trimmed.slice(openIdx + 1);
		if (formatName === "currency" && !optStr.includes(":")) {
			if (!formatOptions.currency) formatOptions.currency = optStr.trim();
		} else if (formatName === "relativetime" && !optStr.includes(":")) {
			if (!formatOptions.range) formatOptions.range = optStr.trim();
		} else optStr.split(";").forEach((opt) => {
			if (opt) {
				const [key, ...rest] = opt.split(":");
				const val = rest.join(":").trim().replace(/^'+|'+$/g, "");
				const trimmedKey = key.trim();
				if (!formatOptions[trimmedKey]) formatOptions[trimmedKey] = val;
				if (val === "false") formatOptions[trimmedKey] = false;
				if (val === "true") formatOptions[trimmedKey] = true;
				if (!isNaN(val) && val.trim() !== "") formatOptions[trimmedKey] = parseFloat(val);
			}
		});
	}
	return {
		formatName,
		formatOptions
	};
};
var cachedFormattersLimit = 1e3;
var createCachedFormatter = (fn) => {
	const cache = new Map();
	return (v, l, o) => {
		let optForCache = o;
		if (o?.interpolationkey && o[o.interpolationkey] !== void 0) optForCache = {
			...o,
			[o.interpolationkey]: void 0
		};
		let key;
		try {
			key = l + JSON.stringify(optForCache);
		} catch (e) {
			return fn(getCleanedCode(l), o)(v);
		}
		let frm = cache.get(key);
		if (!frm) {
			frm = fn(getCleanedCode(l), o);
			if (cache.size >= cachedFormattersLimit) cache.delete(cache.keys().next().value);
			cache.set(key, frm);
		}
		return frm(v);
	};
};
var createNonCachedFormatter = (fn) => (v, l, o) => fn(getCleanedCode(l), o)(v);
var Formatter = class {
	constructor(options = {}) {
		this.logger = baseLogger.create("formatter");
		this.options = options;
		this.init(options);
	}
	init(services, options = { interpolation: {} }) {
		if (services?.logger?.create) this.logger = services.logger.create("formatter");
		this.formatSeparator = options.interpolation.formatSeparator || ",";
		const cf = options.cacheInBuiltFormats ? createCachedFormatter : createNonCachedFormatter;
		this.formats = {
			number: cf((lng, opt) => {
				const formatter = new Intl.NumberFormat(lng, { ...opt });
				return (val) => formatter.format(val);
			}),
			currency: cf((lng, opt) => {
				const formatter = new Intl.NumberFormat(lng, {
					...opt,
					style: "currency"
				});
				return (val) => formatter.format(val);
			}),
			datetime: cf((lng, opt) => {
				const formatter = new Intl.DateTimeFormat(lng, { ...opt });
				return (val) => formatter.format(val);
			}),
			relativetime: cf((lng, opt) => {
				const formatter = new Intl.RelativeTimeFormat(lng, { ...opt });
				return (val) => formatter.format(val, opt.range || "day");
			}),
			list: cf((lng, opt) => {
				const formatter = new Intl.ListFormat(lng, { ...opt });
				return (val) => formatter.format(val);
			})
		};
	}
	add(name, fc) {
		this.formats[name.toLowerCase().trim()] = fc;
	}
	addCached(name, fc) {
		this.formats[name.toLowerCase().trim()] = createCachedFormatter(fc);
	}
	format(value, format, lng, options = {}) {
		if (!format) return value;
		if (value == null) return value;
		return splitFormats(format, this.formatSeparator).reduce((mem, f) => {
			const { formatName, formatOptions } = parseFormatStr(f);
			if (this.formats[formatName]) {
				let formatted = mem;
				try {
					const valOptions = options?.formatParams?.[options.interpolationkey] || {};
					const l = valOptions.locale || valOptions.lng || options.locale || options.lng || lng;
					formatted = this.formats[formatName](mem, l, {
						...formatOptions,
						...options,
						...valOptions
					});
				} catch (error) {
					this.logger.warn(error);
				}
				return formatted;
			} else this.logger.warn(`there was no format function for ${formatName}`);
			return mem;
		}, value);
	}
};
var maxFailedLoads = 1e3;
var removePending = (q, name) => {
	if (q.pending[name] !== void 0) {
		delete q.pending[name];
		q.pendingCount--;
	}
};
var Connector = class extends EventEmitter {
	constructor(backend, store, services, options = {}) {
		super();
		this.backend = backend;
		this.store = store;
		this.services = services;
		this.languageUtils = services.languageUtils;
		this.options = options;
		this.logger = (services.logger || baseLogger).create("backendConnector");
		this.waitingReads = [];
		this.maxParallelReads = options.maxParallelReads || 10;
		this.readingCalls = 0;
		this.maxRetries = options.maxRetries >= 0 ? options.maxRetries : 5;
		this.retryTimeout = options.retryTimeout >= 1 ? options.retryTimeout : 350;
		this.state = {};
		this.failed = new Set();
		this.queue = [];
		this.backend?.init?.(services, options.backend, options);
		this.callbackApi = callbackApiOf(this.backend);
		if (this.backend && this.callbackApi === void 0 && (this.backend.read || this.backend.create)) this.logger.deprecate("backend: set callbackApi to declare the calling convention (true: read(language, namespace, callback) and create(languages, namespace, key, fallbackValue, callback, options); false: both return a promise or a value); guessing it from the number of parameters is deprecated");
	}
	queueLoad(languages, namespaces, options, callback) {
		const toLoad = {};
		const pending = {};
		const toLoadLanguages = {};
		const toLoadNamespaces = {};
		languages.forEach((lng) => {
			let hasAllNamespaces = true;
			namespaces.forEach((ns) => {
				const name = `${lng}|${ns}`;
				if (!options.reload && this.store.hasResourceBundle(lng, ns)) this.state[name] = 2;
				else if (!options.reload && this.state[name] < 0);
				else if (this.state[name] === 1) {
					if (pending[name] === void 0) pending[name] = true;
				} else {
					this.state[name] = 1;
					hasAllNamespaces = false;
					if (pending[name] === void 0) pending[name] = true;
					if (toLoad[name] === void 0) toLoad[name] = true;
					if (toLoadNamespaces[ns] === void 0) toLoadNamespaces[ns] = true;
				}
			});
			if (!hasAllNamespaces) toLoadLanguages[lng] = true;
		});
		if (Object.keys(toLoad).length || Object.keys(pending).length) this.queue.push({
			pending,
			pendingCount: Object.keys(pending).length,
			loaded: {},
			errors: [],
			callback
		});
		return {
			toLoad: Object.keys(toLoad),
			pending: Object.keys(pending),
			toLoadLanguages: Object.keys(toLoadLanguages),
			toLoadNamespaces: Object.keys(toLoadNamespaces)
		};
	}
	loaded(name, err, data) {
		const s = name.split("|");
		const lng = s[0];
		const ns = s[1];
		if (err) this.emit("failedLoading", lng, ns, err);
		if (!err && data) this.store.addResourceBundle(lng, ns, data, void 0, void 0, { skipCopy: true });
		this.state[name] = err ? -1 : 2;
		if (err && data) this.state[name] = 0;
		this.failed.delete(name);
		if (err) {
			this.failed.add(name);
			if (this.failed.size > maxFailedLoads) {
				const oldest = this.failed.values().next().value;
				this.failed.delete(oldest);
				if (this.state[oldest] < 1) delete this.state[oldest];
			}
		}
		const loaded = {};
		const thrown = [];
		this.queue.forEach((q) => {
			pushPath(q.loaded, [lng], ns);
			removePending(q, name);
			if (err) q.errors.push(err);
			if (q.pendingCount === 0 && !q.done) {
				Object.keys(q.loaded).forEach((l) => {
					if (!Object.prototype.hasOwnProperty.call(loaded, l)) loaded[l] = {};
					const loadedKeys = q.loaded[l];
					if (loadedKeys.length) loadedKeys.forEach((n) => {
						if (loaded[l][n] === void 0) loaded[l][n] = true;
					});
				});
				q.done = true;
				try {
					if (q.errors.length) q.callback(q.errors);
					else q.callback();
				} catch (e) {
					thrown.push(e);
				}
			}
		});
		this.queue = this.queue.filter((q) => !q.done);
		this.emit("loaded", loaded);
		if (thrown.length) throw thrown[0];
	}
	read(lng, ns, fcName, tried = 0, wait = this.retryTimeout, callback) {
		if (!lng.length) return callback(null, {});
		if (this.readingCalls >= this.maxParallelReads) {
			this.waitingReads.push({
				lng,
				ns,
				fcName,
				tried,
				wait,
				callback
			});
			return;
		}
		this.readingCalls++;
		const resolver = (err, data) => {
			this.readingCalls--;
			if (this.waitingReads.length > 0) {
				const next = this.waitingReads.shift();
				this.read(next.lng, next.ns, next.fcName, next.tried, next.wait, next.callback);
			}
			if (err && data && tried < this.maxRetries) {
				setTimeout(() => {
					this.read(lng, ns, fcName, tried + 1, wait * 2, callback);
				}, wait);
				return;
			}
			callback(err, data);
		};
		const fc = this.backend[fcName].bind(this.backend);
		if (this.callbackApi === false || this.callbackApi === void 0 && fc.length === 2) {
			let r;
			try {
				r = fc(lng, ns);
			} catch (err) {
				resolver(err);
				return;
			}
			if (r && typeof r.then === "function") r.then((data) => resolver(null, data), resolver);
			else resolver(null, r);
			return;
		}
		return fc(lng, ns, resolver);
	}
	prepareLoading(languages, namespaces, options = {}, callback) {
		if (!this.backend) {
			this.logger.warn("No backend was added via i18next.use. Will not load resources.");
			return callback && callback();
		}
		if (isString(languages)) languages = this.languageUtils.toResolveHierarchy(languages);
		if (isString(namespaces)) namespaces = [namespaces];
		const toLoad = this.queueLoad(languages, namespaces, options, callback);
		if (!toLoad.toLoad.length) {
			if (!toLoad.pending.length) callback();
			return null;
		}
		let thrown;
		toLoad.toLoad.forEach((name) => {
			try {
				this.loadOne(name);
			} catch (e) {
				if (!thrown) thrown = { error: e };
			}
		});
		if (thrown) throw thrown.error;
	}
	load(languages, namespaces, callback) {
		this.prepareLoading(languages, namespaces, {}, callback);
	}
	reload(languages, namespaces, callback) {
		this.prepareLoading(languages, namespaces, { reload: true }, callback);
	}
	loadOne(name, prefix = "") {
		const s = name.split("|");
		const lng = s[0];
		const ns = s[1];
		this.read(lng, ns, "read", void 0, void 0, (err, data) => {
			if (err) this.logger.warn(`${prefix}loading namespace ${ns} for language ${lng} failed`, err);
			if (!err && data) this.logger.log(`${prefix}loaded namespace ${ns} for language ${lng}`, data);
			this.loaded(name, err, data);
		});
	}
	saveMissing(languages, namespace, key, fallbackValue, isUpdate, options = {}, clb = () => {}, hasLoadedNamespace = this.newestCloneHasLoadedNamespace || this.services?.utils?.hasLoadedNamespace) {
		if (hasLoadedNamespace && !hasLoadedNamespace(namespace)) {
			this.logger.warn(`did not save key "${key}" as the namespace "${namespace}" was not yet loaded`, "This means something IS WRONG in your setup. You access the t function before i18next.init / i18next.loadNamespace / i18next.changeLanguage was done. Wait for the callback or Promise to resolve before accessing it!!!");
			return;
		}
		if (key === void 0 || key === null || key === "") return;
		if (this.backend?.create) {
			const opts = {
				...options,
				isUpdate
			};
			const fc = this.backend.create.bind(this.backend);
			if (this.callbackApi === false || this.callbackApi === void 0 && fc.length < 6) try {
				let r;
				if (this.callbackApi === false || fc.length === 5) r = fc(languages, namespace, key, fallbackValue, opts);
				else r = fc(languages, namespace, key, fallbackValue);
				if (r && typeof r.then === "function") r.then((data) => clb(null, data)).catch(clb);
				else clb(null, r);
			} catch (err) {
				clb(err);
			}
			else fc(languages, namespace, key, fallbackValue, clb, opts);
		}
		if (!languages || !languages[0]) return;
		this.store.addResource(languages[0], namespace, key, fallbackValue);
	}
};
var get = () => ({
	debug: false,
	initAsync: true,
	ns: ["translation"],
	defaultNS: ["translation"],
	fallbackLng: false,
	fallbackNS: false,
	supportedLngs: false,
	nonExplicitSupportedLngs: false,
	load: "all",
	preload: false,
	keySeparator: ".",
	nsSeparator: ":",
	pluralSeparator: "_",
	contextSeparator: "_",
	enableSelector: false,
	partialBundledLanguages: false,
	saveMissing: false,
	updateMissing: false,
	saveMissingTo: "fallback",
	saveMissingPlurals: true,
	missingKeyHandler: false,
	missingInterpolationHandler: false,
	postProcess: false,
	postProcessPassResolved: false,
	returnNull: false,
	returnEmptyString: false,
	returnObjects: false,
	joinArrays: false,
	returnedObjectHandler: false,
	parseMissingKeyHandler: false,
	appendNamespaceToMissingKey: false,
	appendNamespaceToCIMode: false,
	overloadTranslationOptionHandler: (args) => {
		let ret = {};
		if (typeof args[1] === "object") ret = args[1];
		if (isString(args[1])) ret.defaultValue = args[1];
		if (isString(args[2])) ret.tDescription = args[2];
		if (typeof args[2] === "object" || typeof args[3] === "object") {
			const options = args[3] || args[2];
			Object.keys(options).forEach((key) => {
				ret[key] = options[key];
			});
		}
		return ret;
	},
	interpolation: {
		escapeValue: true,
		prefix: "{{",
		suffix: "}}",
		formatSeparator: ",",
		unescapePrefix: "-",
		nestingPrefix: "$t(",
		nestingSuffix: ")",
		nestingOptionsSeparator: ",",
		maxReplaces: 1e3,
		skipOnVariables: true
	},
	cacheInBuiltFormats: true
});
var transformOptions = (options) => {
	if (isString(options.ns)) options.ns = [options.ns];
	if (isString(options.fallbackLng)) options.fallbackLng = [options.fallbackLng];
	if (isString(options.fallbackNS)) options.fallbackNS = [options.fallbackNS];
	if (options.supportedLngs && !options.supportedLngs.includes("cimode")) options.supportedLngs = options.supportedLngs.concat(["cimode"]);
	return options;
};
var noop = () => {};
var withDefaults = (options) => {
	const defOpts = get();
	const merged = {
		...defOpts,
		...options
	};
	merged.interpolation = {
		...defOpts.interpolation,
		...options.interpolation
	};
	if (typeof merged.overloadTranslationOptionHandler !== "function") merged.overloadTranslationOptionHandler = defOpts.overloadTranslationOptionHandler;
	return merged;
};
var configuredLanguageCodes = (options) => {
	const codes = [].concat(options.supportedLngs || [], options.preload || []);
	codes.push(...Object.keys(options.resources || {}));
	const fallbackLng = options.fallbackLng;
	if (isString(fallbackLng) || Array.isArray(fallbackLng)) codes.push(...[].concat(fallbackLng));
	else if (fallbackLng && typeof fallbackLng === "object") Object.keys(fallbackLng).forEach((code) => {
		if (code !== "default") codes.push(code);
		codes.push(...[].concat(fallbackLng[code]));
	});
	return codes;
};
var isRefusedLanguageCode = (i18n, code) => {
	if (!isString(code) || isSafeLanguageCode(code) || i18n.configuredLngs?.has(code)) return false;
	i18n.logger.once(`lng:${code}`, "warn", `refused the language code '${code.slice(0, 64)}' from lng, changeLanguage(), the language detector, loadLanguages(), loadResources() or reloadResources(): it is not configured and has other characters than letters, digits, '-', '_', '@' and '.' (or '..', or more than 128). List it in supportedLngs to use it`);
	return true;
};
var maxAddedLanguages = 1e3;
var keepRecentAddedLanguages = (i18n, preload) => {
	const added = preload.filter((code) => !i18n.configuredLngs?.has(code));
	if (added.length <= maxAddedLanguages) return preload;
	const dropped = new Set(added.slice(0, added.length - maxAddedLanguages));
	return preload.filter((code) => !dropped.has(code));
};
var appendHierarchy = (i18n, toLoad, lng) => {
	if (!lng || lng === "cimode") return;
	i18n.services.languageUtils.toResolveHierarchy(lng).forEach((l) => {
		if (l !== "cimode" && !toLoad.includes(l)) toLoad.push(l);
	});
};
var bindMemberFunctions = (inst) => {
	Object.getOwnPropertyNames(Object.getPrototypeOf(inst)).forEach((mem) => {
		if (typeof inst[mem] === "function") inst[mem] = inst[mem].bind(inst);
	});
};
var instance = class I18n extends EventEmitter {
	constructor(options = {}, callback) {
		super();
		this.userOptions = transformOptions(options);
		this.options = withDefaults(this.userOptions);
		this.services = { postProcessors: Object.create(null) };
		this.logger = new Logger(null, this.options);
		this.modules = { external: [] };
		bindMemberFunctions(this);
		if (callback && !this.isInitialized && !options.isClone) {
			if (!this.userOptions.initAsync) {
				this.init(options, callback);
				return this;
			}
			setTimeout(() => {
				this.init(options, callback);
			}, 0);
		}
	}
	init(options = {}, callback) {
		this.isInitializing = true;
		if (typeof options === "function") {
			callback = options;
			options = {};
		}
		if (options.defaultNS == null && options.ns) {
			if (isString(options.ns)) options.defaultNS = options.ns;
			else if (!options.ns.includes("translation")) options.defaultNS = options.ns[0];
		}
		transformOptions(options);
		const userOptions = {
			...this.userOptions,
			...options
		};
		this.options = withDefaults({
			...this.options,
			...options
		});
		if (userOptions.keySeparator !== void 0) this.options.userDefinedKeySeparator = userOptions.keySeparator;
		if (userOptions.nsSeparator !== void 0) this.options.userDefinedNsSeparator = userOptions.nsSeparator;
		if (!this.options.isClone) this.configuredLngs = new Set([...this.configuredLngs || [], ...configuredLanguageCodes(userOptions)]);
		const createClassOnDemand = (ClassOrObject) => {
			if (!ClassOrObject) return null;
			if (typeof ClassOrObject === "function") return new ClassOrObject();
			return ClassOrObject;
		};
		if (!this.options.isClone) {
			this.logger.init(createClassOnDemand(this.modules.logger), this.options);
			const { logger } = this;
			this.pendingWarnings?.forEach((msg) => this.logger.warn(msg));
			this.pendingWarnings = void 0;
			let formatter;
			if (this.modules.formatter) formatter = this.modules.formatter;
			else formatter = Formatter;
			const lu = new LanguageUtil(this.options, logger);
			this.store = new ResourceStore(this.options.resources, this.options, logger);
			const s = this.services;
			s.logger = logger;
			s.resourceStore = this.store;
			s.languageUtils = lu;
			s.pluralResolver = new PluralResolver(lu, { prepend: this.options.pluralSeparator }, logger);
			if (formatter) {
				s.formatter = createClassOnDemand(formatter);
				if (s.formatter.init) s.formatter.init(s, this.options);
				this.options.interpolation.format = s.formatter.format.bind(s.formatter);
			}
			s.interpolator = new Interpolator(this.options, logger);
			s.utils = {
				hasLoadedNamespace: this.hasLoadedNamespace.bind(this),
				reloadResources: this.reloadResources.bind(this)
			};
			s.backendConnector = new Connector(createClassOnDemand(this.modules.backend), s.resourceStore, s, this.options);
			s.backendConnector.on("*", (event, ...args) => {
				this.emit(event, ...args);
			});
			if (this.modules.languageDetector) {
				s.languageDetector = createClassOnDemand(this.modules.languageDetector);
				if (s.languageDetector.init) s.languageDetector.init(s, this.options.detection, this.options);
				if (s.languageDetector.async && callbackApiOf(s.languageDetector) === void 0) this.logger.deprecate("languageDetector: set callbackApi to declare how the async detect() answers (true: detect(callback); false: detect() returns a promise); guessing it from the number of parameters is deprecated");
			}
			if (this.modules.i18nFormat) {
				s.i18nFormat = createClassOnDemand(this.modules.i18nFormat);
				if (s.i18nFormat.init) s.i18nFormat.init(this);
			}
			this.translator = new Translator(this.services, this.options);
			this.translator.on("*", (event, ...args) => {
				this.emit(event, ...args);
			});
			this.modules.external.forEach((m) => {
				if (m.init) m.init(this);
			});
		}
		this.format = this.options.interpolation.format;
		if (!callback) callback = noop;
		if (this.options.fallbackLng && !this.services.languageDetector && !this.options.lng) {
			const codes = this.services.languageUtils.getFallbackCodes(this.options.fallbackLng);
			if (codes.length > 0 && codes[0] !== "dev") this.options.lng = codes[0];
		}
		if (!this.services.languageDetector && !this.options.lng) this.logger.warn("init: no languageDetector is used and no lng is defined");
		[
			"getResource",
			"hasResourceBundle",
			"getResourceBundle",
			"getDataByLanguage"
		].forEach((fcName) => {
			this[fcName] = (...args) => this.store[fcName](...args);
		});
		[
			"addResource",
			"addResources",
			"addResourceBundle",
			"removeResourceBundle"
		].forEach((fcName) => {
			this[fcName] = (...args) => {
				this.store[fcName](...args);
				return this;
			};
		});
		const deferred = defer();
		const load = () => {
			const finish = (err, t) => {
				this.isInitializing = false;
				if (this.isInitialized && !this.initializedStoreOnce) this.logger.warn("init: i18next is already initialized. You should call init just once!");
				this.isInitialized = true;
				if (!this.options.isClone) this.logger.log("initialized", this.options);
				this.emit("initialized", this.options);
				deferred.resolve(t);
				callback(err, t);
			};
			if ((this.languages || this.isLanguageChangingTo) && !this.isInitialized) return finish(null, this.t.bind(this));
			this.changeLanguage(this.options.lng, finish);
		};
		if (this.options.resources || !this.options.initAsync) load();
		else setTimeout(load, 0);
		return deferred;
	}
	loadResources(language, callback = noop) {
		let usedCallback = callback;
		const usedLng = isString(language) && !isRefusedLanguageCode(this, language) ? language : this.language;
		if (typeof language === "function") usedCallback = language;
		if (!this.options.resources || this.options.partialBundledLanguages) {
			if (usedLng?.toLowerCase() === "cimode" && (!this.options.preload || this.options.preload.length === 0)) return usedCallback();
			const toLoad = [];
			const append = (lng) => appendHierarchy(this, toLoad, lng);
			if (!usedLng) this.services.languageUtils.getFallbackCodes(this.options.fallbackLng).forEach((l) => append(l));
			else append(usedLng);
			this.options.preload?.forEach?.((l) => append(l));
			this.services.backendConnector.load(toLoad, this.options.ns, (e) => {
				if (!e && !this.resolvedLanguage && this.language) this.setResolvedLanguage(this.language);
				usedCallback(e);
			});
		} else usedCallback(null);
	}
	reloadResources(lngs, ns, callback) {
		const deferred = defer();
		if (typeof lngs === "function") {
			callback = lngs;
			lngs = void 0;
		}
		if (typeof ns === "function") {
			callback = ns;
			ns = void 0;
		}
		if (!lngs) {
			const requested = Object.keys(this.services.backendConnector.state).map((name) => name.split("|")[0]);
			lngs = [...new Set([...this.languages || [], ...requested])].filter((l) => l !== "cimode");
		} else if (isString(lngs)) {
			if (isRefusedLanguageCode(this, lngs)) lngs = [];
		} else lngs = lngs.filter((l) => !isRefusedLanguageCode(this, l));
		if (!ns) ns = this.options.ns;
		if (!callback) callback = noop;
		this.services.backendConnector.reload(lngs, ns, (err) => {
			deferred.resolve();
			callback(err);
		});
		return deferred;
	}
	use(module) {
		if (!module) throw new Error("You are passing an undefined module! Please check the object you are passing to i18next.use()");
		if (!module.type) throw new Error("You are passing a wrong module! Please check the object you are passing to i18next.use()");
		const setModule = (type) => {
			if (this.modules[type] && this.modules[type] !== module) {
				const msg = `use: this ${type} replaces the ${type} passed to an earlier use() call; only one ${type} is used per instance`;
				if (this.isInitializing || this.isInitialized) this.logger.warn(msg);
				else (this.pendingWarnings = this.pendingWarnings || []).push(msg);
			}
			this.modules[type] = module;
		};
		if (module.type === "backend") setModule("backend");
		if (module.type === "logger" || module.log && module.warn && module.error) this.modules.logger = module;
		if (module.type === "languageDetector") setModule("languageDetector");
		if (module.type === "i18nFormat") setModule("i18nFormat");
		if (module.type === "postProcessor") this.services.postProcessors[module.name] = module;
		if (module.type === "formatter") setModule("formatter");
		if (module.type === "3rdParty") this.modules.external.push(module);
		return this;
	}
	hydrate(resources, lng) {
		if (this.options.isClone) return this;
		if (!this.services.resourceStore) {
			this.logger.warn("hydrate: call init() first, the instance has no resource store yet");
			return this;
		}
		if (resources && !this.initializedStoreOnce) {
			this.services.resourceStore.data = resources;
			Object.values(resources).forEach((lngResources) => {
				Object.keys(lngResources).forEach((ns) => {
					if (!this.options.ns.includes(ns)) this.options.ns.push(ns);
				});
			});
			this.initializedStoreOnce = true;
			this.isInitialized = true;
		}
		if (lng && !this.initializedLanguageOnce) {
			this.changeLanguage(lng);
			this.initializedLanguageOnce = true;
		}
		return this;
	}
	setResolvedLanguage(l) {
		if (!l || !this.languages) return;
		if (["cimode", "dev"].includes(l)) return;
		for (let li = 0; li < this.languages.length; li++) {
			const lngInLngs = this.languages[li];
			if (["cimode", "dev"].includes(lngInLngs)) continue;
			if (this.store.hasLanguageSomeTranslations(lngInLngs)) {
				this.resolvedLanguage = lngInLngs;
				break;
			}
		}
		if (!this.resolvedLanguage && !this.languages.includes(l) && this.store.hasLanguageSomeTranslations(l)) {
			this.resolvedLanguage = l;
			this.languages.unshift(l);
		}
	}
	changeLanguage(lng, callback) {
		this.isLanguageChangingTo = lng;
		const deferred = defer();
		this.emit("languageChanging", lng);
		const setLngProps = (l) => {
			this.language = l;
			this.languages = this.services.languageUtils.toResolveHierarchy(l);
			this.resolvedLanguage = void 0;
			this.setResolvedLanguage(l);
		};
		const done = (err, l) => {
			if (l) {
				if (this.isLanguageChangingTo === lng) {
					setLngProps(l);
					this.translator.changeLanguage(l);
					this.isLanguageChangingTo = void 0;
					this.emit("languageChanged", l);
					this.logger.log("languageChanged", l);
				}
			} else this.isLanguageChangingTo = void 0;
			deferred.resolve((...args) => this.t(...args));
			if (callback) callback(err, (...args) => this.t(...args));
		};
		const setLng = (lngs) => {
			if (!lng && !lngs && this.services.languageDetector) lngs = [];
			const { supportedLngs } = this.options;
			if (lngs && !supportedLngs) {
				const accepted = [].concat(lngs).filter((c) => !isRefusedLanguageCode(this, c));
				if (accepted.length < [].concat(lngs).length) lngs = accepted;
			}
			const fl = isString(lngs) ? lngs : lngs && lngs[0];
			let l = this.store.hasLanguageSomeTranslations(fl) ? fl : this.services.languageUtils.getBestMatchFromCodes(isString(lngs) ? [lngs] : lngs);
			if (supportedLngs && isRefusedLanguageCode(this, l)) l = this.services.languageUtils.getBestMatchFromCodes([]);
			if (l) {
				if (!this.language) setLngProps(l);
				if (!this.translator.language) this.translator.changeLanguage(l);
				this.services.languageDetector?.cacheUserLanguage?.(l);
			}
			this.loadResources(l, (err) => {
				done(err, l);
			});
		};
		if (!lng && this.services.languageDetector && !this.services.languageDetector.async) setLng(this.services.languageDetector.detect());
		else if (!lng && this.services.languageDetector && this.services.languageDetector.async) {
			const callbackApi = callbackApiOf(this.services.languageDetector);
			if (callbackApi === false || callbackApi === void 0 && this.services.languageDetector.detect.length === 0) this.services.languageDetector.detect().then(setLng);
			else this.services.languageDetector.detect(setLng);
		} else setLng(lng);
		return deferred;
	}
	getFixedT(lng, ns, keyPrefix, fixedOpts) {
		const scopeNs = fixedOpts?.scopeNs;
		const fixedT = (key, opts, ...rest) => {
			let o;
			if (typeof opts !== "object") o = this.options.overloadTranslationOptionHandler([key, opts].concat(rest));
			else o = { ...opts };
			o.lng = o.lng || fixedT.lng;
			o.lngs = o.lngs || fixedT.lngs;
			const explicitCallNs = o.ns !== void 0 && o.ns !== null;
			o.ns = o.ns || fixedT.ns;
			if (o.keyPrefix !== "") o.keyPrefix = o.keyPrefix || keyPrefix || fixedT.keyPrefix;
			const selectorOpts = {
				...this.options,
				...o
			};
			if (Array.isArray(scopeNs) && !explicitCallNs) selectorOpts.ns = scopeNs;
			if (typeof o.keyPrefix === "function") o.keyPrefix = keysFromSelector(o.keyPrefix, selectorOpts);
			const keySeparator = this.options.keySeparator || ".";
			let resultKey;
			if (o.keyPrefix && Array.isArray(key)) resultKey = key.map((k) => {
				if (typeof k === "function") k = keysFromSelector(k, selectorOpts);
				return `${o.keyPrefix}${keySeparator}${k}`;
			});
			else {
				if (typeof key === "function") key = keysFromSelector(key, selectorOpts);
				resultKey = o.keyPrefix ? `${o.keyPrefix}${keySeparator}${key}` : key;
			}
			return this.t(resultKey, o);
		};
		if (isString(lng)) fixedT.lng = lng;
		else fixedT.lngs = lng;
		fixedT.ns = ns;
		fixedT.keyPrefix = keyPrefix;
		return fixedT;
	}
	t(...args) {
		if (!this.translator) {
			this.logger.warn("t: called before init(); returning an empty string");
			return "";
		}
		return this.translator.translate(...args);
	}
	exists(...args) {
		return this.translator?.exists(...args);
	}
	setDefaultNamespace(ns) {
		this.options.defaultNS = ns;
		if (this.translator?.options) this.translator.options.defaultNS = ns;
	}
	hasLoadedNamespace(ns, options = {}) {
		if (!this.isInitialized) {
			this.logger.warn("hasLoadedNamespace: i18next was not initialized", this.languages);
			return false;
		}
		if (!this.languages || !this.languages.length) {
			this.logger.warn("hasLoadedNamespace: i18n.languages were undefined or empty", this.languages);
			return false;
		}
		const lng = options.lng || this.resolvedLanguage || this.languages[0];
		const fallbackLng = this.options ? this.options.fallbackLng : false;
		const lastLng = this.languages[this.languages.length - 1];
		if (lng.toLowerCase() === "cimode") return true;
		const loadNotPending = (l, n) => {
			const loadState = this.services.backendConnector.state[`${l}|${n}`];
			return loadState === -1 || loadState === 0 || loadState === 2;
		};
		if (options.precheck) {
			const preResult = options.precheck(this, loadNotPending);
			if (preResult !== void 0) return preResult;
		}
		if (this.hasResourceBundle(lng, ns)) return true;
		if (!this.services.backendConnector.backend || this.options.resources && !this.options.partialBundledLanguages) return true;
		const { languageUtils } = this.services;
		const loadLng = !options.lng ? lng : languageUtils.isSupportedCode(lng) && languageUtils.toResolveHierarchy(lng, false)[0];
		if ((!loadLng || loadNotPending(loadLng, ns)) && (!fallbackLng || loadNotPending(lastLng, ns))) return true;
		return false;
	}
	loadNamespaces(ns, callback) {
		const deferred = defer();
		if (!this.options.ns || !this.services.backendConnector) {
			if (callback) callback();
			return Promise.resolve();
		}
		if (isString(ns)) ns = [ns];
		ns.forEach((n) => {
			if (!this.options.ns.includes(n)) this.options.ns.push(n);
		});
		this.loadResources((err) => {
			deferred.resolve();
			if (callback) callback(err);
		});
		return deferred;
	}
	loadLanguages(lngs, callback) {
		const deferred = defer();
		if (isString(lngs)) lngs = [lngs];
		const preloaded = this.options.preload || [];
		const newLngs = lngs.filter((lng) => !preloaded.includes(lng) && !isRefusedLanguageCode(this, lng) && this.services.languageUtils.isSupportedCode(lng));
		if (!newLngs.length) {
			if (callback) callback();
			return Promise.resolve();
		}
		this.options.preload = keepRecentAddedLanguages(this, preloaded.concat(newLngs));
		const done = (err) => {
			deferred.resolve();
			if (callback) callback(err);
		};
		if (this.options.resources && !this.options.partialBundledLanguages) {
			done(null);
			return deferred;
		}
		const toLoad = [];
		newLngs.forEach((lng) => appendHierarchy(this, toLoad, lng));
		this.services.backendConnector.load(toLoad, this.options.ns, (err) => {
			if (!err && !this.resolvedLanguage && this.language) this.setResolvedLanguage(this.language);
			done(err);
		});
		return deferred;
	}
	dir(lng) {
		if (!lng) lng = this.resolvedLanguage || (this.languages?.length > 0 ? this.languages[0] : this.language);
		if (!lng) return "ltr";
		try {
			const l = new Intl.Locale(lng);
			if (l && l.getTextInfo) {
				const ti = l.getTextInfo();
				if (ti && ti.direction) return ti.direction;
			}
		} catch (e) {}
		const rtlLngs = [
			"ar",
			"shu",
			"sqr",
			"ssh",
			"xaa",
			"yhd",
			"yud",
			"aao",
			"abh",
			"abv",
			"acm",
			"acq",
			"acw",
			"acx",
			"acy",
			"adf",
			"ads",
			"aeb",
			"aec",
			"afb",
			"ajp",
			"apc",
			"apd",
			"arb",
			"arq",
			"ars",
			"ary",
			"arz",
			"auz",
			"avl",
			"ayh",
			"ayl",
			"ayn",
			"ayp",
			"bbz",
			"pga",
			"he",
			"iw",
			"ps",
			"pbt",
			"pbu",
			"pst",
			"prp",
			"prd",
			"ug",
			"ur",
			"ydd",
			"yds",
			"yih",
			"ji",
			"yi",
			"hbo",
			"men",
			"xmn",
			"fa",
			"jpr",
			"peo",
			"pes",
			"prs",
			"dv",
			"sam",
			"ckb"
		];
		const languageUtils = this.services?.languageUtils || new LanguageUtil(get());
		if (lng.toLowerCase().indexOf("-latn") > 1) return "ltr";
		return rtlLngs.includes(languageUtils.getLanguagePartFromCode(lng)?.toLowerCase()) || lng.toLowerCase().indexOf("-arab") > 1 ? "rtl" : "ltr";
	}
	static createInstance(options = {}, callback) {
		const instance = new I18n(options, callback);
		instance.createInstance = I18n.createInstance;
		return instance;
	}
	cloneInstance(options = {}, callback = noop) {
		const forkResourceStore = options.forkResourceStore;
		if (forkResourceStore) {
			options = { ...options };
			delete options.forkResourceStore;
		}
		const mergedOptions = {
			...this.options,
			preload: false,
			...options,
			isClone: true
		};
		const clone = new I18n(mergedOptions);
		clone.logger = options.debug !== void 0 || options.prefix !== void 0 ? this.logger.clone(options) : this.logger;
		["store", "language"].forEach((m) => {
			clone[m] = this[m];
		});
		clone.services = { ...this.services };
		clone.services.postProcessors = Object.create(this.services.postProcessors);
		clone.services.utils = {
			...clone.services.utils,
			hasLoadedNamespace: clone.hasLoadedNamespace.bind(clone),
			reloadResources: clone.reloadResources.bind(clone)
		};
		if (forkResourceStore) {
			const copyData = (obj) => {
				const copied = Array.isArray(obj) ? [...obj] : { ...obj };
				Object.keys(copied).forEach((k) => {
					if (copied[k] && typeof copied[k] === "object") copied[k] = copyData(copied[k]);
				});
				return copied;
			};
			clone.store = new ResourceStore(copyData(this.store.data), mergedOptions, this.logger);
			clone.services.resourceStore = clone.store;
		}
		if (options.interpolation) {
			const mergedInterpolation = {
				...get().interpolation,
				...this.options.interpolation,
				...options.interpolation
			};
			const mergedForInterpolator = {
				...mergedOptions,
				interpolation: mergedInterpolation
			};
			clone.services.interpolator = new Interpolator(mergedForInterpolator, this.logger);
		}
		clone.configuredLngs = new Set([...this.configuredLngs || [], ...configuredLanguageCodes(options)]);
		clone.translator = new Translator(clone.services, mergedOptions);
		clone.translator.on("*", (event, ...args) => {
			clone.emit(event, ...args);
		});
		clone.init(mergedOptions, callback);
		clone.translator.options = mergedOptions;
		clone.translator.backendConnector.newestCloneHasLoadedNamespace = clone.hasLoadedNamespace.bind(clone);
		return clone;
	}
	toJSON() {
		return {
			options: this.options,
			store: this.store,
			language: this.language,
			languages: this.languages,
			resolvedLanguage: this.resolvedLanguage
		};
	}
}.createInstance();
var createInstance = instance.createInstance;
instance.dir;
instance.init;
instance.loadResources;
instance.reloadResources;
instance.use;
instance.changeLanguage;
instance.getFixedT;
instance.t;
instance.exists;
instance.setDefaultNamespace;
instance.hasLoadedNamespace;
instance.loadNamespaces;
instance.loadLanguages;
var dictionaries = {
	en: {
		meta: {
			"title": "Auto Effort",
			"description": "Picks the reasoning effort for each turn, and shows what was sent and why."
		},
		tier: {
			"low": "low",
			"high": "high",
			"max": "max"
		},
		source: {
			"off": "Auto effort is off here",
			"once": "Set for this message",
			"parent": "Chosen by the parent agent",
			"pick": "Pinned for this session",
			"menu": "Chosen in the model menu",
			"manual": "Manual mode",
			"explicit": "Your saved default",
			"auto": "Judged automatically",
			"fault": "Your own effort, after a fault"
		},
		change: {
			"disabled": "The plugin is switched off, so your own effort is sent",
			"other-provider": "This provider is not among those to adjust, so your own effort is sent",
			"subagents-off": "Subagents are left alone",
			"menu": "You chose an effort in the model menu, which pauses auto for this session",
			"manual": "Manual mode sends your own effort",
			"explicit": "Your saved default names an effort, and the settings say to respect it",
			"marker": "A marker in your message asked for {{asked}}",
			"parent": "The parent agent asked for {{asked}}",
			"once": "You picked {{to}} for this message",
			"pick": "You pinned {{to}} for this session",
			"steering": "Your message mid-turn raised it from {{from}} to {{to}}",
			"remote": "The remote judge answered mid-turn and raised it from {{from}} to {{to}}",
			"plan": "Plan mode runs on at least {{to}}",
			"goal": "Goals run unattended, so on at least {{to}}",
			"fork": "A fork keeps its parent's {{to}} to share its cache",
			"floor": "Your floor raised it from {{from}} to {{to}}",
			"ceiling": "Your ceiling lowered it from {{from}} to {{to}}",
			"peak": "Peak hours capped it from {{from}} to {{to}}",
			"escalation": "Tool failures in a row ({{failures}}) raised it from {{from}} to {{to}}",
			"hold": "{{from}} would do; kept {{to}}, since switching would re-read {{tokens}} tokens",
			"small-talk-off": "Small talk, so thinking is off",
			"thinking-kept": "Thinking cannot go on or off inside a turn, so the effort stayed as it was",
			"raised": "This model has no {{asked}}, so it goes up to {{effort}}",
			"capped": "This model has no {{asked}}, so it goes down to {{effort}}",
			"unsupported": "This model declares no efforts, so the request is untouched",
			"remote-failed": "The local judge stood in for the remote one: {{cause}}",
			"fault": "Fault in {{part}}: {{detail}}"
		},
		remoteFailure: {
			"timeout": "it did not answer in time",
			"unreachable": "it could not be reached",
			"bad-reply": "its reply held no valid tier",
			"paused": "it is paused for a minute after three failures"
		},
		faultPart: {
			"judge": "the judge",
			"models": "the model look-up",
			"store": "storage",
			"host": "the link to the host",
			"subagent-tools": "the subagent tools"
		},
		period: {
			"peak": "peak hours",
			"offpeak": "off-peak hours"
		},
		command: {
			"description": "Show or set the reasoning effort",
			"status": "Reasoning effort: {{source}}.",
			"statusPinned": "Reasoning effort: pinned at {{tier}} for this session.",
			"statusOnce": "The next message gets {{tier}}.",
			"statusLast": "Last sent: {{effort}} on {{model}}.",
			"pinned": "Pinned {{tier}} for this session. /effort auto undoes it.",
			"once": "The next message gets {{tier}}.",
			"mapped": "On {{model}} that means {{effort}}.",
			"auto": "Auto is on: each turn gets the effort that it needs.",
			"manual": "Manual, in all sessions: your own effort is sent.",
			"noTurn": "No turn has been judged in this session yet.",
			"why": "Turn {{turn}} was judged {{tier}} (score {{score}}; high from {{high}}, max from {{max}}) and sent as {{effort}}.",
			"noEffort": "the model's default",
			"badArgument": "Unknown argument \"{{argument}}\". Use low, high or max (add once for the next message only), auto, manual or why.",
			"failed": "Nothing was changed: {{detail}}"
		},
		notice: {
			"changed": "Reasoning effort is now {{effort}} (was {{previous}}): {{reason}}.",
			"period": "DeepSeek is in {{period}}.",
			"periodUntil": "DeepSeek is in {{period}} for another {{minutes}} minutes.",
			"noReply": "This is for information only and needs no reply."
		},
		reason: {
			"baseline": "Starting point: ordinary work",
			"length": "A long message",
			"wording": "Your wording, weighed against similar requests",
			"routine": "A routine step, such as run or commit",
			"look-up": "Only asks to see or find something",
			"fact": "Asks for a fact",
			"small-edit": "A small, clearly stated edit",
			"detail": "Concerns a small detail",
			"text-work": "Translating, reformatting or rewording",
			"note": "Noting something down",
			"command": "A slash command",
			"terse": "Only a few words",
			"build": "Asks to build or write something",
			"feature": "Concerns a feature or a component",
			"fault": "Reports something going wrong",
			"surprise": "What happens is not what was expected",
			"diagnose": "Asks for a cause or a fix",
			"examine": "Asks for a review, an explanation or advice",
			"refactor": "Restructuring or improving",
			"design": "Asks for a design or a plan",
			"migration": "A migration or a rewrite",
			"audit": "A thorough audit",
			"theory": "A proof or a derivation",
			"elusive": "A fault that comes and goes",
			"stumped": "The obvious causes are ruled out",
			"decay": "Leaks, or data going bad",
			"concurrency": "Concurrency or distributed state",
			"performance": "Performance",
			"security": "Security",
			"algorithm": "Algorithms or modelling",
			"whole-system": "A whole system or application",
			"from-scratch": "From scratch, or end to end",
			"wide-scope": "A wide scope",
			"wide-change": "Changes or examines much of the project",
			"large-scale": "A large scale",
			"stakes": "A mistake would be costly",
			"requirements": "Several requirements",
			"many-parts": "Has many parts",
			"list": "A list of items",
			"questions": "Several questions",
			"files": "Names several files",
			"pasted-error": "Comes with an error message",
			"hard-failure": "The pasted error is of a hard kind",
			"pasted-code": "Comes with code or output",
			"hard-keyword": "One of your hard keywords",
			"broad-keyword": "One of your broad keywords",
			"no-text": "No text to judge",
			"small-talk": "Small talk",
			"declined": "Declines or pauses the work",
			"go-ahead": "A go-ahead for the open task",
			"offered-work": "Accepts what the agent offered",
			"answer": "Answers a question that the work was waiting on",
			"resent": "The same message, sent again",
			"correction": "Says that the result is wrong",
			"repeated-failure": "Still wrong after several attempts",
			"irreversible": "Cannot be undone",
			"wish-utmost": "You asked for the most thought",
			"max-keyword": "One of your words for max",
			"wish-careful": "You asked for care",
			"wish-easy": "You asked for less thought",
			"wish-brief": "You asked for a short answer",
			"long-message": "Longer than your length limit",
			"short-message": "Too short to judge, so the last tier stays",
			"default-tier": "Nothing stood out, so your default applies",
			"remote": "Judged by your remote judge",
			"carried": "No new message from you, so the last tier stays",
			"unjudged": "The judge failed on this message",
			"quick-question": "A short question",
			"contrast": "Goes wrong in one place but not in another"
		},
		common: {
			"defaultEffort": "default",
			"crashed": "Display error",
			"crashedHint": "Auto Effort could not draw this. Efforts are still chosen. Click to try again.",
			"loading": "Loading…",
			"dismiss": "Dismiss",
			"separator": "; ",
			"seconds": "{{seconds}} s",
			"minutes": "{{minutes}} min",
			"hours": "{{hours}} h {{minutes}} min",
			"days": "{{days}} d {{hours}} h"
		},
		link: {
			"open": "Effort options and history",
			"offline": "Offline",
			"refused": "Access refused",
			"retry": "Retry",
			"offlineHelp": "The plugin is not answering. Check that DSH is running, and restart it if you have just installed or enabled the plugin.",
			"refusedHelp": "Access was refused. Sign in again, open DSH on localhost, or start it with --trusted-host and this address."
		},
		why: {
			"reasons": "Reasons",
			"steps": "Steps",
			"score": "Score",
			"scale": "Score {{score}}; high from {{high}}, max from {{max}}",
			"judged": "Judged {{tier}}",
			"judgedFor": "Judged {{tier}}: {{reasons}}",
			"readsLike": {
				"low": "It reads like an easy request",
				"high": "It reads like ordinary work",
				"max": "It reads like a hard problem"
			},
			"sent": "Sent {{effort}} to {{model}}",
			"wouldSend": "Would send {{effort}} to {{model}}"
		},
		capsule: {
			"auto": "AUTO",
			"manual": "MANUAL",
			"once": "ONCE",
			"off": "OFF",
			"preview": "PREVIEW",
			"waiting": "waiting",
			"set": "set",
			"held": "kept {{effort}}",
			"unsupported": "unsupported",
			"fault": "fault",
			"failed": "Switch failed",
			"failedHint": "The change could not be saved, so it was rolled back.",
			"waitingHint": "Your next message will be judged",
			"previewing": "Judging your draft…",
			"wouldGet": "Preview: this draft would get {{effort}}",
			"lastSent": "Last sent: {{effort}} on {{model}}",
			"toManual": "Click for manual. All sessions share the mode.",
			"toAuto": "Click for auto. All sessions share the mode.",
			"toResume": "Click to put this session back on auto.",
			"nowManual": "Manual in all sessions: your own effort is sent.",
			"nowAuto": "Auto is on in all sessions.",
			"resumed": "This session is back on auto.",
			"undo": "Undo",
			"underpowered": "This draft looks like max work, but you picked low.",
			"maxOnce": "Use max once",
			"intro": "Auto Effort now picks the reasoning effort for each message. The chip with the bars, not the model chip, shows the effort really sent.",
			"remoteDecides": "This is the local guess. The remote judge decides when you send."
		},
		popover: {
			"mode": "Auto in all sessions",
			"settings": "Settings",
			"openSettings": "Open settings",
			"back": "Back",
			"view": "View",
			"review": "Review",
			"problems_one": "{{count}} setting has a problem and is ignored",
			"problems_other": "{{count}} settings have problems and are ignored",
			"unsupported": "{{name}} declares no efforts, so its requests are untouched. If it takes one, paste this under the model {{model}} in DSH's settings.yaml:",
			"unsupportedValues": "On the right go the values that your provider accepts. Leave out any level that it lacks.",
			"period": "DeepSeek {{period}} end in {{left}}",
			"periodForced": "DeepSeek {{period}}, fixed in the settings",
			"capped": "capped at {{tier}}",
			"remote": "Your messages leave DSH to be judged at {{host}}. Drafts never do.",
			"remotePlain": "Your messages leave this machine unencrypted (http) to be judged at {{host}}. Drafts never do.",
			"more": "{{more}} more",
			"fewer": "Show less",
			"copy": "Copy",
			"copied": "Copied",
			"copyFailed": "Select it to copy"
		},
		picker: {
			"title": "Effort",
			"scope": "A pick holds for",
			"session": "This session",
			"once": "Next message",
			"auto": "Auto",
			"autoHint": "per turn",
			"exact": "sends {{effort}}",
			"raised": "up to {{effort}}",
			"capped": "down to {{effort}}",
			"rereads": "re-reads {{tokens}}",
			"autoStatus": "Each message gets the effort that it needs",
			"onceStatus": "The next message gets {{tier}}",
			"manualStatus": "Manual: your own effort ({{effort}}) is sent",
			"offStatus": "Auto effort is off, or this provider is left out. Your own effort is sent.",
			"resume": "Resume auto",
			"cancel": "Cancel",
			"drop": "Drop now",
			"dropping": "The cache hold is lifted for the next request",
			"missStatus": "Each level has its own cache. Picking another one re-reads the tokens shown, at the full price."
		},
		history: {
			"title": "History",
			"empty": "No turns yet. Send a message, and its effort and reasons appear here.",
			"chart": "Effort per turn, oldest first: {{efforts}}",
			"draft": "Draft, not sent yet",
			"judged": "judged {{tier}}",
			"fallback": "local judge stood in",
			"noText": "(no text)",
			"older": "Show older",
			"olderFailed": "Older turns could not be loaded.",
			"children": "Subagents",
			"child": "Subagent",
			"held": "kept for the cache",
			"user": "not chosen by auto"
		},
		receipt: {
			"title": "Receipt",
			"covers_one": "Covers turn {{last}}. Subagents are not counted.",
			"covers_other": "Covers all {{count}} recorded turns ({{first}}–{{last}}). Subagents are not counted.",
			"latest": "Covers only turns {{first}}–{{last}} so far.",
			"mix": "Turns per tier",
			"own": "your own",
			"measured": "Measured",
			"estimated": "Estimated, against your own effort ({{effort}})",
			"output": "Output",
			"cacheHit": "Cache hit",
			"time": "Time",
			"reread": "Re-read after switches",
			"cost": "Cost at list prices",
			"saved": "Output saved",
			"net": "Net saving, after re-reads",
			"tokens": "{{tokens}} tokens",
			"unknown": "unknown",
			"partly": "{{known}} of {{turns}} turns:",
			"method": "Assumes output of {{low}} : {{high}} : {{max}} at low, high and max. A minus means more was spent.",
			"prices": "DeepSeek's prices of {{date}}, doubled at peak.",
			"noPrices": "This model's prices are not known.",
			"perTurn": "Each turn",
			"turn": "Turn",
			"effort": "Effort",
			"turnLine": "Output {{output}} tokens · cache hit {{cacheHit}} · {{time}}"
		},
		badge: { "title": "Effort for this reply: {{effort}}" },
		settings: {
			"saved": "Saved",
			"unsaved": "Not saved",
			"notSaved": "Not saved. {{cause}}",
			"tooLarge": "The text is over the limit of 64 KB.",
			"discard": "Discard",
			"reset": "Reset to default: {{label}}",
			"changed": "{{changed}} changed",
			"advanced": "Advanced",
			"steering": "To set one message yourself, write [effort=max] in it. The command /effort takes low, high, max, auto, manual or why.",
			"keywords": {
				"title": "Keywords",
				"hint": "Added to the built-in words. Separate them with commas or new lines."
			},
			"trial": {
				"title": "Try a message",
				"inSession": "Judged as the next message of this session. Nothing goes to a model.",
				"inNew": "Judged as the first message of a new session. Nothing goes to a model.",
				"example": "Type a message to see its effort",
				"result": "Effort that it would get"
			},
			"models": {
				"title": "Efforts by model",
				"hint": "What each tier becomes, among the efforts that a model declares.",
				"search": "Search models",
				"count_one": "{{count}} model",
				"count_other": "{{count}} models",
				"model": "Model and declared efforts",
				"current": "Current",
				"raised": "↑ raised",
				"capped": "↓ capped",
				"unsupported": "Declares no efforts",
				"leftAlone": "Provider not adjusted",
				"noMatch": "No model matches. Try a shorter search.",
				"none": "No models yet. Add one under Settings, Models.",
				"more": "Show more ({{hidden}} left)",
				"fewer": "Show fewer"
			},
			"history": {
				"label": "History",
				"hint": "Kept on the machine that runs DSH, with the start of each message.",
				"clear": "Clear history…",
				"sure": "This cannot be undone. Conversations and settings stay.",
				"cancel": "Cancel",
				"session": "Clear for this session",
				"all": "Clear for all sessions",
				"cleared": "History cleared.",
				"failed": "Not cleared. {{cause}}"
			},
			"remote": {
				"privacy": "With an address set, the text of your messages is sent to it, and may leave this machine. Drafts are never sent.",
				"plain": "This is plain http to another machine: your messages leave this one unencrypted, and anyone on the way can read them. Use https.",
				"test": "Test connection",
				"testing": "Testing…",
				"works": "It works: it answered {{tier}} in {{ms}} ms.",
				"failed": "The test failed: {{cause}} ({{detail}})."
			},
			"tools": {
				"fixed": "Both tools come from your own config. Remove them there.",
				"hidden": "In your config, but not in the saved list: {{names}}",
				"add": "Add"
			},
			"problem": {
				"title": "These values are being ignored",
				"inConfig": "{{cause}} Fix it in cordis.patch.yml.",
				"remove": "Remove",
				"unknown-key": "There is no such setting.",
				"boolean": "Use true or false.",
				"number": "Use a whole number from {{first}} to {{second}}.",
				"number_score": "Use a number from {{first}} to {{second}}.",
				"choice": "Use one of {{expected}}.",
				"words": "Use at most {{first}} entries of up to {{second}} characters each.",
				"lengths": "Use up to three rising whole numbers, with commas between them.",
				"url": "Use an address that starts with http:// or https:// and holds no user name or password.",
				"tools": "A tool row is wrong ({{expected}}).",
				"group": "It must hold keys and their values.",
				"order": "The floor cannot be above the ceiling.",
				"order_score": "The score for high cannot be above the score for max."
			},
			"group": {
				"scoring": {
					"label": "Scoring",
					"hint": "Thresholds and message length"
				},
				"orders": {
					"label": "Preference orders",
					"hint": "A tier gets the first effort in its list that the model declares"
				},
				"failures": {
					"label": "Tool failures",
					"hint": "Think harder when the agent is stuck"
				},
				"cost": {
					"label": "Cache and peak hours",
					"hint": "What a switch may cost, and a cap at peak prices"
				},
				"subagents": {
					"label": "Subagents",
					"hint": "How delegated work gets its effort"
				},
				"remote": {
					"label": "Remote judge",
					"hint": "Let a service of yours judge each message"
				},
				"scope": {
					"label": "Scope and notices",
					"hint": "Where it applies, and who is told"
				},
				"rules": {
					"label": "More rules",
					"hint": "Go-aheads, openers and rules by length"
				}
			},
			"field": {
				"enabled": {
					"label": "Adjust reasoning effort",
					"hint": "When off, every request goes out with your own effort."
				},
				"floor": {
					"label": "Floor",
					"hint": "Auto goes no lower."
				},
				"ceiling": {
					"label": "Ceiling",
					"hint": "Auto goes no higher."
				},
				"maxKeywords": {
					"label": "Words for max",
					"hint": "They ask for the deepest thinking.",
					"example": "e.g. outage, audit"
				},
				"offKeywords": {
					"label": "Small talk",
					"hint": "On their own, they get low.",
					"example": "e.g. cheers, noted"
				},
				"judge": {
					"hardKeywords": {
						"label": "Hard topics",
						"hint": "They add 2 points to the score.",
						"example": "e.g. billing, CUDA"
					},
					"broadKeywords": {
						"label": "Wide scope",
						"hint": "They add 3 points to the score.",
						"example": "e.g. every tenant"
					},
					"scoreHigh": {
						"label": "Score for high",
						"hint": "A lower score gets low."
					},
					"scoreMax": {
						"label": "Score for max",
						"hint": "Lower it to get max more often."
					},
					"lengthTiers": {
						"label": "Length steps",
						"hint": "A message gains points at each of these lengths."
					},
					"judgeMaxChars": {
						"label": "Characters to read",
						"hint": "Of a longer message, only the head and tail are judged."
					}
				},
				"switching": {
					"label": "Going down a tier",
					"hint": "A switch re-reads the conversation without its cache. Going up is never held back.",
					"eager": "Faster",
					"eagerHint": "Always go down at once",
					"balanced": "Balanced",
					"balancedHint": "Weigh waiting against cost",
					"thrifty": "Cheaper",
					"thriftyHint": "Only when it saves money"
				},
				"language": {
					"label": "Language",
					"auto": "Follow DSH",
					"zh": "中文",
					"en": "English"
				},
				"efforts": {
					"low": {
						"label": "Order for low",
						"hint": "\"off\" is skipped while the model has another effort."
					},
					"high": { "label": "Order for high" },
					"max": { "label": "Order for max" }
				},
				"allowOff": {
					"label": "No thinking for small talk",
					"hint": "On models that can turn it off."
				},
				"escalateOnError": {
					"label": "Raise after repeated failures",
					"hint": "For the rest of that turn."
				},
				"escalateAfter": { "label": "Failures in a row" },
				"escalateTo": {
					"label": "Raise to",
					"next": "Next tier"
				},
				"freeSwitchTokens": {
					"label": "Free switch size (tokens)",
					"hint": "Go down at once when less than this would be re-read."
				},
				"costAware": {
					"label": "Cap at peak hours",
					"hint": "On DeepSeek's own routes, by Beijing time."
				},
				"peakCap": {
					"label": "Peak cap",
					"hint": "Applies while the cap is on."
				},
				"periodOverride": {
					"label": "Period",
					"auto": "Auto",
					"peak": "Peak",
					"offpeak": "Off-peak"
				},
				"subagents": {
					"label": "Judge subagents",
					"hint": "Each on its own brief. When off, they are left alone."
				},
				"subagentTools": {
					"label": "Let the parent choose",
					"hint": "Adds the tools subagent_task and subagent_fork, which take an effort."
				},
				"judgeUrl": {
					"label": "Address",
					"hint": "Leave it empty to judge locally.",
					"example": "https://example.com/judge"
				},
				"judgeTimeoutMs": {
					"label": "Time-out (ms)",
					"hint": "After that, the local judge stands in."
				},
				"providers": {
					"label": "Providers to adjust",
					"hint": "With none ticked, all are adjusted."
				},
				"respectExplicit": {
					"label": "Respect my saved effort",
					"hint": "Stand aside when your saved default names an effort other than the model's."
				},
				"global": {
					"label": "Apply to all agents",
					"hint": "Matters only when the plugin is mounted in an agent preset."
				},
				"notify": {
					"label": "Tell the model of changes",
					"hint": "One short notice, at no extra request."
				},
				"log": {
					"label": "Log decisions",
					"hint": "One line each on stderr, without message text."
				},
				"continuationKeywords": {
					"label": "Go-aheads",
					"hint": "On their own, they keep the tier of the work in hand.",
					"example": "e.g. onward"
				},
				"politenessPrefixes": {
					"label": "Openers to skip",
					"hint": "Ignored at the start of a message.",
					"example": "e.g. hey buddy"
				},
				"longThreshold": {
					"label": "Long message",
					"hint": "With more characters than this, it gets max.",
					"example": "Not set"
				},
				"shortThreshold": {
					"label": "Short message",
					"hint": "With fewer characters and no signal, it keeps the last tier.",
					"example": "Not set"
				},
				"defaultEffort": {
					"label": "Default tier",
					"hint": "For a message with no signal.",
					"auto": "Auto"
				},
				"mode": {
					"label": "Auto in all sessions",
					"hint": "When off, the mode is manual. Picks and markers still apply."
				}
			}
		}
	},
	zh: {
		meta: {
			"title": "自动思考强度",
			"description": "为每一轮对话自动选择思考强度，并显示实际发送的强度和原因。"
		},
		tier: {
			"low": "低",
			"high": "高",
			"max": "MAX"
		},
		source: {
			"off": "此处未启用",
			"once": "仅本条消息指定",
			"parent": "由主代理指定",
			"pick": "本会话已固定",
			"menu": "已在模型菜单中指定",
			"manual": "手动模式",
			"explicit": "沿用你的默认设置",
			"auto": "自动判定",
			"fault": "出现故障，沿用你设置的强度"
		},
		change: {
			"disabled": "插件已关闭，沿用你设置的强度",
			"other-provider": "该提供方不在调整范围内，沿用你设置的强度",
			"subagents-off": "不调整子代理",
			"menu": "你在模型菜单中选了强度，本会话暂停自动判定",
			"manual": "手动模式，沿用你设置的强度",
			"explicit": "你的默认设置指定了强度，已按设置沿用",
			"marker": "消息中的标记指定了 {{asked}}",
			"parent": "主代理指定了 {{asked}}",
			"once": "你为这条消息选了「{{to}}」",
			"pick": "你把本会话固定为「{{to}}」",
			"steering": "你中途补充了消息，从「{{from}}」升到「{{to}}」",
			"remote": "远程判定中途返回，从「{{from}}」升到「{{to}}」",
			"plan": "计划模式至少用「{{to}}」",
			"goal": "目标任务无人值守，至少用「{{to}}」",
			"fork": "分叉的子代理沿用主代理的「{{to}}」，以共用缓存",
			"floor": "受下限约束，从「{{from}}」升到「{{to}}」",
			"ceiling": "受上限约束，从「{{from}}」降到「{{to}}」",
			"peak": "高峰时段限档，从「{{from}}」降到「{{to}}」",
			"escalation": "工具连续失败 {{failures}} 次，从「{{from}}」升到「{{to}}」",
			"hold": "「{{from}}」就够用，但切换要重读 {{tokens}} tokens，所以保持「{{to}}」",
			"small-talk-off": "只是闲聊，已关闭思考",
			"thinking-kept": "同一轮内不能开关思考，强度保持不变",
			"raised": "该模型没有 {{asked}}，上调为 {{effort}}",
			"capped": "该模型没有 {{asked}}，下调为 {{effort}}",
			"unsupported": "该模型未声明思考强度，请求保持原样",
			"remote-failed": "远程判定{{cause}}，已改用本地判定",
			"fault": "{{part}}出错：{{detail}}"
		},
		remoteFailure: {
			"timeout": "超时",
			"unreachable": "无法连接",
			"bad-reply": "未返回有效档位",
			"paused": "连续失败三次，暂停一分钟"
		},
		faultPart: {
			"judge": "判定",
			"models": "模型查询",
			"store": "存储",
			"host": "与 DSH 对接时",
			"subagent-tools": "子代理工具"
		},
		period: {
			"peak": "高峰时段",
			"offpeak": "空闲时段"
		},
		command: {
			"description": "查看或设置思考强度",
			"status": "思考强度：{{source}}。",
			"statusPinned": "思考强度：本会话固定为「{{tier}}」。",
			"statusOnce": "下一条消息将使用「{{tier}}」。",
			"statusLast": "上次发送：{{effort}}（{{model}}）。",
			"pinned": "本会话已固定为「{{tier}}」，输入 /effort auto 可恢复自动。",
			"once": "下一条消息将使用「{{tier}}」。",
			"mapped": "在 {{model}} 上对应 {{effort}}。",
			"auto": "已开启自动：每一轮按需选择思考强度。",
			"manual": "所有会话已切换为手动：沿用你设置的强度。",
			"noTurn": "本会话还没有判定记录。",
			"why": "第 {{turn}} 轮判定为「{{tier}}」（得分 {{score}}；{{high}} 分起为高，{{max}} 分起为 MAX），实际发送 {{effort}}。",
			"noEffort": "模型默认强度",
			"badArgument": "无法识别参数“{{argument}}”。可用：low、high、max（加 once 仅对下一条消息生效）、auto、manual、why；也可以写低、高、最高、一次、自动、手动、为什么。",
			"failed": "未做任何更改：{{detail}}"
		},
		notice: {
			"changed": "思考强度已从 {{previous}} 调整为 {{effort}}：{{reason}}。",
			"period": "DeepSeek 当前为{{period}}。",
			"periodUntil": "DeepSeek 当前为{{period}}，{{minutes}} 分钟后结束。",
			"noReply": "此消息仅供参考，无需回复。"
		},
		reason: {
			"baseline": "起始分：按常规任务计",
			"length": "消息较长",
			"wording": "用词（参照类似请求）",
			"routine": "运行、提交之类的例行操作",
			"look-up": "只是查看或查找",
			"fact": "询问一个事实",
			"small-edit": "明确的小改动",
			"detail": "只涉及细节",
			"text-work": "翻译、排版或改写",
			"note": "记一笔或补一句",
			"command": "斜杠命令",
			"terse": "只有寥寥几个字",
			"build": "要编写内容或实现功能",
			"feature": "涉及功能或组件",
			"fault": "描述了故障现象",
			"surprise": "实际表现与预期不符",
			"diagnose": "要查原因或修复",
			"examine": "要审查、讲解或给建议",
			"refactor": "重构或优化",
			"design": "要做设计或规划",
			"migration": "迁移或重写",
			"audit": "全面审查",
			"theory": "证明或推导",
			"elusive": "偶发、难以复现的故障",
			"stumped": "常见原因已排除，仍无头绪",
			"decay": "资源泄漏或数据出错",
			"concurrency": "涉及并发或分布式",
			"performance": "涉及性能",
			"security": "涉及安全",
			"algorithm": "涉及算法或建模",
			"whole-system": "要做整个系统或应用",
			"from-scratch": "从零开始或端到端",
			"wide-scope": "范围很广",
			"wide-change": "要改动或检查项目的大部分",
			"large-scale": "规模很大",
			"stakes": "出错代价高",
			"requirements": "有多项要求",
			"many-parts": "包含多个部分",
			"list": "列出了多个条目",
			"questions": "有多个问题",
			"files": "涉及多个文件",
			"pasted-error": "附有报错信息",
			"hard-failure": "所附报错属于疑难类型",
			"pasted-code": "附有代码或输出",
			"hard-keyword": "命中你设置的难题关键词",
			"broad-keyword": "命中你设置的大范围关键词",
			"no-text": "没有可判定的文字",
			"small-talk": "寒暄或致谢",
			"declined": "婉拒或叫停",
			"go-ahead": "让当前任务继续",
			"offered-work": "同意了助手提议的工作",
			"answer": "回答了提问，任务得以继续",
			"resent": "同一条消息再次发送",
			"correction": "指出结果不对",
			"repeated-failure": "多次尝试仍未解决",
			"irreversible": "操作不可撤销",
			"wish-utmost": "你要求全力思考",
			"max-keyword": "命中你设置的 MAX 关键词",
			"wish-careful": "你要求仔细思考",
			"wish-easy": "你要求不必多想",
			"wish-brief": "你要求简短回答",
			"long-message": "超过你设置的长消息阈值",
			"short-message": "消息太短，沿用上一档",
			"default-tier": "没有明显信号，采用你的默认档位",
			"remote": "由远程判定服务给出",
			"carried": "这一轮没有你的新消息，沿用上一档",
			"unjudged": "判定这条消息时出错",
			"quick-question": "简短的提问",
			"contrast": "换个环境就正常，难以定位"
		},
		common: {
			"defaultEffort": "默认",
			"crashed": "显示出错",
			"crashedHint": "自动思考强度的界面出错了，判定不受影响。点击重试。",
			"loading": "加载中…",
			"dismiss": "关闭提示",
			"separator": "；",
			"seconds": "{{seconds}} 秒",
			"minutes": "{{minutes}} 分钟",
			"hours": "{{hours}} 小时 {{minutes}} 分",
			"days": "{{days}} 天 {{hours}} 小时"
		},
		link: {
			"open": "思考强度选项与记录",
			"offline": "离线",
			"refused": "访问被拒绝",
			"retry": "重试",
			"offlineHelp": "插件没有响应。请确认 DSH 正在运行；如果刚安装或启用插件，请重启 DSH。",
			"refusedHelp": "访问被拒绝。请重新登录、改用 localhost 打开，或在启动 DSH 时用 --trusted-host 加上当前地址。"
		},
		why: {
			"reasons": "判定依据",
			"steps": "决定过程",
			"score": "得分",
			"scale": "得分 {{score}}；{{high}} 分起为高，{{max}} 分起为 MAX",
			"judged": "判定为「{{tier}}」",
			"judgedFor": "判定为「{{tier}}」：{{reasons}}",
			"readsLike": {
				"low": "看起来是个简单请求",
				"high": "看起来是常规任务",
				"max": "看起来是个难题"
			},
			"sent": "以「{{effort}}」发送给 {{model}}",
			"wouldSend": "将以「{{effort}}」发送给 {{model}}"
		},
		capsule: {
			"auto": "自动",
			"manual": "手动",
			"once": "单次",
			"off": "已关闭",
			"preview": "预判",
			"waiting": "待判定",
			"set": "已指定",
			"held": "保持{{effort}}",
			"unsupported": "不支持",
			"fault": "故障",
			"failed": "切换失败",
			"failedHint": "未能保存，已恢复原来的状态。",
			"waitingHint": "下一条消息将自动判定",
			"previewing": "正在预判…",
			"wouldGet": "预判：这条消息将使用「{{effort}}」",
			"lastSent": "上次发送：{{effort}}（{{model}}）",
			"toManual": "点击切换为手动，所有会话共用此模式。",
			"toAuto": "点击恢复自动，所有会话共用此模式。",
			"toResume": "点击让本会话恢复自动。",
			"nowManual": "所有会话已切换为手动，沿用你设置的强度。",
			"nowAuto": "所有会话已切换为自动。",
			"resumed": "本会话已恢复自动。",
			"undo": "撤销",
			"underpowered": "这条消息可能需要 MAX，当前选的是「低」。",
			"maxOnce": "本条用 MAX",
			"intro": "已开启自动思考强度，每条消息都会按难度选档。实际发送的强度以下方带信号格图标的按钮为准，模型名称旁显示的可能不同。",
			"remoteDecides": "这是本地预判，发送后以远程判定为准。"
		},
		popover: {
			"mode": "所有会话自动判定",
			"settings": "设置",
			"openSettings": "打开设置",
			"back": "返回",
			"view": "视图",
			"review": "查看",
			"problems_one": "{{count}} 项配置有误，已忽略",
			"problems_other": "{{count}} 项配置有误，已忽略",
			"unsupported": "{{name}} 未声明思考强度，请求会保持原样。如果它支持，请把以下内容粘贴到 DSH 的 settings.yaml 中模型 {{model}} 的配置下：",
			"unsupportedValues": "冒号右侧填提供方接受的取值，不支持的档位删掉即可。",
			"period": "DeepSeek {{period}}，{{left}}后结束",
			"periodForced": "DeepSeek {{period}}（已在设置中固定）",
			"capped": "最高用「{{tier}}」",
			"remote": "你的消息会发往 {{host}} 做远程判定，草稿不会发送。",
			"remotePlain": "你的消息会以明文（http）离开本机，发往 {{host}} 做远程判定，草稿不会发送。",
			"more": "另有 {{more}} 条",
			"fewer": "收起",
			"copy": "复制",
			"copied": "已复制",
			"copyFailed": "请选中后复制"
		},
		picker: {
			"title": "档位",
			"scope": "生效范围",
			"session": "本会话",
			"once": "仅下一条",
			"auto": "自动",
			"autoHint": "逐轮判定",
			"exact": "发送 {{effort}}",
			"raised": "升为 {{effort}}",
			"capped": "降为 {{effort}}",
			"rereads": "重读 {{tokens}}",
			"autoStatus": "每条消息按需选择思考强度",
			"onceStatus": "下一条消息将使用「{{tier}}」",
			"manualStatus": "手动模式，沿用你设置的强度（{{effort}}）",
			"offStatus": "插件已关闭，或该提供方不在调整范围内，沿用你设置的强度。",
			"resume": "恢复自动",
			"cancel": "取消",
			"drop": "立即降档",
			"dropping": "下一次请求将按判定结果降档",
			"missStatus": "各档位的缓存互不相通，换档后上面标出的 token 要按原价重读。"
		},
		history: {
			"title": "判定记录",
			"empty": "还没有记录。发送消息后，这里会显示每一轮的强度和原因。",
			"chart": "每轮的思考强度，从早到晚：{{efforts}}",
			"draft": "草稿，尚未发送",
			"judged": "判定为「{{tier}}」",
			"fallback": "已改用本地判定",
			"noText": "（无文字）",
			"older": "显示更早的记录",
			"olderFailed": "更早的记录加载失败。",
			"children": "子代理",
			"child": "子代理",
			"held": "为复用缓存未降档",
			"user": "非自动判定"
		},
		receipt: {
			"title": "用量账单",
			"covers_one": "第 {{last}} 轮，不含子代理。",
			"covers_other": "第 {{first}}–{{last}} 轮，共 {{count}} 轮，不含子代理。",
			"latest": "目前只统计了第 {{first}}–{{last}} 轮。",
			"mix": "各档位轮数",
			"own": "未调整",
			"measured": "实测",
			"estimated": "估算（与一直用「{{effort}}」相比）",
			"output": "输出",
			"cacheHit": "缓存命中",
			"time": "耗时",
			"reread": "换档导致的重读",
			"cost": "费用（按官方价）",
			"saved": "节省的输出",
			"net": "扣除重读后净节省",
			"tokens": "{{tokens}} tokens",
			"unknown": "未知",
			"partly": "仅含 {{known}}/{{turns}} 轮：",
			"method": "估算假设低、高、MAX 的输出量之比为 {{low}} : {{high}} : {{max}}，负数表示多花了。",
			"prices": "采用 DeepSeek {{date}} 的价格，高峰时段翻倍。",
			"noPrices": "该模型价格未知，不显示金额。",
			"perTurn": "每轮明细",
			"turn": "轮次",
			"effort": "强度",
			"turnLine": "输出 {{output}} tokens · 缓存命中 {{cacheHit}} · {{time}}"
		},
		badge: { "title": "本条回复的思考强度：{{effort}}" },
		settings: {
			"saved": "已保存",
			"unsaved": "未保存",
			"notSaved": "未保存：{{cause}}",
			"tooLarge": "内容超过 64 KB 上限。",
			"discard": "放弃修改",
			"reset": "恢复默认：{{label}}",
			"changed": "已改 {{changed}} 项",
			"advanced": "高级",
			"steering": "在消息里写 [effort=max] 可指定本条的强度；也可用 /effort 命令，后接 low、high、max、auto、manual 或 why，也可以写中文，如 /effort 高。",
			"keywords": {
				"title": "关键词",
				"hint": "在内置词表之外补充，用逗号、顿号或换行分隔。"
			},
			"trial": {
				"title": "判定测试",
				"inSession": "按本会话的下一条消息判定，不会发给模型。",
				"inNew": "按新会话的第一条消息判定，不会发给模型。",
				"example": "输入消息，立即查看强度",
				"result": "将使用的强度"
			},
			"models": {
				"title": "各模型的强度",
				"hint": "每个档位在各模型上实际发送的强度。",
				"search": "搜索模型",
				"count_one": "{{count}} 个模型",
				"count_other": "{{count}} 个模型",
				"model": "模型及支持的强度",
				"current": "当前",
				"raised": "↑ 上调",
				"capped": "↓ 下调",
				"unsupported": "不支持思考强度",
				"leftAlone": "不调整该提供方",
				"noMatch": "没有匹配的模型，请换个关键词。",
				"none": "还没有模型，请在「设置 → 模型」中添加。",
				"more": "显示更多（还有 {{hidden}} 个）",
				"fewer": "收起"
			},
			"history": {
				"label": "判定记录",
				"hint": "保存在运行 DSH 的机器上，含每条消息的开头。",
				"clear": "清除记录",
				"sure": "清除后无法恢复，对话和设置不受影响。",
				"cancel": "取消",
				"session": "清除本会话的记录",
				"all": "清除全部记录",
				"cleared": "记录已清除。",
				"failed": "未能清除：{{cause}}"
			},
			"remote": {
				"privacy": "填写后，你的消息文本会发往该地址，可能离开本机；草稿不会发送。",
				"plain": "该地址是其他机器的 http：你的消息会以明文离开本机，途中可被任何人读取。请改用 https。",
				"test": "测试连接",
				"testing": "测试中…",
				"works": "连接正常：返回「{{tier}}」，用时 {{ms}} 毫秒。",
				"failed": "测试失败：{{cause}}（{{detail}}）。"
			},
			"tools": {
				"fixed": "这两个工具来自你的配置文件，请在其中移除。",
				"hidden": "配置文件中的 {{names}} 不在已保存的列表中。",
				"add": "加入"
			},
			"problem": {
				"title": "以下配置有误，已忽略",
				"inConfig": "{{cause}}请在 cordis.patch.yml 中修改。",
				"remove": "移除",
				"unknown-key": "没有这个设置项。",
				"boolean": "应为 true 或 false。",
				"number": "应为 {{first}} 到 {{second}} 之间的整数。",
				"number_score": "应为 {{first}} 到 {{second}} 之间的数字。",
				"choice": "应为 {{expected}} 之一。",
				"words": "最多 {{first}} 项，每项不超过 {{second}} 个字符。",
				"lengths": "应为最多三个递增的整数，用逗号分隔。",
				"url": "地址应以 http:// 或 https:// 开头，且不含用户名和密码。",
				"tools": "工具配置有误（{{expected}}）。",
				"group": "应为一组键值。",
				"order": "下限不能高于上限。",
				"order_score": "「高」的分数线不能高于 MAX 的分数线。"
			},
			"group": {
				"scoring": {
					"label": "评分",
					"hint": "分数线与消息长度"
				},
				"orders": {
					"label": "强度优先顺序",
					"hint": "每个档位取列表中模型支持的第一个强度"
				},
				"failures": {
					"label": "工具失败",
					"hint": "卡住时自动升档"
				},
				"cost": {
					"label": "缓存与高峰时段",
					"hint": "切换成本与高峰限档"
				},
				"subagents": {
					"label": "子代理",
					"hint": "派出的任务如何选择强度"
				},
				"remote": {
					"label": "远程判定",
					"hint": "交给你自己的服务来判定"
				},
				"scope": {
					"label": "范围与通知",
					"hint": "生效范围、通知与日志"
				},
				"rules": {
					"label": "更多规则",
					"hint": "“继续”类用语、客套话与字数"
				}
			},
			"field": {
				"enabled": {
					"label": "启用自动思考强度",
					"hint": "关闭后，所有请求都沿用你设置的强度。"
				},
				"floor": {
					"label": "下限",
					"hint": "自动判定不低于此档位。"
				},
				"ceiling": {
					"label": "上限",
					"hint": "自动判定不高于此档位。"
				},
				"maxKeywords": {
					"label": "MAX 关键词",
					"hint": "出现时判为 MAX。",
					"example": "如：线上事故，审计"
				},
				"offKeywords": {
					"label": "闲聊词",
					"hint": "单独出现时判为「低」。",
					"example": "如：收到，辛苦了"
				},
				"judge": {
					"hardKeywords": {
						"label": "难题关键词",
						"hint": "出现时加 2 分。",
						"example": "如：对账，CUDA"
					},
					"broadKeywords": {
						"label": "大范围关键词",
						"hint": "出现时加 3 分。",
						"example": "如：所有租户"
					},
					"scoreHigh": {
						"label": "「高」的分数线",
						"hint": "低于此分判为「低」。"
					},
					"scoreMax": {
						"label": "MAX 的分数线",
						"hint": "调低后更容易判为 MAX。"
					},
					"lengthTiers": {
						"label": "长度分档",
						"hint": "消息每达到一档字数就加分。"
					},
					"judgeMaxChars": {
						"label": "最多读取字数",
						"hint": "超出时只看开头和结尾。"
					}
				},
				"switching": {
					"label": "降档策略",
					"hint": "换档后对话要按原价重读，所以降档可以暂缓；升档总是立即生效。",
					"eager": "更快",
					"eagerHint": "总是立即降档",
					"balanced": "均衡",
					"balancedHint": "兼顾速度与费用",
					"thrifty": "更省",
					"thriftyHint": "省钱时才降档"
				},
				"language": {
					"label": "语言",
					"auto": "跟随 DSH",
					"zh": "中文",
					"en": "English"
				},
				"efforts": {
					"low": {
						"label": "「低」的顺序",
						"hint": "只要模型还有其他强度，就会跳过 off。"
					},
					"high": { "label": "「高」的顺序" },
					"max": { "label": "MAX 的顺序" }
				},
				"allowOff": {
					"label": "闲聊时关闭思考",
					"hint": "仅对能关闭思考的模型生效。"
				},
				"escalateOnError": {
					"label": "连续失败后升档",
					"hint": "只影响本轮剩余的请求。"
				},
				"escalateAfter": { "label": "连续失败次数" },
				"escalateTo": {
					"label": "升到",
					"next": "下一档"
				},
				"freeSwitchTokens": {
					"label": "直接降档阈值",
					"hint": "需重读的 token 少于此数时立即降档。"
				},
				"costAware": {
					"label": "高峰时段限档",
					"hint": "仅限 DeepSeek 官方接口，按北京时间。"
				},
				"peakCap": {
					"label": "高峰时段上限",
					"hint": "开启限档后生效。"
				},
				"periodOverride": {
					"label": "当前时段",
					"auto": "自动",
					"peak": "高峰",
					"offpeak": "空闲"
				},
				"subagents": {
					"label": "自动判定子代理",
					"hint": "按各自的任务判定；关闭后不调整。"
				},
				"subagentTools": {
					"label": "允许主代理指定强度",
					"hint": "添加带强度参数的 subagent_task 和 subagent_fork 工具。"
				},
				"judgeUrl": {
					"label": "服务地址",
					"hint": "留空则只在本地判定。",
					"example": "https://example.com/judge"
				},
				"judgeTimeoutMs": {
					"label": "超时（毫秒）",
					"hint": "超时后改用本地判定。"
				},
				"providers": {
					"label": "要调整的提供方",
					"hint": "不勾选则调整全部。"
				},
				"respectExplicit": {
					"label": "沿用我指定的强度",
					"hint": "默认设置中的强度不同于模型默认值时，不做调整。"
				},
				"global": {
					"label": "对所有代理生效",
					"hint": "仅当插件挂载在 Agent 预设中时有区别。"
				},
				"notify": {
					"label": "换档时告知模型",
					"hint": "附带一条简短通知，不增加请求。"
				},
				"log": {
					"label": "输出判定日志",
					"hint": "每次判定向 stderr 写一行，不含消息文本。"
				},
				"continuationKeywords": {
					"label": "表示继续的词",
					"hint": "单独出现时沿用当前任务的档位。",
					"example": "如：走起"
				},
				"politenessPrefixes": {
					"label": "开头客套话",
					"hint": "位于消息开头时不参与判定。",
					"example": "如：老哥"
				},
				"longThreshold": {
					"label": "长消息字数",
					"hint": "超过即判为 MAX。",
					"example": "不启用"
				},
				"shortThreshold": {
					"label": "短消息字数",
					"hint": "少于此数且看不出难度时，沿用上一档。",
					"example": "不启用"
				},
				"defaultEffort": {
					"label": "默认档位",
					"hint": "用于看不出难度的消息。",
					"auto": "自动"
				},
				"mode": {
					"label": "所有会话自动判定",
					"hint": "关闭即手动模式，手选的档位和消息里的标记仍然有效。"
				}
			}
		}
	}
};
var languageOf = (tag) => /^zh/i.test(tag) ? "zh" : "en";
function wordsIn(language) {
	const instance = createInstance();
	const resources = { [language]: { translation: dictionaries[language] } };
	instance.init({
		lng: language,
		resources,
		initAsync: false,
		interpolation: { escapeValue: false }
	});
	return instance.t;
}
function wordChange(change, t) {
	const values = { ...change };
	if ("from" in change) values.from = t(`tier.${change.from}`);
	if ("to" in change) values.to = t(`tier.${change.to}`);
	if (change.kind === "hold") values.tokens = `${Math.round(change.missTokens / 1e3)}k`;
	if (change.kind === "remote-failed") values.cause = t(`remoteFailure.${change.cause}`);
	if (change.kind === "fault") values.part = t(`faultPart.${change.part}`);
	return t(`change.${change.kind}`, { replace: values });
}
var wordChanges = ({ changes }, t) => changes.map((change) => wordChange(change, t));
var ALIASES = new Map([...tierInChinese, ...Object.entries({
	一次: "once",
	自动: "auto",
	手动: "manual",
	为什么: "why"
})]);
function normalise(input) {
	return (fold(input).match(/[^\s,.。!?]+/g) ?? []).map((word) => ALIASES.get(word) ?? word).toSorted((a, b) => Number(a === "once") - Number(b === "once")).join(" ");
}
var effortIn = (row, t) => row.effort ?? t("command.noEffort");
function explain(row, t) {
	const { turn, score, thresholds } = row;
	return [
		t("command.why", {
			turn,
			score,
			...thresholds,
			tier: t(`tier.${row.tier}`),
			effort: effortIn(row, t)
		}),
		...row.reasons.map(({ id, weight, words }) => {
			const quoted = words.map((word) => ` “${word}”`).join("");
			return `${t(`reason.${id}`)}${quoted} (${weight < 0 ? "" : "+"}${weight})`;
		}),
		...wordChanges(row, t)
	].join("\n· ");
}
function registerCommand(parts, nextTarget, language) {
	const { ctx, sessions, faults } = parts;
	const lastRow = async (session) => (await sessions.page(session, 1)).rows[0];
	async function viewOf(session) {
		const target = await nextTarget(session);
		return sessionView(sessions.state(session), target, sessions.world());
	}
	async function status(session, t) {
		const [{ source, once }, row] = [await viewOf(session), await lastRow(session)];
		return [
			source === "pick" ? t("command.statusPinned", { tier: t(`tier.${sessions.state(session).pick}`) }) : t("command.status", { source: t(`source.${source}`) }),
			once && t("command.statusOnce", { tier: t(`tier.${once}`) }),
			row && t("command.statusLast", {
				effort: effortIn(row, t),
				model: row.model
			})
		];
	}
	async function pick(session, tier, once, t) {
		await sessions.change({
			session,
			pick: tier,
			once
		});
		const { model, source } = await viewOf(session);
		const effort = model?.tiers?.[tier].effort;
		return [
			t(once ? "command.once" : "command.pinned", { tier: t(`tier.${tier}`) }),
			effort && effort !== tier && t("command.mapped", {
				model: model.model,
				effort
			}),
			model && !effort && t("change.unsupported"),
			source === "off" && t("source.off")
		];
	}
	async function run(session, args, t) {
		const tier = tiers.find((name) => args === name || args === `${name} once`);
		if (tier) return pick(session, tier, args !== tier, t);
		if (args === "") return status(session, t);
		if (args === "why") return lastRow(session).then((row) => [row ? explain(row, t) : t("command.noTurn")]);
		if (args !== "auto" && args !== "manual") return null;
		await sessions.change({
			session,
			mode: args,
			pick: null
		});
		return [t(`command.${args}`)];
	}
	async function reply(session, input) {
		const t = language.words();
		try {
			const sentences = await run(session, normalise(input), t);
			if (sentences) return {
				kind: "success",
				text: sentences.filter(Boolean).join(" ")
			};
			return {
				kind: "error",
				text: t("command.badArgument", { argument: input.trim().slice(0, 40) })
			};
		} catch (error) {
			faults.report("store", error, session);
			return {
				kind: "error",
				text: t("command.failed", { detail: describe(error) })
			};
		}
	}
	ctx.inject(["commands"], (scope) => {
		scope.effect(() => scope.commands.register({
			name: "effort",
			description: `${dictionaries.zh.command.description} · ${dictionaries.en.command.description}`,
			input: { hint: "low | high | max [once] | auto | manual | why" },
			handler: ({ agent, rawInput }) => reply(agent.session.id, rawInput)
		}));
	});
}
var BRIEFS = ["user", "coordinator"];
var quotedObjective = pipe(string(), parseJson(), string());
var isChild = (session) => session.header.origin === "subagent";
var textOf = (content) => content.flatMap((block) => block.type === "text" ? [block.text] : []).join("\n");
function objectiveOf(round) {
	const result = safeParse(quotedObjective, /^Objective: (".*")$/m.exec(round)?.[1]);
	return result.success ? result.output : round;
}
var briefIn = (content) => content.find(({ text }) => text && !/^Agent \S+ sent a message: $/.test(text))?.text ?? "";
function saidIn({ source, content }, session) {
	const { kind, senderSessionId: sender } = source;
	if (kind === "goal") return {
		by: "goal",
		text: objectiveOf(textOf(content))
	};
	if (kind === "user" && (!isChild(session) || "rpcId" in source)) return {
		by: "human",
		text: textOf(content)
	};
	const isFromParent = kind === "agent-message" ? sender === session.header.parentSession : BRIEFS.includes(kind);
	return isChild(session) && isFromParent ? {
		by: "parent",
		text: briefIn(content)
	} : null;
}
var menuChoices = new WeakMap();
var toSelection = ({ provider, model, reasoningEffort }) => ({
	provider,
	model,
	effort: reasoningEffort ?? null
});
function withEffort(config, effort) {
	const { reasoningEffort: _, ...rest } = config;
	return effort === null ? rest : {
		...rest,
		reasoningEffort: effort
	};
}
var canSelect = (agent) => typeof agent.model?.select === "function";
function savedDefault(ctx) {
	const saved = ctx.get("agentDefaultModel")?.currentSelection();
	return saved && toSelection(saved);
}
function selectionOf(agent) {
	const config = canSelect(agent) ? agent.model.current() : menuChoices.get(agent) ?? agent.session.requestHeader()?.config;
	return config && toSelection(config);
}
var targetOf = (ctx, offered, model) => ({
	offered,
	model,
	get savedDefault() {
		return savedDefault(ctx);
	}
});
function consultRemoteJudge(parts, remote, nextTarget, reapply) {
	const { ctx, listener, sessions, preferences, faults } = parts;
	const previous = new WeakMap();
	const turnEnds = new WeakMap();
	const awaited = new WeakMap();
	const unloaded = new AbortController();
	function questionFor(message, { session }) {
		const said = previous.has(message) ? saidIn(message, session) : null;
		if (said?.by !== "human" || !said.text.trim()) return void 0;
		const last = previous.get(message);
		return {
			task: clip(said.text, preferences.settings().judge.judgeMaxChars),
			session_id: session.id,
			prev_tier: last?.tier,
			prev_task: last?.text || void 0
		};
	}
	async function isAutomatic(session, signal) {
		const row = sessions.decide(session, await nextTarget(session, signal))?.row;
		return row?.source === "auto" && row.note !== "unsupported";
	}
	async function consult(agent, questions, signal) {
		const { id } = agent.session;
		try {
			if (!await isAutomatic(id, signal)) return;
			for (const question of questions) {
				sessions.dispatch(id, {
					type: "remote-asked",
					task: question.task
				});
				const reply = await remote.ask(question, signal);
				signal.throwIfAborted();
				if (reply.ok) sessions.dispatch(id, {
					type: "remote-judged",
					tier: reply.tier,
					late: canSelect(agent)
				});
				else sessions.dispatch(id, {
					type: "remote-failed",
					cause: reply.cause
				});
				reapply(agent);
			}
		} catch (error) {
			if (!signal.aborted) faults.report("judge", error, id);
		}
	}
	listener.on("agent/inbox/claimed", ({ agent, message }) => {
		if (preferences.settings().judgeUrl) previous.set(message, sessions.state(agent.session.id).last);
	});
	listener.amend("agent/pre-step", async ({ agent, messages, signal }, decision) => {
		const questions = messages.flatMap((message) => questionFor(message, agent) ?? []);
		if (questions.length === 0 || decision.kind !== "enter") return decision;
		const turnEnd = turnEnds.get(agent.session) ?? new AbortController();
		turnEnds.set(agent.session, turnEnd);
		const consulted = consult(agent, questions, AbortSignal.any([
			signal,
			turnEnd.signal,
			unloaded.signal
		]));
		if (!canSelect(agent)) awaited.set(agent.session, consulted);
		return decision;
	});
	listener.amend("agent/request", async ({ agent }, config) => {
		await awaited.get(agent.session);
		awaited.delete(agent.session);
		return config;
	});
	listener.on("session/event", (session, { type }) => {
		if (type !== "turn/end") return;
		turnEnds.get(session)?.abort();
		turnEnds.delete(session);
		awaited.delete(session);
	});
	ctx.effect(() => () => unloaded.abort());
	return (agent) => awaited.has(agent.session);
}
var STOPPED = /^(ABORTED|ASK_CANCELLED|ASK_ABORTED|FS_SANDBOX_DENIED)/;
var REFUSED = /^(the user (rejected|chose|dismissed)|approval for tool)|requires approval/i;
var NOTHING_SEARCHED = /No files were searched/;
var SEARCH = /^(?:\w+=\S* +)*(?:xargs +)?(?:git +)?(?:[ef]?grep|rg|ag|ack|pgrep|which|diff|cmp|test|\[|command -v|findstr)\s/;
var QUOTED = /"[^"]*"|'[^']*'/g;
var shellCall = object({ command: string() });
var isExcused = ({ info, message } = { message: "" }) => STOPPED.test(info?.code ?? "") || REFUSED.test(message) || NOTHING_SEARCHED.test(message);
function foundNothing({ arguments: args }) {
	if (!is(shellCall, args)) return false;
	const commands = args.command.slice(-2e3).replace(QUOTED, "text").trim();
	return SEARCH.test(commands.split(/\|\|?|&&|[;\n]/).at(-1).trimStart());
}
function endOf({ value, content }) {
	if (value?.exitCode !== void 0) return value;
	const text = textOf(content);
	return {
		exitCode: Number(/\[exit code: (\d+)\]\s*$/.exec(text.slice(-40))?.[1] ?? 0),
		timedOut: text.startsWith("Your command timed out")
	};
}
function createToolOutcomes() {
	const asked = new WeakMap();
	function follow(session, entry) {
		if (entry.type === "approval/asked") asked.set(session, new Map(asked.get(session)).set(entry.data.id, entry.data.callId));
		if (entry.type === "approval/decided" && entry.data.outcome.startsWith("allowed")) asked.get(session)?.delete(entry.data.id);
		if (entry.type === "turn/end") asked.delete(session);
	}
	function outcomeOf(session, call, result) {
		const { isError, error, value } = result;
		if ([...asked.get(session)?.values() ?? []].includes(call.callId) || value?.sandbox?.denied || call.signal.aborted) return "neither";
		if (isError) return isExcused(error) ? "neither" : "failed";
		const { exitCode, timedOut } = endOf(result);
		if (timedOut) return "failed";
		if (exitCode === 1 && foundNothing(call)) return "neither";
		return exitCode === 0 ? "worked" : "failed";
	}
	return {
		follow,
		outcomeOf
	};
}
function followHost({ ctx, listener, sessions }, { meet, isFork }) {
	const tools = createToolOutcomes();
	function onLogEntry(session, entry) {
		const { id } = session;
		tools.follow(session, entry);
		switch (entry.type) {
			case "turn/start": {
				const agent = ctx.get("agents")?.get(id);
				if (agent) meet(agent);
				return sessions.startTurn(id, entry.data.turn);
			}
			case "turn/end": return sessions.endTurn(id);
			case "assistant/message": {
				const { message, usage } = entry.data;
				const effort = session.requestHeader()?.config.reasoningEffort ?? null;
				return sessions.dispatch(id, {
					type: "answered",
					text: textOf(message.content),
					effort,
					counts: usage
				});
			}
			case "plan/mode": return sessions.dispatch(id, {
				type: "plan-mode",
				active: entry.data.active
			});
			case "compaction/end": return entry.data.error ? void 0 : sessions.dispatch(id, { type: "compacted" });
			case "subagent/descriptor": if (isFork(entry.data.provider)) sessions.dispatch(id, {
				type: "delegated",
				lineage: { forked: true }
			});
		}
	}
	listener.on("agent/created", ({ agent }) => meet(agent));
	listener.on("session/event", onLogEntry);
	listener.on("agent/inbox/claimed", ({ agent, message, turn }) => {
		meet(agent);
		sessions.joinTurn(agent.session.id, turn);
		const said = saidIn(message, agent.session);
		if (said) sessions.hear(agent.session.id, said);
	});
	listener.on("tools/result", (call, result) => {
		if (!call.agent || call.name === "run_code" && !result.isError) return;
		const outcome = tools.outcomeOf(call.agent.session, call, result);
		if (outcome !== "neither") sessions.dispatch(call.agent.session.id, {
			type: "tool-ended",
			failed: outcome === "failed"
		});
	});
}
function followLanguage({ ctx, preferences }) {
	let browser;
	function current() {
		const { language } = preferences.settings();
		if (language !== "auto") return language;
		return languageOf(ctx.get("settings")?.get?.("locale")?.preference ?? browser ?? new Intl.DateTimeFormat().resolvedOptions().locale);
	}
	return {
		words: () => wordsIn(current()),
		hint(acceptLanguage) {
			if (acceptLanguage && acceptLanguage !== "*") browser = acceptLanguage;
		}
	};
}
var raiseSchema = variant("kind", [object({
	kind: picklist(["steering", "remote"]),
	to: tierSchema
}), object({
	kind: literal("escalation"),
	to: tierSchema,
	failures: number()
})]);
var turnSchema = object({
	number: number(),
	startedAt: number(),
	mode: picklist(["auto", "manual"]),
	period: picklist(["peak", "offpeak"]),
	thresholds: object({
		high: number(),
		max: number()
	}),
	task: string(),
	verdict: object({
		tier: tierSchema,
		score: number(),
		reasons: reasonsSchema,
		triggeredBy: custom((value) => typeof value === "string")
	}),
	judged: boolean(),
	marker: nullable(string()),
	once: nullable(tierSchema),
	plan: boolean(),
	goal: boolean(),
	raises: array(raiseSchema),
	failures: number(),
	notes: array(changeSchema),
	request: nullable(object({
		at: number(),
		thinking: boolean(),
		row: rowSchema
	}))
});
var lineageSchema = object({
	parent: string(),
	turn: number(),
	level: nullable(tierSchema),
	forked: boolean(),
	effort: effortSchema
});
var stateSchema = object({
	version: literal(1),
	pick: nullable(union([tierSchema, literal("own")])),
	once: nullable(tierSchema),
	drop: boolean(),
	own: record(string(), effortSchema),
	ledgers: record(string(), ledgerSchema),
	sent: nullable(object({
		provider: string(),
		model: string(),
		effort: effortSchema
	})),
	memory: memorySchema,
	replyTail: string(),
	last: nullable(object({
		tier: tierSchema,
		text: string()
	})),
	plan: boolean(),
	lineage: nullable(lineageSchema),
	lastTurn: number(),
	turn: nullable(turnSchema)
});
var initialState = {
	version: 1,
	pick: null,
	once: null,
	drop: false,
	own: {},
	ledgers: {},
	sent: null,
	memory: emptyMemory,
	replyTail: "",
	last: null,
	plan: false,
	lineage: null,
	lastTurn: 0,
	turn: null
};
var tailOf = (reply) => reply.trimEnd().slice(-600).toWellFormed();
var uncached = (counts) => counts.inputTokens + (counts.cacheWriteTokens ?? 0);
var promptTokens = (counts) => uncached(counts) + (counts.cacheReadTokens ?? 0);
var sumKnown = (a, b) => a === null && b === null ? null : (a ?? 0) + (b ?? 0);
function add(sum, one) {
	if (!sum) return one;
	const parts = Map.groupBy([...sum.outputByEffort, ...one.outputByEffort], ({ effort }) => effort);
	return {
		requests: sum.requests + one.requests,
		inputTokens: sum.inputTokens + one.inputTokens,
		cacheReadTokens: sumKnown(sum.cacheReadTokens, one.cacheReadTokens),
		outputTokens: sum.outputTokens + one.outputTokens,
		reasoningTokens: sumKnown(sum.reasoningTokens, one.reasoningTokens),
		outputByEffort: Array.from(parts, ([effort, all]) => ({
			effort,
			tokens: all.reduce((n, p) => n + p.tokens, 0)
		})),
		rereadTokens: sum.rereadTokens === null || one.rereadTokens === null ? null : sum.rereadTokens + one.rereadTokens,
		ms: sum.ms + one.ms
	};
}
var isUsersSwitch = ({ pick }, { source }) => source === "menu" || source === "off" && pick === "own";
function bookAnswer(before, { text, effort, counts }, { now }) {
	const state = {
		...before,
		replyTail: tailOf(text) || before.replyTail
	};
	const { request } = state.turn;
	if (!request) return state;
	const row = {
		...request.row,
		effort
	};
	let ledger = state.ledgers[routeKey(row)] ?? emptyLedger;
	if (counts && promptTokens(counts) > 0) {
		const reading = {
			effort,
			prompt: promptTokens(counts),
			cacheRead: counts.cacheReadTokens ?? null,
			at: now
		};
		row.usage = add(row.usage, {
			requests: 1,
			inputTokens: uncached(counts),
			cacheReadTokens: reading.cacheRead,
			outputTokens: counts.outputTokens,
			reasoningTokens: counts.reasoningTokens ?? null,
			outputByEffort: [{
				effort,
				tokens: counts.outputTokens
			}],
			rereadTokens: isUsersSwitch(state, row) ? 0 : rereadTokens(ledger, reading),
			ms: now - request.at
		});
		ledger = enter(ledger, reading);
	}
	const hold = row.changes.find((change) => change.kind === "hold");
	ledger = countTurn(ledger, row.turn, hold && {
		from: hold.from,
		to: hold.to,
		output: row.usage?.outputTokens ?? 0
	});
	const sent = {
		provider: row.provider,
		model: row.model,
		effort
	};
	const ledgers = {
		...state.ledgers,
		[routeKey(row)]: ledger
	};
	return withTurn({
		...state,
		sent,
		ledgers
	}, { request: {
		...request,
		row
	} });
}
var logOf = (session) => session.snapshotEvents?.() ?? session.events ?? [];
var lastOf = (log, type) => log.findLast((entry) => entry.type === type);
var messageId = (entry) => entry?.type === "user/message" ? entry.data.id : void 0;
function forkSource(ctx, fork, log) {
	const { parentSession, isSeeded, createdAt } = fork.header;
	if (parentSession || !isSeeded) return parentSession;
	const place = log.findLastIndex(messageId);
	if (place < 0) return void 0;
	return (ctx.get("agents")?.list() ?? []).map(({ session }) => session).filter((session) => !isChild(session) && session.header.createdAt < createdAt).toSorted((a, b) => a.header.createdAt - b.header.createdAt).find((session) => messageId(logOf(session)[place]) === messageId(log[place]))?.id;
}
function lastReply(log) {
	const entry = log.findLast(({ type, data }) => type === "assistant/message" && data.usage || type === "compaction/end" && !data.error);
	if (entry?.type !== "assistant/message") return null;
	return {
		text: textOf(entry.data.message.content),
		prompt: promptTokens(entry.data.usage),
		at: entry.time
	};
}
function createMeet({ ctx, sessions }) {
	const met = new WeakSet();
	function adopt({ session, options }, parent, log) {
		const { turn: running, lastTurn: turn, sent } = sessions.state(parent);
		const level = running?.request?.row.level ?? (sent?.effort ? tierOf(sent.effort, []) : null);
		const provider = lastOf(log, "subagent/descriptor")?.data.provider;
		const forked = !!session.header.seedLength || !!provider && isFork(provider);
		const effort = options.autoEffort?.effort ?? null;
		sessions.dispatch(session.id, {
			type: "delegated",
			lineage: {
				parent,
				turn,
				level,
				forked,
				effort
			}
		});
	}
	const isFork = (provider) => !!ctx.get("subagents")?.getProvider(provider)?.inheritsParentContext;
	function meet(agent) {
		if (met.has(agent)) return;
		met.add(agent);
		const { session } = agent;
		const { id, header } = session;
		const log = logOf(session);
		if (sessions.state(id) === initialState) {
			const source = isChild(session) ? header.parentSession : forkSource(ctx, session, log);
			if (source && isChild(session)) adopt(agent, source, log);
			else if (source) sessions.dispatch(id, {
				type: "forked",
				from: sessions.state(source)
			});
		}
		sessions.dispatch(id, {
			type: "plan-mode",
			active: lastOf(log, "plan/mode")?.data.active ?? false
		});
		const logged = session.requestHeader()?.config;
		if (!logged || isDeepStrictEqual(toSelection(logged), sessions.state(id).sent)) return;
		const reply = isChild(session) ? null : lastReply(log);
		const lastTurn = lastOf(log, "turn/start")?.data.turn ?? 0;
		sessions.dispatch(id, {
			type: "met",
			sent: toSelection(logged),
			lastTurn,
			reply
		});
	}
	return {
		meet,
		isFork
	};
}
function watchMenu({ ctx, sessions, faults }, { meet }) {
	let isWatching = false;
	const watched = (selectModel) => async (request) => {
		const defaultBefore = faults.contain("host", () => savedDefault(ctx));
		const reply = await selectModel(request);
		const { result } = reply;
		faults.contain("host", () => {
			const { sessionId, reasoningEffort } = request.payload;
			const agent = ctx.get("agents")?.get(sessionId);
			if (!isWatching || !result.ok || !agent || canSelect(agent)) return;
			meet(agent);
			const selection = toSelection(result.value.selected);
			const isPick = reasoningEffort !== void 0 && sameRoute(selectionOf(agent) ?? defaultBefore, selection);
			menuChoices.set(agent, result.value.selected);
			sessions.dispatch(sessionId, {
				type: "selected",
				selection,
				isPick
			});
		});
		return reply;
	};
	ctx.inject(["apiProxy"], (scope) => {
		const api = scope.apiProxy.sessions;
		const original = api?.selectModel;
		if (!api || !original) return;
		scope.effect(() => {
			const wrapper = watched(original.bind(api));
			api.selectModel = wrapper;
			isWatching = true;
			return () => {
				isWatching = false;
				if (api.selectModel === wrapper) api.selectModel = original;
			};
		});
	});
	return () => isWatching;
}
var delegation = pipe(string(), parseJson(), object({
	prompt: string(),
	reasoning_effort: string()
}));
function honourNamedEfforts({ ctx, listener, sessions }) {
	const calls = new WeakMap();
	listener.on("session/event", (session, entry) => {
		if (entry.type === "turn/start") calls.delete(session);
		if (entry.type !== "tool/call" || !entry.data.arguments.includes("reasoning_effort")) return;
		const call = safeParse(delegation, entry.data.arguments);
		if (call.success) calls.set(session, [...calls.get(session) ?? [], call.output]);
	});
	listener.on("agent/inbox/claimed", ({ agent: { session, options }, message }) => {
		const parent = isChild(session) && ctx.get("agents")?.get(session.header.parentSession ?? "");
		const effort = options.reasoningEffort;
		if (!parent || !effort) return;
		const brief = textOf(message.content);
		if (calls.get(parent.session)?.some((call) => call.reasoning_effort === effort && brief.includes(call.prompt))) sessions.dispatch(session.id, {
			type: "delegated",
			lineage: { effort }
		});
	});
}
function createNextTarget({ ctx, sessions, models }, { meet }) {
	function offeredIn(session) {
		const agent = ctx.get("agents")?.get(session);
		if (!agent) return sessions.state(session).sent;
		meet(agent);
		return selectionOf(agent);
	}
	return async (session, signal) => {
		const offered = (session === void 0 ? void 0 : offeredIn(session)) ?? savedDefault(ctx);
		if (!offered) return targetOf(ctx, {
			provider: "",
			model: "",
			effort: null
		}, "the host names no model");
		return targetOf(ctx, offered, await models.lookUp(offered, signal));
	};
}
var SUMMARY_LENGTH = 120;
function reasonFor(row, t) {
	const [heaviest] = row.reasons.toSorted((a, b) => row.tier === "low" ? a.weight - b.weight : b.weight - a.weight);
	const steps = wordChanges({
		...row,
		changes: row.changes.filter(({ kind }) => kind !== "fault" && kind !== "remote-failed")
	}, t);
	return steps.length > 0 ? steps.join("; ") : t(`reason.${heaviest?.id}`, t(`source.${row.source}`));
}
function periodSentence({ period }, { settings, now }, t) {
	if (!period) return false;
	const minutes = Math.ceil((periodEnd(now) - now) / 6e4);
	return t(settings.periodOverride ? "notice.period" : "notice.periodUntil", {
		period: t(`period.${period}`),
		minutes
	});
}
function noticeOf(row, previous, world, t) {
	const named = (effort) => effort ?? t("command.noEffort");
	const changed = t("notice.changed", {
		effort: named(row.effort),
		previous: named(previous),
		reason: reasonFor(row, t)
	});
	const text = [
		changed,
		periodSentence(row, world, t),
		t("notice.noReply")
	].filter(Boolean).join(" ");
	const source = {
		kind: "dsh-auto-effort",
		form: "notice",
		summary: changed.slice(0, SUMMARY_LENGTH)
	};
	return {
		id: randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text
		}],
		source
	};
}
function notifyModel({ ctx, listener, sessions, preferences, models }, awaitsRemoteJudge, language) {
	const outdated = new WeakMap();
	listener.amend("agent/pre-step", async ({ agent, step, messages, modelSelection }, decision) => {
		if (!preferences.settings().notify || !decision.messages) return decision;
		if (decision.messages.length === 0 && (step === 1 || messages.length > 0)) return decision;
		const { session } = agent;
		const known = outdated.get(session) ?? sessions.state(session.id).sent;
		if (!known) return decision;
		const offered = selectionOf(agent) ?? known;
		const model = models.known(offered);
		if (typeof model === "string" || awaitsRemoteJudge(agent)) {
			outdated.set(session, known);
			return decision;
		}
		outdated.delete(session);
		const next = sessions.decide(session.id, targetOf(ctx, offered, model));
		if (!next?.row.level || next.row.note === "unsupported" || next.row.effort === known.effort) return decision;
		if (modelSelection && (modelSelection.reasoningEffort ?? null) !== next.send) return decision;
		const notice = noticeOf(next.row, known.effort, sessions.world(), language.words());
		return {
			...decision,
			messages: [...decision.messages, notice]
		};
	});
}
function applyOnRequest(parts, { meet }, isMenuWatched) {
	const { ctx, listener, sessions, models, faults } = parts;
	listener.amend("agent/request", async ({ agent, turn, signal }, config) => {
		if (canSelect(agent)) return config;
		const { session } = agent;
		const offered = toSelection(config);
		try {
			meet(agent);
			sessions.joinTurn(session.id, turn);
			sessions.dispatch(session.id, {
				type: "offered",
				selection: offered,
				compare: !isMenuWatched() && !isChild(session)
			});
			const model = await models.lookUp(offered, signal);
			if (signal.aborted) return config;
			if (typeof model === "string") faults.report("models", model, session.id);
			const decision = sessions.decide(session.id, targetOf(ctx, offered, model));
			sessions.record(session.id, decision);
			return withEffort(config, decision.send);
		} catch (error) {
			faults.report("host", error, session.id);
			return withEffort(config, fallbackEffort(sessions.state(session.id), offered));
		}
	});
}
var REFRESH_MS = 3e5;
function applyBySelecting(parts, { meet }) {
	const { ctx, listener, sessions, preferences, models, faults } = parts;
	const seen = new WeakMap();
	const blank = new WeakSet();
	const selected = new WeakMap();
	let isSelecting = false;
	function select(agent, { provider, model, effort: current }, effort) {
		if (effort === current) return;
		isSelecting = true;
		try {
			agent.model.select(withEffort({
				provider,
				model
			}, effort));
			seen.set(agent, {
				provider,
				model,
				effort
			});
		} finally {
			isSelecting = false;
		}
	}
	function decideOn(agent, offered) {
		const { id } = agent.session;
		const target = targetOf(ctx, offered, models.known(offered));
		const isKnown = typeof target.model !== "string";
		if (!isKnown) models.lookUp(offered);
		const decision = sessions.decide(id, target);
		if (decision) {
			selected.set(agent, new Map(selected.get(agent)).set(decision.send, decision));
			return select(agent, offered, decision.send);
		}
		const next = standing(sessions.state(id), target, sessions.world());
		if (isKnown && next.row.level === null) select(agent, offered, next.send);
	}
	function apply(agent) {
		const offered = canSelect(agent) && selectionOf(agent);
		if (!offered) return;
		const { id } = agent.session;
		meet(agent);
		seen.set(agent, offered);
		if (sessions.state(id).turn) sessions.dispatch(id, {
			type: "offered",
			selection: offered,
			compare: false
		});
		try {
			decideOn(agent, offered);
		} catch (error) {
			faults.report("host", error, id);
			select(agent, offered, fallbackEffort(sessions.state(id), offered));
		}
	}
	async function prepare(agent) {
		const offered = canSelect(agent) && selectionOf(agent);
		if (!offered) return;
		seen.set(agent, offered);
		if (!agent.session.requestHeader() && !lastOf(logOf(agent.session), "model/selection")) blank.add(agent);
		await models.lookUp(offered);
	}
	async function onMenuChoice(agent, before, selection) {
		const isSameRoute = sameRoute(before, selection);
		if (isSameRoute && before?.effort === selection.effort) return;
		meet(agent);
		seen.set(agent, selection);
		sessions.dispatch(agent.session.id, {
			type: "selected",
			selection,
			isPick: isSameRoute && selection.effort !== null
		});
		await models.lookUp(selection);
		apply(agent);
	}
	const agents = () => ctx.get("agents")?.list().filter(canSelect) ?? [];
	const applyTo = (agent) => agent && faults.contain("host", () => apply(agent), agent.session.id);
	const refresh = () => agents().length > 0 && models.refresh(agents().flatMap((agent) => selectionOf(agent) ?? []));
	listener.on("agent/created", ({ agent }) => prepare(agent));
	listener.on("agent/inbox/claimed", ({ agent }) => apply(agent));
	listener.on("tools/result", ({ agent }) => agent && apply(agent));
	listener.on("llm/adapters-updated", refresh);
	listener.on("settings/updated", refresh);
	listener.on("session/event", (session, entry) => {
		if (entry.type !== "model/selection" && entry.type !== "turn/end") return;
		const agent = ctx.get("agents")?.get(session.id);
		if (!agent || !canSelect(agent)) return;
		if (entry.type === "turn/end") return void selected.delete(agent);
		const before = blank.delete(agent) && !session.requestHeader() ? savedDefault(ctx) : seen.get(agent);
		return isSelecting ? void 0 : onMenuChoice(agent, before, toSelection(entry.data));
	});
	listener.amend("agent/request", async ({ agent, turn, signal }, config) => {
		if (!canSelect(agent)) return config;
		const { id } = agent.session;
		const sent = toSelection(config);
		const target = targetOf(ctx, sent, await models.lookUp(sent, signal));
		if (signal.aborted) return config;
		if (typeof target.model === "string") faults.report("models", target.model, id);
		sessions.joinTurn(id, turn);
		const latest = sessions.decide(id, target);
		const made = [selected.get(agent)?.get(sent.effort), latest].find((decision) => decision?.send === sent.effort && sameRoute(decision.row, sent));
		sessions.record(id, made ?? undecided(latest, target));
		return config;
	});
	sessions.onPick((session) => applyTo(ctx.get("agents")?.get(session)));
	preferences.onChange(() => agents().filter((agent) => seen.has(agent)).forEach(applyTo));
	for (const agent of agents()) prepare(agent).catch((error) => faults.report("host", error));
	ctx.effect(() => {
		const timer = setInterval(() => faults.contain("models", refresh), REFRESH_MS).unref();
		return () => clearInterval(timer);
	});
	return applyTo;
}
var failures = new WeakMap();
function apply$1({ ctx }, { persona, toolFilter }) {
	if (toolFilter) ctx.get("tools").restrict(toolFilter);
	if (!persona) return;
	const prompt = ctx.get("systemPrompt");
	const order = prompt.getSectionOrder?.("DEPLOYMENT_PERSONA_PREFIX") ?? 0;
	prompt.section({
		name: "deployment:persona-prefix",
		order,
		text: persona
	});
}
function confine(agent) {
	const confinement = agent.options.autoEffort?.confinement;
	if (!confinement) return;
	try {
		apply$1(agent, confinement);
		failures.set(agent, null);
	} catch (error) {
		failures.set(agent, describe(error));
	}
}
function assertConfined(child) {
	const failure = child && failures.get(child);
	if (failure === null) return;
	throw new Error(`The child was stopped, since this tool's persona or toolFilter could not be applied: ${failure ?? "it does not run in this host"}`);
}
var USES = new Map(Object.entries({
	low: "search and extraction",
	medium: "routine, well-bounded work",
	high: "multi-file analysis, debugging, review",
	xhigh: "architecture, migration, concurrency, security",
	max: "high-risk final checks, or after a lower level failed"
}));
var argumentsSchema = object({
	description: nullish(string(), "Subagent task"),
	prompt: pipe(string(), regex(/\S/, "must not be empty")),
	reasoning_effort: pipe(nullish(string(), ""), transform((level) => level.trim() || void 0)),
	run_in_background: nullish(flag, false)
});
function readArguments(args, { toolName, reasoningEffort }) {
	const result = safeParse(argumentsSchema, args);
	if (!result.success) throw new Error(`${getDotPath(result.issues[0]) ?? "arguments"}: ${result.issues[0].message}`);
	if (!result.output.run_in_background) return result.output;
	throw new Error(`${toolName} always waits for its child. Leave out run_in_background; several calls in one message run at once. Levels for reasoning_effort: ${reasoningEffort.allowed.join(", ")}.`);
}
function parametersOf({ reasoningEffort }) {
	const { allowed } = reasoningEffort;
	return {
		type: "object",
		required: ["description", "prompt"],
		properties: {
			description: {
				type: "string",
				description: "A label of a few words, shown to the user."
			},
			prompt: {
				type: "string",
				description: "The task, and what to report back."
			},
			reasoning_effort: {
				type: "string",
				enum: allowed,
				description: `${`How hard the child thinks; take the lowest level that will do. ${allowed.flatMap((level) => USES.has(level) ? `${level}: ${USES.get(level)}.` : []).join(" ")}`} ${`If omitted: ${reasoningEffort.default}, or the nearest level that the model has.`}`
			}
		}
	};
}
function defineTool(row, isFork, delegate) {
	const sight = isFork ? "The child has read the finished turns of this conversation, but not the current one." : "The child knows nothing of this conversation, so the prompt must stand alone.";
	return {
		name: row.toolName,
		description: `Hand a task to a child agent at a reasoning effort that you choose, and wait for its answer. ${sight}`,
		parameters: parametersOf(row),
		output: {
			schema: { type: "string" },
			render: (_, text) => [{
				type: "text",
				text
			}]
		},
		isConcurrencySafe: () => true,
		execute: async (args, call) => delegate(readArguments(args, row), call)
	};
}
function byPreference(levels, preferred) {
	const distance = (level) => {
		const gap = (rankOf(level) ?? NaN) - (rankOf(preferred) ?? 0);
		return level.toLowerCase() === preferred ? -1 : gap >= 0 ? gap : 10 - gap || 100;
	};
	return levels.toSorted((a, b) => distance(a) - distance(b));
}
function childEffort({ reasoningEffort }, stated, model) {
	const { allowed } = reasoningEffort;
	const possible = allowed.flatMap((level) => declaredAs(model.efforts, level) ?? []);
	if (model.efforts.length === 0) throw new Error(`${model.model} declares no reasoning efforts, so no level is possible. Do the task yourself.`);
	if (possible.length === 0) throw new Error(`No level is possible: this tool allows ${allowed.join(", ")}, and ${model.model} has ${model.efforts.join(", ")}.`);
	if (stated === void 0) return byPreference(possible, reasoningEffort.default)[0];
	const effort = declaredAs(possible, stated);
	if (effort) return effort;
	throw new Error(`reasoning_effort "${stated}" is not available on ${model.model}. Possible: ${possible.join(", ")}.`);
}
function splitFilter({ row: { toolFilter }, tools }) {
	const { allow, deny } = toolFilter ?? {};
	const isHosts = (name) => tools.find((tool) => tool.name === name)?.replaces ?? true;
	const hosts = {
		...allow && { allow: allow.filter(isHosts) },
		...deny && { deny: deny.filter(isHosts) }
	};
	return {
		ours: tools.map(({ name }) => name).filter((name) => (allow?.includes(name) ?? true) && !deny?.includes(name)),
		hosts: (allow ?? deny) && hosts
	};
}
function start$1(subagents, provider, request) {
	return subagents.startActivation ? subagents.startActivation({
		provider,
		...request,
		request,
		delivery: "caller"
	}) : subagents.start(provider, request);
}
async function answerOf(run) {
	const { output, stopReason, diagnostic } = await run.result;
	const text = textOf(output);
	if (stopReason === "completed") return text;
	const parts = [
		`The child did not finish (${stopReason}).`,
		diagnostic,
		text && `It had written:\n${text}`
	];
	throw new Error(parts.filter(Boolean).join("\n"));
}
async function runChild({ ctx, models, faults }, order) {
	const { row, parent, signal } = order;
	const { provider, model: id } = {
		...parent.session.requestHeader().config,
		...row.agentOptions
	};
	const model = await models.lookUp({
		provider,
		model: id
	}, signal);
	signal.throwIfAborted();
	if (typeof model === "string") throw new Error(`The efforts of the child's model are unknown: ${model}`);
	const effort = childEffort(row, order.reasoning_effort, model);
	const filter = splitFilter(order);
	const subagents = ctx.get("subagents");
	const confinement = {
		...row.persona && { persona: row.persona },
		...filter.hosts && { toolFilter: filter.hosts }
	};
	const isOursToConfine = !!subagents.startActivation && Object.keys(confinement).length > 0;
	const run = await start$1(subagents, row.provider, {
		label: order.description,
		prompt: [{
			type: "text",
			text: order.prompt
		}],
		parent,
		signal,
		agentOptions: {
			...row.agentOptions,
			provider,
			model: id,
			autoEffort: {
				effort,
				tools: filter.ours,
				...isOursToConfine && { confinement }
			},
			...canSelect(parent) && { reasoningEffort: effort }
		},
		...!isOursToConfine && confinement,
		...row.maxDepth !== "provider-managed" && { maxDepth: row.maxDepth }
	});
	run.result.catch(() => {});
	let released;
	const dispose = async () => run.dispose();
	const release = () => released ??= dispose().catch((error) => faults.report("subagent-tools", error, parent.session.id));
	signal.addEventListener("abort", release);
	try {
		signal.throwIfAborted();
		if (isOursToConfine) assertConfined(ctx.get("agents")?.get(run.childId ?? ""));
		return await answerOf(run);
	} finally {
		signal.removeEventListener("abort", release);
		await release();
	}
}
function registerSubagentTools(parts) {
	const { ctx, listener, preferences, faults } = parts;
	const registered = new Map();
	const wanted = () => preferences.settings().enabled ? preferences.settings().subagentTools : [];
	let rows = wanted();
	function isOffered(name, agent) {
		const { session, options } = agent;
		if (options.autoEffort) return options.autoEffort.tools.includes(name);
		const parent = isChild(session) && ctx.get("agents")?.get(session.header.parentSession ?? "");
		if (!parent) return true;
		const parents = registered.get(parent)?.find((tool) => tool.name === name);
		return !!parents && (!parents.replaces || !!agent.ctx.get("tools")?.get(name, agent));
	}
	function register(row, agent) {
		const { toolName: name } = row;
		const provider = ctx.get("subagents")?.getProvider(row.provider);
		if (!provider) throw new Error(`${name}: the host has no subagent provider "${row.provider}"`);
		const tool = defineTool(row, !!provider.inheritsParentContext, (delegation, { signal }) => runChild(parts, {
			...delegation,
			row,
			parent: agent,
			signal,
			tools: registered.get(agent) ?? []
		}));
		const tools = agent.ctx.get("tools");
		const replaces = !!tools.get(name, agent);
		const silence = () => agent.ctx.get("systemPrompt")?.section({
			name: `tool:${name}`,
			order: 0,
			text: ""
		});
		return {
			name,
			replaces,
			disposers: [tools.register(tool), replaces ? silence() : void 0]
		};
	}
	function equip(agent) {
		const tools = rows.filter(({ toolName }) => isOffered(toolName, agent)).flatMap((row) => faults.contain("subagent-tools", () => register(row, agent)) ?? []);
		if (tools.length > 0) registered.set(agent, tools);
	}
	function removeAll() {
		const disposers = [...registered.values()].flat().flatMap((tool) => tool.disposers);
		registered.clear();
		for (const dispose of disposers) faults.contain("subagent-tools", () => dispose?.());
	}
	const equipAll = () => ctx.get("agents")?.list().forEach(equip);
	listener.on("agent/created", ({ agent }) => confine(agent));
	listener.on("agent/created", ({ agent }) => equip(agent));
	listener.on("agent/disposed", ({ agent }) => void registered.delete(agent));
	preferences.onChange(() => {
		if (isDeepStrictEqual(rows, wanted())) return;
		rows = wanted();
		removeAll();
		equipAll();
	});
	equipAll();
	ctx.effect(() => removeAll);
}
function connect(parts) {
	const meet = createMeet(parts);
	const nextTarget = createNextTarget(parts, meet);
	const language = followLanguage(parts);
	const remote = createRemoteJudge(parts.preferences.settings);
	const awaitsRemoteJudge = consultRemoteJudge(parts, remote, nextTarget, (agent) => reapply(agent));
	followHost(parts, meet);
	honourNamedEfforts(parts);
	const reapply = applyBySelecting(parts, meet);
	applyOnRequest(parts, meet, watchMenu(parts, meet));
	notifyModel(parts, awaitsRemoteJudge, language);
	registerCommand(parts, nextTarget, language);
	registerSubagentTools(parts);
	return {
		nextTarget,
		language,
		remote
	};
}
function createListener(ctx, preferences, faults) {
	const entries = [];
	const notified = new Map();
	let { global } = preferences.settings();
	function add(name, listener, prepend) {
		const register = () => ctx.on(name, listener, {
			prepend,
			global
		});
		entries.push({
			register,
			dispose: register()
		});
	}
	function notify(name, args) {
		const pending = notified.get(name).map((listener) => faults.contain("host", () => listener(...args))).filter((result) => result instanceof Promise);
		if (pending.length === 0) return void 0;
		return Promise.all(pending.map((work) => work.catch((error) => faults.report("host", error)))).then(() => {});
	}
	preferences.onChange(() => {
		if (global === preferences.settings().global) return;
		global = !global;
		for (const entry of entries) {
			entry.dispose();
			entry.dispose = entry.register();
		}
	});
	return {
		on(name, listener) {
			if (!notified.has(name)) {
				notified.set(name, []);
				add(name, (...args) => notify(name, args), false);
			}
			notified.get(name).push(listener);
		},
		amend(name, amend) {
			const outermost = async (step, next) => {
				const result = await next();
				try {
					return await amend(step, result);
				} catch (error) {
					faults.report("host", error, step.agent.session.id);
					return result;
				}
			};
			add(name, outermost, true);
		}
	};
}
var n = channel(`lru-cache:metrics`), r = tracingChannel(`lru-cache`), i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date, a = () => n.hasSubscribers || r.hasSubscribers, o = Object.freeze({}), s = new Set(), c = typeof process == `object` && process ? process : {}, l = (e, t, n, r) => {
	typeof c.emitWarning == `function` ? c.emitWarning(e, t, n, r) : console.error(`[${n}] ${t}: ${e}`);
}, u = (e) => !s.has(e), d = (e) => !!e && e === Math.floor(e) && e > 0 && isFinite(e), f = (e) => d(e) ? e <= 256 ? Uint8Array : e <= 2 ** 16 ? Uint16Array : e <= 2 ** 32 ? Uint32Array : e <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
	constructor(e) {
		super(e), this.fill(0);
	}
}, m = class e {
	heap;
	length;
	static #e = !1;
	static create(t) {
		let n = f(t);
		if (!n) return [];
		e.#e = !0;
		let r = new e(t, n);
		return e.#e = !1, r;
	}
	constructor(t, n) {
		if (!e.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
		this.heap = new n(t), this.length = 0;
	}
	push(e) {
		this.heap[this.length++] = e;
	}
	pop() {
		return this.heap[--this.length];
	}
}, h = class e {
	#e;
	#t;
	#n;
	#r;
	#i;
	#a;
	#o;
	#s;
	get perf() {
		return this.#s;
	}
	ttl;
	ttlResolution;
	ttlAutopurge;
	updateAgeOnGet;
	updateAgeOnHas;
	allowStale;
	noDisposeOnSet;
	noUpdateTTL;
	maxEntrySize;
	sizeCalculation;
	noDeleteOnFetchRejection;
	noDeleteOnStaleGet;
	allowStaleOnFetchAbort;
	allowStaleOnFetchRejection;
	ignoreFetchAbort;
	staleFetchTimeout;
	backgroundFetchSize;
	#c;
	#l = 0;
	#u;
	#d;
	#f;
	#p;
	#m;
	#h;
	#g;
	#_;
	#v;
	#y;
	#b;
	#x;
	#S;
	#C;
	#w;
	#T;
	#E;
	#D;
	static unsafeExposeInternals(e) {
		return {
			starts: e.#x,
			ttls: e.#S,
			autopurgeTimers: e.#C,
			sizes: e.#b,
			keyMap: e.#d,
			keyList: e.#f,
			valList: e.#p,
			next: e.#m,
			prev: e.#h,
			get head() {
				return e.#g;
			},
			get tail() {
				return e.#_;
			},
			free: e.#v,
			isBackgroundFetch: (t) => e.#G(t),
			backgroundFetch: (t, n, r, i) => e.#W(t, n, r, i),
			moveToTail: (t) => e.#Z(t),
			indexes: (t) => e.#L(t),
			rindexes: (t) => e.#R(t),
			isStale: (t) => e.#M(t)
		};
	}
	get max() {
		return this.#e;
	}
	get maxSize() {
		return this.#t;
	}
	get calculatedSize() {
		return this.#u;
	}
	get size() {
		return this.#c;
	}
	get fetchMethod() {
		return this.#a;
	}
	get memoMethod() {
		return this.#o;
	}
	get dispose() {
		return this.#n;
	}
	get onInsert() {
		return this.#r;
	}
	get disposeAfter() {
		return this.#i;
	}
	constructor(t) {
		let { max: n = 0, ttl: r = 0, ttlResolution: a = 1, ttlAutopurge: o, updateAgeOnGet: c, updateAgeOnHas: p, allowStale: h, dispose: g, onInsert: _, disposeAfter: v, noDisposeOnSet: y, noUpdateTTL: b, maxSize: x = 0, maxEntrySize: S = 0, sizeCalculation: C, fetchMethod: w, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k, ignoreFetchAbort: A, staleFetchTimeout: j = 0, backgroundFetchSize: M = 1, perf: N } = t;
		if (M !== 0 && !d(M)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
		if (this.backgroundFetchSize = M, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
		if (this.#s = N ?? i, n !== 0 && !d(n)) throw TypeError(`max option must be a nonnegative integer`);
		let P = n ? f(n) : Array;
		if (!P) throw Error(`invalid max value: ` + n);
		if (this.#e = n, this.#t = x, this.maxEntrySize = S === 0 ? this.#t : S, this.sizeCalculation = C, this.sizeCalculation) {
			if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
			if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
		}
		if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
		if (this.#o = T, w !== void 0 && typeof w != `function`) throw TypeError(`fetchMethod must be a function if specified`);
		this.#a = w, this.#T = !!w, this.#d = new Map();
		let F = [];
		if (F.length = n, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P(n), this.#h = new P(n), this.#g = 0, this.#_ = 0, this.#v = m.create(n), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _ == `function` && (this.#r = _), typeof v == `function` ? (this.#i = v, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k, this.ignoreFetchAbort = !!A, this.staleFetchTimeout = j, j !== 0 && !d(j)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
		if (this.maxEntrySize !== 0) {
			if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
			if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
			if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
			this.#N();
		}
		if (this.allowStale = !!h, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c, this.updateAgeOnHas = !!p, this.ttlResolution = d(a) || a === 0 ? a : 1, this.ttlAutopurge = !!o, this.ttl = r, r !== 0) {
			if (!d(r)) throw TypeError(`ttl must be a positive integer if specified`);
			this.#O();
		}
		if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
		if (!this.ttlAutopurge && !this.#e && !this.#t) {
			let t = `LRU_CACHE_UNBOUNDED`;
			u(t) && (s.add(t), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t, e));
		}
	}
	getRemainingTTL(e) {
		return this.#d.has(e) ? 1 / 0 : 0;
	}
	#O() {
		let e = new p(this.#e), t = new p(this.#e);
		this.#S = e, this.#x = t;
		let n = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
		this.#C = n, this.#j = (n, i, a = this.#s.now()) => {
			t[n] = i === 0 ? 0 : a, e[n] = i, r(n, i);
		}, this.#k = (n) => {
			t[n] = e[n] === 0 ? 0 : this.#s.now(), r(n, e[n]);
		};
		let r = this.ttlAutopurge ? (e, t) => {
			if (n?.[e] && (clearTimeout(n[e]), n[e] = void 0), t && t !== 0 && n) {
				let i = Math.min(t + 1, 2 ** 31 - 1), a = setTimeout(() => {
					this.#M(e) ? (this.#Q(e), n[e] = void 0) : r(e, o(e) || 1);
				}, i);
				a.unref && a.unref(), n[e] = a;
			}
		} : () => {};
		this.#A = (n, r) => {
			if (e[r]) {
				let o = e[r], s = t[r];
				n.ttl = o, n.start = s, n.now = i || a(), n.remainingTTL = o - (n.now - s);
			}
		};
		let i = 0, a = () => {
			let e = this.#s.now();
			if (this.ttlResolution > 0) {
				i = e;
				let t = setTimeout(() => i = 0, this.ttlResolution);
				t.unref && t.unref();
			}
			return e;
		};
		this.getRemainingTTL = (e) => {
			let t = this.#d.get(e);
			return t === void 0 ? 0 : o(t);
		};
		let o = (n) => {
			let r = e[n];
			if (!r) return 1 / 0;
			let o = t[n];
			return r - ((i || a()) - o);
		};
		this.#M = (n) => {
			let r = t[n], o = e[n];
			return !!o && (i || a()) - r > o;
		};
	}
	#k = () => {};
	#A = () => {};
	#j = () => {};
	#M = () => !1;
	#N() {
		let e = new p(this.#e);
		this.#u = 0, this.#b = e, this.#P = (t) => {
			this.#u -= e[t], e[t] = 0;
		}, this.#I = (e, t, n, r) => {
			if (!d(n)) {
				if (this.#G(t)) return this.backgroundFetchSize;
				if (r) {
					if (typeof r != `function`) throw TypeError(`sizeCalculation must be a function`);
					if (n = r(t, e), !d(n)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
				} else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
			}
			return n;
		}, this.#F = (t, n, r) => {
			if (e[t] = n, this.#t) {
				let n = this.#t - e[t];
				for (; this.#u > n;) this.#V(!0);
			}
			this.#u += e[t], r && (r.entrySize = n, r.totalCalculatedSize = this.#u);
		};
	}
	#P = (e) => {};
	#F = (e, t, n) => {};
	#I = (e, t, n, r) => {
		if (n || r) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
		return 0;
	};
	*#L({ allowStale: e = this.allowStale, once: t = !0 } = {}) {
		if (this.#c) {
			let n = this.#l, r = [], i;
			for (let a = this.#_; this.#z(a);) {
				let o = !1;
				if (t && (i === void 0 && n !== this.#l && (i = new Set(r)), i === void 0 ? r.push(a) : i.has(a) ? o = !0 : i.add(a)), o || !e && this.#M(a) || (yield a), a === this.#g) break;
				a = this.#h[a];
			}
		}
	}
	*#R({ allowStale: e = this.allowStale, once: t = !0 } = {}) {
		if (this.#c) {
			let n = this.#l, r = [], i;
			for (let a = this.#g; this.#z(a);) {
				let o = !1;
				t && (i === void 0 && n !== this.#l && (i = new Set(r)), i === void 0 ? r.push(a) : i.has(a) ? o = !0 : i.add(a));
				let s = a === this.#_;
				if (o || !e && this.#M(a) || (yield a), a !== this.#_) a = this.#m[a];
				else if (s || !t) break;
				else a = this.#g;
			}
		}
	}
	#z(e) {
		return e !== void 0 && this.#d.get(this.#f[e]) === e;
	}
	*entries() {
		for (let e of this.#L()) this.#p[e] !== void 0 && this.#f[e] !== void 0 && !this.#G(this.#p[e]) && (yield [this.#f[e], this.#p[e]]);
	}
	*rentries() {
		for (let e of this.#R()) this.#p[e] !== void 0 && this.#f[e] !== void 0 && !this.#G(this.#p[e]) && (yield [this.#f[e], this.#p[e]]);
	}
	*keys() {
		for (let e of this.#L()) {
			let t = this.#f[e];
			t !== void 0 && !this.#G(this.#p[e]) && (yield t);
		}
	}
	*rkeys() {
		for (let e of this.#R()) {
			let t = this.#f[e];
			t !== void 0 && !this.#G(this.#p[e]) && (yield t);
		}
	}
	*values() {
		for (let e of this.#L()) this.#p[e] !== void 0 && !this.#G(this.#p[e]) && (yield this.#p[e]);
	}
	*rvalues() {
		for (let e of this.#R()) this.#p[e] !== void 0 && !this.#G(this.#p[e]) && (yield this.#p[e]);
	}
	[Symbol.iterator]() {
		return this.entries();
	}
	[Symbol.toStringTag] = `LRUCache`;
	find(e, t = {}) {
		for (let n of this.#L()) {
			let r = this.#p[n], i = this.#G(r) ? r.__staleWhileFetching : r;
			if (i !== void 0 && e(i, this.#f[n], this)) return this.#Y(this.#f[n], t);
		}
	}
	forEach(e, t = this) {
		if (!this.#c) return;
		let n = this.allowStale, r = this.#l, i = [], a;
		for (let o = this.#_; this.#z(o);) {
			let s = !1;
			if (a === void 0 && r !== this.#l && (a = new Set(i)), a === void 0 ? i.push(o) : a.has(o) ? s = !0 : a.add(o), !s && (n || !this.#M(o))) {
				let n = this.#p[o], r = this.#G(n) ? n.__staleWhileFetching : n;
				r !== void 0 && e.call(t, r, this.#f[o], this);
			}
			if (o === this.#g) break;
			o = this.#h[o];
		}
	}
	rforEach(e, t = this) {
		if (!this.#c) return;
		let n = this.allowStale, r = this.#l, i = [], a;
		for (let o = this.#g; this.#z(o);) {
			let s = !1;
			a === void 0 && r !== this.#l && (a = new Set(i)), a === void 0 ? i.push(o) : a.has(o) ? s = !0 : a.add(o);
			let c = o === this.#_;
			if (!s && (n || !this.#M(o))) {
				let n = this.#p[o], r = this.#G(n) ? n.__staleWhileFetching : n;
				r !== void 0 && e.call(t, r, this.#f[o], this);
			}
			if (o !== this.#_) o = this.#m[o];
			else if (c) break;
			else o = this.#g;
		}
	}
	purgeStale() {
		let e = !1;
		for (let t of this.#R({
			allowStale: !0,
			once: !1
		})) this.#M(t) && (this.#Q(t), e = !0);
		return e;
	}
	info(e) {
		let t = this.#d.get(e);
		if (t === void 0) return;
		let n = this.#p[t], r = this.#G(n) ? n.__staleWhileFetching : n;
		if (r === void 0) return;
		let i = { value: r };
		if (this.#S && this.#x) {
			let e = this.#S[t];
			if (e) {
				let n = this.#x[t];
				i.ttl = e - (this.#s.now() - n), i.start = Date.now();
			}
		}
		return this.#b && (i.size = this.#b[t]), i;
	}
	dump() {
		let e = [];
		for (let t of this.#L({ allowStale: !0 })) {
			let n = this.#f[t], r = this.#p[t], i = this.#G(r) ? r.__staleWhileFetching : r;
			if (i === void 0 || n === void 0) continue;
			let a = { value: i };
			if (this.#S && this.#x) {
				a.ttl = this.#S[t];
				let e = this.#s.now() - this.#x[t];
				a.start = Math.floor(Date.now() - e);
			}
			this.#b && (a.size = this.#b[t]), e.unshift([n, a]);
		}
		return e;
	}
	load(e) {
		this.clear();
		for (let [t, n] of e) {
			let e = { ...n };
			if (e.start) {
				let t = Date.now() - e.start;
				e.start = this.#s.now() - t;
			}
			this.#B(t, n.value, e);
		}
	}
	set(e, t, r = o) {
		let { status: i = n.hasSubscribers ? {} : void 0 } = r;
		i && (i.op = `set`, i.key = e, t !== void 0 && (i.value = t), i.cache = this);
		let a = this.#B(e, t, r, void 0, i);
		return i && n.hasSubscribers && n.publish(i), a;
	}
	#B(e, t, n, r, i = n.status) {
		let { ttl: a = this.ttl, start: o, noDisposeOnSet: s = this.noDisposeOnSet, sizeCalculation: c = this.sizeCalculation } = n, l = this.#G(t);
		if (t === void 0) return i && (i.set = `deleted`), this.delete(e), this;
		let { noUpdateTTL: u = this.noUpdateTTL } = n;
		i && !l && (i.value = t);
		let d = this.#I(e, t, n.size || 0, c, i);
		if (this.maxEntrySize && d > this.maxEntrySize) return this.#$(e, `set`), i && (i.set = `miss`, i.maxEntrySizeExceeded = !0), this;
		let f = this.#c === 0 ? void 0 : this.#d.get(e);
		if (f === void 0) f = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(!1) : this.#c : this.#v.pop(), this.#f[f] = e, this.#p[f] = t, this.#d.set(e, f), this.#m[this.#_] = f, this.#h[f] = this.#_, this.#_ = f, this.#c++, this.#F(f, d, i), i && (i.set = `add`), u = !1, this.#D && !l && this.#r?.(t, e, `add`);
		else {
			this.#Z(f);
			let n = this.#p[f];
			if (t !== n) {
				if (this.#G(n)) {
					if (n !== r && n.__abortController.abort(Error(`replaced`)), n.__staleWhileFetching === void 0 && (u = !1), !s) {
						let { __staleWhileFetching: r } = n;
						r !== void 0 && r !== t && (this.#w && this.#n?.(r, e, `set`), this.#E && this.#y?.push([
							r,
							e,
							`set`
						]));
					}
				} else s || (this.#w && this.#n?.(n, e, `set`), this.#E && this.#y?.push([
					n,
					e,
					`set`
				]));
				if (this.#P(f), this.#F(f, d, i), this.#p[f] = t, !l) {
					let r = n && this.#G(n) ? n.__staleWhileFetching : n, a = r === void 0 ? `add` : t === r ? `update` : `replace`;
					i && (i.set = a, r !== void 0 && (i.oldValue = r)), this.#D && this.onInsert?.(t, e, a);
				}
			} else l || (this.#P(f), this.#F(f, d, i), i && (i.set = `update`), this.#D && this.onInsert?.(t, e, `update`));
		}
		if (a !== 0 && !this.#S && this.#O(), this.#S && (u || this.#j(f, a, o), i && this.#A(i, f)), this.#E && this.#y) {
			let e = this.#y, t;
			for (; t = e?.shift();) this.#i?.(...t);
		}
		return this;
	}
	pop() {
		try {
			for (; this.#c;) {
				let e = this.#p[this.#g];
				if (this.#V(!0), this.#G(e)) {
					if (e.__staleWhileFetching !== void 0) return e.__staleWhileFetching;
				} else if (e !== void 0) return e;
			}
		} finally {
			if (this.#E && this.#y) {
				let e = this.#y, t;
				for (; t = e?.shift();) this.#i?.(...t);
			}
		}
	}
	#V(e) {
		let t = this.#g;
		this.#l++;
		let n = this.#f[t], r = this.#p[t], i = this.#G(r);
		i && r.__abortController.abort(Error(`evicted`));
		let a = i ? r.__staleWhileFetching : r;
		return (this.#w || this.#E) && a !== void 0 && (this.#w && this.#n?.(a, n, `evict`), this.#E && this.#y?.push([
			a,
			n,
			`evict`
		])), this.#P(t), this.#C?.[t] && (clearTimeout(this.#C[t]), this.#C[t] = void 0), e && (this.#f[t] = void 0, this.#p[t] = void 0, this.#v.push(t)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t], this.#d.delete(n), this.#c--, t;
	}
	has(e, t = {}) {
		let { status: r = n.hasSubscribers ? {} : void 0 } = t;
		r && (r.op = `has`, r.key = e, r.cache = this);
		let i = this.#H(e, t, r);
		return n.hasSubscribers && n.publish(r), i;
	}
	#H(e, t = {}, n = t.status) {
		let { updateAgeOnHas: r = this.updateAgeOnHas } = t, i = this.#d.get(e);
		if (i !== void 0) {
			let e = this.#p[i];
			if (this.#G(e) && e.__staleWhileFetching === void 0) return !1;
			if (this.#M(i)) n && (n.has = `stale`, this.#A(n, i));
			else return r && this.#k(i), n && (n.has = `hit`, this.#A(n, i)), !0;
		} else n && (n.has = `miss`);
		return !1;
	}
	peek(e, t = {}) {
		let { status: r = a() ? {} : void 0 } = t;
		r && (r.op = `peek`, r.key = e, r.cache = this);
		let i = this.#U(e, t, r);
		return n.hasSubscribers && n.publish(r), i;
	}
	#U(e, t, n = t.status) {
		let { allowStale: r = this.allowStale } = t, i = this.#d.get(e);
		if (i === void 0 || !r && this.#M(i)) {
			n && (n.peek = i === void 0 ? `miss` : `stale`);
			return;
		}
		let a = this.#p[i], o = this.#G(a) ? a.__staleWhileFetching : a;
		return n && (o === void 0 ? n.peek = `miss` : (n.peek = `hit`, n.value = o)), o;
	}
	#W(e, t, n, r) {
		let i = t === void 0 ? void 0 : this.#p[t];
		if (this.#G(i)) return i;
		let a = new AbortController(), { signal: o } = n, s = () => a.abort(o?.reason), c, l = () => {
			o?.removeEventListener(`abort`, s), c && a.signal.removeEventListener(`abort`, c);
		};
		o?.aborted ? a.abort(o.reason) : o?.addEventListener(`abort`, s);
		let u = {
			signal: a.signal,
			options: n,
			context: r
		}, d = !1, f, p = (r, i = !1) => {
			if (!f) return queueMicrotask(() => p(r, i)), r;
			if (d && !i) return n.status && (n.status.fetchTimedOut = !0, n.status.returnedStale = !0), f.__staleWhileFetching;
			l();
			let { aborted: o } = a.signal, s = n.ignoreFetchAbort && r !== void 0, c = n.ignoreFetchAbort || !!(n.allowStaleOnFetchAbort && r !== void 0);
			if (n.status && (o && !i ? (n.status.fetchAborted = !0, n.status.fetchError = a.signal.reason, s && (n.status.fetchAbortIgnored = !0)) : n.status.fetchResolved = !0), o && !s && !i) return h(a.signal.reason, c);
			let m = f, g = this.#p[t];
			return (g === f || g === void 0 && s && i) && (r === void 0 ? m.__staleWhileFetching === void 0 ? this.#$(e, `fetch`) : this.#p[t] = m.__staleWhileFetching : (n.status && (n.status.fetchUpdated = !0), this.#B(e, r, u.options, m))), r;
		}, m = (e) => (l(), n.status && (n.status.fetchRejected = !0, n.status.fetchError = e), h(e, !1)), h = (r, i) => {
			let { aborted: o } = a.signal, s = o && n.allowStaleOnFetchAbort, c = s || n.allowStaleOnFetchRejection, l = c || n.noDeleteOnFetchRejection, u = f;
			if (this.#p[t] === f && (!l || u.__staleWhileFetching === void 0 && !(i && s) ? this.#$(e, `fetch`) : s || (this.#p[t] = u.__staleWhileFetching)), c) return n.status && u.__staleWhileFetching !== void 0 && (n.status.returnedStale = !0), u.__staleWhileFetching;
			if (u.__returned === u) throw r;
		}, g = () => {
			if (l(), this.#p[t] !== f) return;
			let r = f;
			(n.noDeleteOnFetchRejection || n.allowStaleOnFetchRejection) && r.__staleWhileFetching !== void 0 ? this.#p[t] = r.__staleWhileFetching : this.#$(e, `fetch`);
		}, _ = (t, r) => {
			let o = this.#a?.(e, i, u), s, { staleFetchTimeout: f } = n;
			f && i !== void 0 && o instanceof Promise && (s = setTimeout(() => {
				d = !0, t(void 0), t = (e) => p(e, !0), r = g;
			}, f)).unref && s.unref(), c = () => {
				l(), d || (!n.ignoreFetchAbort || n.allowStaleOnFetchAbort) && (clearTimeout(s), t(void 0), n.allowStaleOnFetchAbort && (t = (e) => p(e, !0), r = g));
			};
			let m = c;
			a.signal.addEventListener(`abort`, m), a.signal.aborted && m(), o && o instanceof Promise ? o.then((e) => {
				clearTimeout(s), t(e === void 0 ? void 0 : e);
			}, (e) => {
				clearTimeout(s), r(e);
			}) : t(o === void 0 ? void 0 : o);
		};
		n.status && (n.status.fetchDispatched = !0), f = new Promise(_).then(p, m);
		let v = Object.assign(f, {
			__abortController: a,
			__staleWhileFetching: i,
			__returned: void 0
		});
		return t === void 0 ? (this.#B(e, v, {
			...u.options,
			status: void 0,
			ttl: 0
		}), t = this.#d.get(e)) : this.#p[t] = v, v;
	}
	#G(e) {
		if (!this.#T) return !1;
		let t = e;
		return !!t && t instanceof Promise && Object.hasOwn(t, `__staleWhileFetching`) && t.__abortController instanceof AbortController;
	}
	fetch(e, t = {}) {
		let n = r.hasSubscribers, { status: i = a() ? {} : void 0 } = t;
		i && t.context !== void 0 && (i.context = t.context);
		let o = this.#K(e, t, i);
		return i && n && (i.trace = !0, r.tracePromise(() => o, i).catch(() => {})), o;
	}
	async #K(e, t = {}, n = t.status) {
		let { allowStale: r = this.allowStale, updateAgeOnGet: i = this.updateAgeOnGet, noDeleteOnStaleGet: a = this.noDeleteOnStaleGet, ttl: o = this.ttl, noDisposeOnSet: s = this.noDisposeOnSet, size: c = 0, sizeCalculation: l = this.sizeCalculation, noUpdateTTL: u = this.noUpdateTTL, noDeleteOnFetchRejection: d = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f = this.allowStaleOnFetchRejection, ignoreFetchAbort: p = this.ignoreFetchAbort, allowStaleOnFetchAbort: m = this.allowStaleOnFetchAbort, staleFetchTimeout: h = this.staleFetchTimeout, context: g, forceRefresh: _ = !1, signal: v } = t;
		if (n && (n.op = `fetch`, n.key = e, _ && (n.forceRefresh = !0), n.cache = this), !this.#T) return n && (n.fetch = `get`), this.#Y(e, {
			allowStale: r,
			updateAgeOnGet: i,
			noDeleteOnStaleGet: a,
			status: n
		});
		let y = {
			allowStale: r,
			updateAgeOnGet: i,
			noDeleteOnStaleGet: a,
			ttl: o,
			noDisposeOnSet: s,
			size: c,
			sizeCalculation: l,
			noUpdateTTL: u,
			noDeleteOnFetchRejection: d,
			allowStaleOnFetchRejection: f,
			allowStaleOnFetchAbort: m,
			ignoreFetchAbort: p,
			staleFetchTimeout: h,
			status: n,
			signal: v
		}, b = this.#d.get(e);
		if (b === void 0) {
			n && (n.fetch = `miss`);
			let t = this.#W(e, b, y, g);
			return t.__returned = t;
		}
		{
			let t = this.#p[b];
			if (this.#G(t)) {
				let e = r && t.__staleWhileFetching !== void 0;
				return n && (n.fetch = `inflight`, e && (n.returnedStale = !0)), e ? t.__staleWhileFetching : t.__returned = t;
			}
			let a = this.#M(b);
			if (!_ && !a) return n && (n.fetch = `hit`), this.#Z(b), i && this.#k(b), n && this.#A(n, b), t;
			let o = this.#W(e, b, y, g), s = o.__staleWhileFetching !== void 0 && r;
			return n && (n.fetch = a ? `stale` : `refresh`, s && a && (n.returnedStale = !0)), s ? o.__staleWhileFetching : o.__returned = o;
		}
	}
	forceFetch(e, t = {}) {
		let n = r.hasSubscribers, { status: i = a() ? {} : void 0 } = t;
		i && t.context !== void 0 && (i.context = t.context);
		let o = this.#q(e, t, i);
		return i && n && (i.trace = !0, r.tracePromise(() => o, i).catch(() => {})), o;
	}
	async #q(e, t = {}, n = t.status) {
		let r = await this.#K(e, t, n);
		if (r === void 0) throw Error(`fetch() returned undefined`);
		return r;
	}
	memo(e, t = {}) {
		let { status: r = n.hasSubscribers ? {} : void 0 } = t;
		r && (r.op = `memo`, r.key = e, t.context !== void 0 && (r.context = t.context), r.cache = this);
		let i = this.#J(e, t, r);
		return r && (r.value = i), n.hasSubscribers && n.publish(r), i;
	}
	#J(e, t = {}, n = t.status) {
		let r = this.#o;
		if (!r) throw Error(`no memoMethod provided to constructor`);
		let { context: i, status: a = n, forceRefresh: o, ...s } = t;
		a && o && (a.forceRefresh = !0);
		let c = this.#Y(e, s), l = o || c === void 0;
		if (a && (a.memo = l ? `miss` : `hit`, l || (a.value = c)), !l) return c;
		let u = r(e, c, {
			options: s,
			context: i
		});
		return a && (a.value = u), this.#B(e, u, s), u;
	}
	get(e, t = o) {
		let { status: r = n.hasSubscribers ? {} : void 0 } = t;
		r && (r.op = `get`, r.key = e, r.cache = this);
		let i = this.#Y(e, t, r);
		return r && (i !== void 0 && (r.value = i), n.hasSubscribers && n.publish(r)), i;
	}
	#Y(e, t = {}, n = t.status) {
		let { allowStale: r = this.allowStale, updateAgeOnGet: i = this.updateAgeOnGet, noDeleteOnStaleGet: a = this.noDeleteOnStaleGet } = t, o = this.#d.get(e);
		if (o === void 0) {
			n && (n.get = `miss`);
			return;
		}
		let s = this.#p[o], c = this.#G(s);
		return n && this.#A(n, o), this.#M(o) ? c ? (n && (n.get = `stale-fetching`), r && s.__staleWhileFetching !== void 0 ? (n && (n.returnedStale = !0), s.__staleWhileFetching) : void 0) : (a || this.#$(e, `expire`), n && (n.get = `stale`), r ? (n && (n.returnedStale = !0), s) : void 0) : (n && (n.get = c ? `fetching` : `hit`), this.#Z(o), i && this.#k(o), c ? s.__staleWhileFetching : s);
	}
	#X(e, t) {
		this.#h[t] = e, this.#m[e] = t;
	}
	#Z(e) {
		e !== this.#_ && (this.#l++, e === this.#g ? this.#g = this.#m[e] : this.#X(this.#h[e], this.#m[e]), this.#X(this.#_, e), this.#_ = e);
	}
	delete(e) {
		return this.#$(e, `delete`);
	}
	#Q(e) {
		let t = this.#f[e], n = this.#p[e];
		if (!this.#G(n)) {
			this.#$(t, `expire`);
			return;
		}
		let r = n.__staleWhileFetching;
		n.__staleWhileFetching = void 0, this.#j(e, 0), this.#w && this.#n?.(r, t, `expire`), this.#E && this.#i?.(r, t, `expire`);
	}
	#$(e, t) {
		n.hasSubscribers && n.publish({
			op: `delete`,
			delete: t,
			key: e,
			cache: this
		});
		let r = !1;
		if (this.#c !== 0) {
			let n = this.#d.get(e);
			if (n !== void 0) {
				if (this.#C?.[n] && (clearTimeout(this.#C[n]), this.#C[n] = void 0), r = !0, this.#l++, this.#c === 1) this.#ee(t);
				else {
					this.#P(n);
					let r = this.#p[n], i = this.#G(r);
					i && r.__abortController.abort(Error(`deleted`));
					let a = i ? r.__staleWhileFetching : r;
					if (a !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a, e, t), this.#E && this.#y?.push([
						a,
						e,
						t
					])), this.#d.delete(e), this.#f[n] = void 0, this.#p[n] = void 0, n === this.#_) this.#_ = this.#h[n];
					else if (n === this.#g) this.#g = this.#m[n];
					else {
						let e = this.#h[n];
						this.#m[e] = this.#m[n];
						let t = this.#m[n];
						this.#h[t] = this.#h[n];
					}
					this.#c--, this.#v.push(n);
				}
			}
		}
		if (this.#E && this.#y?.length) {
			let e = this.#y, t;
			for (; t = e?.shift();) this.#i?.(...t);
		}
		return r;
	}
	clear() {
		return this.#ee(`delete`);
	}
	#ee(e) {
		this.#l++;
		for (let t of this.#R({ allowStale: !0 })) {
			let n = this.#p[t], r = this.#G(n);
			r && n.__abortController.abort(Error(`deleted`));
			let i = r ? n.__staleWhileFetching : n;
			if (i !== void 0) {
				let n = this.#f[t];
				this.#w && this.#n?.(i, n, e), this.#E && this.#y?.push([
					i,
					n,
					e
				]);
			}
		}
		if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
			this.#S.fill(0), this.#x.fill(0);
			for (let e of this.#C ?? []) e !== void 0 && clearTimeout(e);
			this.#C?.fill(void 0);
		}
		if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
			let e = this.#y, t;
			for (; t = e?.shift();) this.#i?.(...t);
		}
	}
};
var PATIENCE_MS$1 = 1e3;
var MODELS_IN_SNAPSHOT = 200;
function createModels(ctx) {
	const snapshot = new h({ max: MODELS_IN_SNAPSHOT });
	async function ask({ provider, model }, signal) {
		try {
			const { name = model, reasoning } = await within(PATIENCE_MS$1, ctx.get("llm").resolveModelInfo(provider, model), signal);
			return {
				provider,
				model,
				name,
				efforts: reasoning?.efforts.map(({ id }) => id) ?? [],
				defaultEffort: reasoning?.defaultEffort ?? null
			};
		} catch (error) {
			return `${provider}/${model}: ${describe(error)}`;
		}
	}
	async function lookUp(route, signal) {
		const model = await ask(route, signal);
		if (typeof model !== "string") snapshot.set(routeKey(route), model);
		else if (!signal?.aborted) snapshot.delete(routeKey(route));
		return model;
	}
	async function offeredBy(provider) {
		const listed = await within(PATIENCE_MS$1, ctx.get("llm").listModels(provider)).catch(() => []);
		return Promise.all(listed.map(({ id }) => ask({
			provider,
			model: id
		})));
	}
	return {
		lookUp,
		known: (route) => snapshot.get(routeKey(route)) ?? `${routeKey(route)}: not looked up yet`,
		inUse: () => [...snapshot.values()],
		refresh(wanted) {
			const routes = new Map([...snapshot.values(), ...wanted].map((route) => [routeKey(route), route]));
			for (const route of routes.values()) lookUp(route);
		},
		async all() {
			const providers = ctx.get("llm")?.listProviders() ?? [];
			return (await Promise.all(providers.map(({ id }) => offeredBy(id)))).flat().filter((model) => typeof model !== "string");
		}
	};
}
var LOOPBACK = /^(localhost|\[::1\]|127(\.\d{1,3}){3})$/;
function authorityOf(host) {
	return host && !/[/\\@?#]/.test(host) ? URL.parse(`http://${host}`) : null;
}
function isTrusted({ host, hostname }, trustedHosts) {
	const admits = (entry) => authorityOf(entry)?.host === (/:\d+$/.test(entry) ? host : hostname);
	return LOOPBACK.test(hostname) || trustedHosts.some(admits);
}
function admit(ctx, request, peer) {
	if (peer?.principal) return peer.principal.kind === "owner" ? void 0 : {
		status: 403,
		error: "Only the owner of this host may do this."
	};
	const connection = ctx.get("connection");
	if (connection?.requestRejection) {
		const status = connection.requestRejection(request);
		return status && {
			status,
			error: "The host did not admit this request."
		};
	}
	const authority = authorityOf(request.headers.host);
	if (!authority || !isTrusted(authority, ctx.get("webRuntime")?.trustedHosts ?? [])) return {
		status: 403,
		error: "The Host header is neither loopback nor given with --trusted-host."
	};
	if (request.headers["sec-fetch-site"] === "cross-site") return {
		status: 403,
		error: "Another site sent this request."
	};
}
function isForeignWrite({ method, headers: { origin, host } }) {
	if (method === "GET" || method === "HEAD" || origin === void 0) return false;
	const from = URL.parse(origin);
	return !from || from.host !== URL.parse(`${from.protocol}//${host}`)?.host;
}
function refusalOf(ctx, request, peer) {
	return admit(ctx, request, peer) ?? (isForeignWrite(request) ? {
		status: 403,
		error: "The Origin header does not match this host."
	} : void 0);
}
var HTTPException = class extends Error {
	res;
	status;
	constructor(status = 500, options) {
		super(options?.message, { cause: options?.cause });
		this.res = options?.res;
		this.status = status;
	}
	getResponse() {
		if (this.res) return new Response(this.res.body, {
			status: this.status,
			headers: this.res.headers
		});
		return new Response(this.message, { status: this.status });
	}
};
var ERROR_MESSAGE = "Payload Too Large";
var bodyLimit = (options) => {
	const onError = options.onError || (() => {
		throw new HTTPException(413, { res: new Response(ERROR_MESSAGE, { status: 413 }) });
	});
	const maxSize = options.maxSize;
	return async function bodyLimit(c, next) {
		if (!c.req.raw.body) return next();
		const hasTransferEncoding = c.req.raw.headers.has("transfer-encoding");
		if (c.req.raw.headers.has("content-length") && !hasTransferEncoding) return parseInt(c.req.raw.headers.get("content-length") || "0", 10) > maxSize ? onError(c) : next();
		let size = 0;
		let buffer = new Uint8Array(0);
		const rawReader = c.req.raw.body.getReader();
		for (;;) {
			const { done, value } = await rawReader.read();
			if (done) break;
			const offset = size;
			size += value.length;
			if (size > maxSize) return onError(c);
			if (size > buffer.length) {
				const grown = new Uint8Array(Math.min(maxSize, Math.max(size, buffer.length * 2)));
				grown.set(buffer.subarray(0, offset));
				buffer = grown;
			}
			buffer.set(value, offset);
		}
		c.req.raw = new Request(c.req.raw, { body: buffer.subarray(0, size) });
		return next();
	};
};
var toError = (err) => err instanceof Error ? err : new Error(typeof err === "string" ? err : void 0, { cause: err });
var compose = (middleware, onError, onNotFound) => {
	return (context, next) => {
		let index = -1;
		return dispatch(0);
		async function dispatch(i) {
			if (i <= index) throw new Error("next() called multiple times");
			index = i;
			let res;
			let isError = false;
			let handler;
			if (middleware[i]) {
				handler = middleware[i][0][0];
				context.req.routeIndex = i;
			} else handler = i === middleware.length && next || void 0;
			if (handler) try {
				res = await handler(context, () => {
					const routeIndex = context.req.routeIndex;
					return dispatch(i + 1).finally(() => context.req.routeIndex = routeIndex);
				});
			} catch (err) {
				if (onError) {
					const error = toError(err);
					context.error = error;
					res = await onError(error, context);
					isError = true;
				} else throw err;
			}
			else if (context.finalized === false && onNotFound) res = await onNotFound(context);
			if (res && (context.finalized === false || isError)) context.res = res;
			return context;
		}
	};
};
var tryDecode = (str, decoder) => {
	try {
		return decoder(str);
	} catch {
		return str.replace(/(?:%[0-9A-Fa-f]{2})+/g, (match) => {
			try {
				return decoder(match);
			} catch {
				return match;
			}
		});
	}
};
var decodeURIWithPreservedPercent = (value) => decodeURI(value.includes("%25") ? value.replace(/%25/g, "%2525") : value);
var getPath = (request) => {
	const url = request.url;
	const start = url.charCodeAt(0) === 47 ? 0 : url.indexOf("/", url.indexOf(":") + 4);
	let i = start;
	for (; i < url.length; i++) {
		const charCode = url.charCodeAt(i);
		if (charCode === 37) {
			const queryIndex = url.indexOf("?", i);
			const hashIndex = url.indexOf("#", i);
			const end = queryIndex === -1 ? hashIndex === -1 ? void 0 : hashIndex : hashIndex === -1 ? queryIndex : Math.min(queryIndex, hashIndex);
			const path = url.slice(start, end);
			const decoded = tryDecode(path, decodeURIWithPreservedPercent);
			if (/%(?![0-9A-Fa-f]{2})/.test(path)) {
				const rewritten = new URL("http://localhost");
				rewritten.pathname = decoded.replace(/[\\\t\n\r]/g, encodeURIComponent);
				if (tryDecode(rewritten.pathname, decodeURIWithPreservedPercent) !== decoded) return tryDecode(path.replace(/%(?![0-9A-Fa-f]{2})/g, "%25"), decodeURIWithPreservedPercent);
			}
			return decoded;
		} else if (charCode === 63 || charCode === 35) break;
	}
	return url.slice(start, i);
};
var getPathNoStrict = (request) => {
	const result = getPath(request);
	return result.length > 1 && result.at(-1) === "/" ? result.slice(0, -1) : result;
};
var mergePath = (base, sub, ...rest) => {
	if (rest.length) sub = mergePath(sub, ...rest);
	return `${base?.[0] === "/" ? "" : "/"}${base}${sub === "/" ? "" : `${base?.at(-1) === "/" ? "" : "/"}${sub?.[0] === "/" ? sub.slice(1) : sub}`}`;
};
var tryDecodeURIComponent = (str) => str.indexOf("%") !== -1 ? tryDecode(str, decodeURIComponent_) : str;
var _decodeURI = (value) => {
	if (value.indexOf("+") !== -1) value = value.replace(/\+/g, " ");
	return tryDecodeURIComponent(value);
};
var _getQueryParam = (url, key, multiple) => {
	const hashIndex = url.indexOf("#", 8);
	if (hashIndex !== -1) url = url.slice(0, hashIndex);
	let encoded;
	if (!multiple && key && !/[%+&=]/.test(key)) {
		const queryIndex = url.indexOf("?", 8);
		let keyIndex = queryIndex;
		if (keyIndex === -1) return;
		if (!url.startsWith(key, keyIndex + 1)) keyIndex = url.indexOf(`&${key}`, keyIndex + 1);
		while (keyIndex !== -1) {
			const trailingKeyCode = url.charCodeAt(keyIndex + key.length + 1);
			if (trailingKeyCode === 61 || trailingKeyCode === 38 || isNaN(trailingKeyCode)) {
				if (keyIndex > queryIndex && /(?:^|&)[^=&]*[%+]/.test(url.slice(queryIndex + 1, keyIndex))) break;
				if (trailingKeyCode === 61) {
					const valueIndex = keyIndex + key.length + 2;
					const endIndex = url.indexOf("&", valueIndex);
					return _decodeURI(url.slice(valueIndex, endIndex === -1 ? void 0 : endIndex));
				}
				return "";
			}
			keyIndex = url.indexOf(`&${key}`, keyIndex + 1);
		}
		encoded = /[%+]/.test(url);
		if (!encoded) return;
	}
	const results = Object.create(null);
	encoded ??= /[%+]/.test(url);
	let keyIndex = url.indexOf("?", 8);
	while (keyIndex !== -1) {
		const nextKeyIndex = url.indexOf("&", keyIndex + 1);
		let valueIndex = url.indexOf("=", keyIndex);
		if (valueIndex > nextKeyIndex && nextKeyIndex !== -1) valueIndex = -1;
		let name = url.slice(keyIndex + 1, valueIndex === -1 ? nextKeyIndex === -1 ? void 0 : nextKeyIndex : valueIndex);
		if (encoded) name = _decodeURI(name);
		keyIndex = nextKeyIndex;
		if (name === "") continue;
		let value;
		if (valueIndex === -1) value = "";
		else {
			value = url.slice(valueIndex + 1, nextKeyIndex === -1 ? void 0 : nextKeyIndex);
			if (encoded) value = _decodeURI(value);
		}
		if (multiple) {
			if (!(results[name] && Array.isArray(results[name]))) results[name] = [];
			results[name].push(value);
		} else results[name] ??= value;
	}
	return key ? results[key] : results;
};
var getQueryParam = _getQueryParam;
var getQueryParams = (url, key) => {
	return _getQueryParam(url, key, true);
};
var decodeURIComponent_ = decodeURIComponent;
var GET_MATCH_RESULT = Symbol();
var bufferToFormData = (arrayBuffer, contentType) => {
	return new Response(arrayBuffer, { headers: { "Content-Type": contentType.replace(/^[^;]+/, (mediaType) => mediaType.toLowerCase()) } }).formData();
};
var MAX_NESTED_OBJECTS = 1e4;
var isRawRequest = (request) => "headers" in request;
var parseBody = async (request, options = Object.create(null)) => {
	const { all = false, dot = false } = options;
	const mediaType = (isRawRequest(request) ? request.headers : request.raw.headers).get("Content-Type")?.split(";")[0].trim().toLowerCase();
	if (mediaType === "multipart/form-data" || mediaType === "application/x-www-form-urlencoded") return parseFormData(request, {
		all,
		dot
	});
	return {};
};
async function parseFormData(request, options) {
	if (!isRawRequest(request) && request.bodyCache.formData) return convertFormDataToBodyData(await request.bodyCache.formData, options);
	const headers = isRawRequest(request) ? request.headers : request.raw.headers;
	const formDataPromise = bufferToFormData(await request.arrayBuffer(), headers.get("Content-Type") || "");
	if (!isRawRequest(request)) request.bodyCache.formData = formDataPromise;
	const formData = await formDataPromise;
	if (formData) return convertFormDataToBodyData(formData, options);
	return {};
}
function convertFormDataToBodyData(formData, options) {
	const form = Object.create(null);
	const nestingState = { count: 0 };
	formData.forEach((value, key) => {
		if (!(options.all || key.endsWith("[]"))) form[key] = value;
		else handleParsingAllValues(form, key, value);
	});
	if (options.dot) Object.entries(form).forEach(([key, value]) => {
		if (key.includes(".")) {
			handleParsingNestedValues(form, key, value, nestingState);
			delete form[key];
		}
	});
	return form;
}
var handleParsingAllValues = (form, key, value) => {
	if (form[key] !== void 0) {
		if (Array.isArray(form[key])) form[key].push(value);
		else form[key] = [form[key], value];
	} else if (!key.endsWith("[]")) form[key] = value;
	else form[key] = [value];
};
var handleParsingNestedValues = (form, key, value, state) => {
	if (/(?:^|\.)(?:__proto__|constructor\.prototype)\./.test(key)) return;
	let nestedForm = form;
	const keys = key.split(".", 34);
	if (keys.length > 33) throwNestingLimitExceeded();
	keys.forEach((key, index) => {
		if (index === keys.length - 1) nestedForm[key] = value;
		else {
			if (!nestedForm[key] || typeof nestedForm[key] !== "object" || Array.isArray(nestedForm[key]) || nestedForm[key] instanceof File) {
				if (state.count++ >= MAX_NESTED_OBJECTS) throwNestingLimitExceeded();
				nestedForm[key] = Object.create(null);
			}
			nestedForm = nestedForm[key];
		}
	});
};
var throwNestingLimitExceeded = () => {
	throw new Error("Nesting limit exceeded");
};
var utf8TextRegex = /^(?:text\/|application\/(?:[\w.-]+\+)?json|application\/x-www-form-urlencoded)(?!.*charset=(?!utf-?8\b))/i;
var HonoRequest = class {
	raw;
	#validatedData;
	#matchResult;
	routeIndex = 0;
	path;
	bodyCache = {};
	constructor(request, path = "/", matchResult = [[]]) {
		this.raw = request;
		this.path = path;
		this.#matchResult = matchResult;
	}
	param(key) {
		return key ? this.#getDecodedParam(key) : this.#getAllDecodedParams();
	}
	#getDecodedParam(key) {
		const paramKey = this.#matchResult[0][this.routeIndex]?.[1][key];
		const param = this.#getParamValue(paramKey);
		return param && tryDecodeURIComponent(param);
	}
	#getAllDecodedParams() {
		const decoded = {};
		const keys = Object.keys(this.#matchResult[0][this.routeIndex]?.[1] ?? {});
		for (const key of keys) {
			const value = this.#getParamValue(this.#matchResult[0][this.routeIndex][1][key]);
			if (value !== void 0) decoded[key] = tryDecodeURIComponent(value);
		}
		return decoded;
	}
	#getParamValue(paramKey) {
		return this.#matchResult[1] ? this.#matchResult[1][paramKey] : paramKey;
	}
	query(key) {
		return getQueryParam(this.url, key);
	}
	queries(key) {
		return getQueryParams(this.url, key);
	}
	header(name) {
		if (name) return this.raw.headers.get(name) ?? void 0;
		const headerData = Object.create(null);
		this.raw.headers.forEach((value, key) => {
			headerData[key] = value;
		});
		return headerData;
	}
	async parseBody(options) {
		return parseBody(this, options);
	}
	#cachedBody = (key) => {
		const { bodyCache, raw } = this;
		const cached = bodyCache[key];
		if (cached) return cached;
		const contentType = raw.headers.get("content-type");
		if (key === "text") return bodyCache.text ??= !bodyCache.arrayBuffer && contentType && utf8TextRegex.test(contentType) ? raw.text() : this.#cachedBody("arrayBuffer").then((buffer) => new TextDecoder().decode(buffer));
		const bytes = bodyCache.arrayBuffer ??= bodyCache.text ? bodyCache.text.then((text) => new TextEncoder().encode(text).buffer) : raw.arrayBuffer();
		if (key === "arrayBuffer") return bytes;
		return bodyCache[key] ??= bytes.then((buffer) => new Response(buffer, { headers: contentType ? { "Content-Type": contentType } : void 0 })[key]());
	};
	json() {
		return this.#cachedBody("text").then((text) => JSON.parse(text));
	}
	text() {
		return this.#cachedBody("text");
	}
	arrayBuffer() {
		return this.#cachedBody("arrayBuffer");
	}
	bytes() {
		return this.#cachedBody("arrayBuffer").then((buffer) => new Uint8Array(buffer));
	}
	blob() {
		return this.#cachedBody("blob");
	}
	formData() {
		return this.#cachedBody("formData");
	}
	addValidatedData(target, data) {
		(this.#validatedData ??= {})[target] = data;
	}
	valid(target) {
		return this.#validatedData?.[target];
	}
	get url() {
		return this.raw.url;
	}
	get method() {
		return this.raw.method;
	}
	get [GET_MATCH_RESULT]() {
		return this.#matchResult;
	}
};
var HtmlEscapedCallbackPhase = {
	Stringify: 1,
	BeforeStream: 2,
	Stream: 3
};
var raw = (value, callbacks) => {
	const escapedString = new String(value);
	escapedString.isEscaped = true;
	escapedString.callbacks = callbacks;
	return escapedString;
};
var resolveCallback = async (str, phase, preserveCallbacks, context, buffer) => {
	if (typeof str === "object" && !(str instanceof String)) {
		if (!(str instanceof Promise)) str = str.toString();
		if (str instanceof Promise) str = await str;
	}
	const callbacks = str.callbacks;
	if (!callbacks?.length) return Promise.resolve(str);
	if (buffer) buffer[0] += str;
	else buffer = [str];
	const resStr = Promise.all(callbacks.map((c) => c({
		phase,
		buffer,
		context
	}))).then((res) => Promise.all(res.filter(Boolean).map((str) => resolveCallback(str, phase, false, context, buffer))).then(() => buffer[0]));
	if (preserveCallbacks) return raw(await resStr, callbacks);
	else return resStr;
};
var TEXT_PLAIN = "text/plain; charset=UTF-8";
var setDefaultContentType = (contentType, headers) => {
	return {
		"Content-Type": contentType,
		...headers
	};
};
var createResponseInstance = (body, init) => new Response(body, init);
var Context = class {
	#rawRequest;
	#req;
	errorHandler;
	env = {};
	#var;
	finalized = false;
	error;
	#status;
	#executionCtx;
	#res;
	#layout;
	#renderer;
	#notFoundHandler;
	#preparedHeaders;
	#matchResult;
	#path;
	constructor(req, options) {
		this.#rawRequest = req;
		if (options) {
			this.#executionCtx = options.executionCtx;
			this.env = options.env;
			this.#notFoundHandler = options.notFoundHandler;
			this.errorHandler = options.errorHandler;
			this.#path = options.path;
			this.#matchResult = options.matchResult;
		}
	}
	get req() {
		this.#req ??= new HonoRequest(this.#rawRequest, this.#path, this.#matchResult);
		return this.#req;
	}
	get event() {
		if (this.#executionCtx && "respondWith" in this.#executionCtx) return this.#executionCtx;
		else throw Error("This context has no FetchEvent");
	}
	get executionCtx() {
		if (this.#executionCtx) return this.#executionCtx;
		else throw Error("This context has no ExecutionContext");
	}
	get res() {
		return this.#res ||= createResponseInstance(null, { headers: this.#preparedHeaders ??= new Headers() });
	}
	set res(_res) {
		if (this.#res && _res) {
			_res = createResponseInstance(_res.body, _res);
			for (const [k, v] of this.#res.headers.entries()) {
				if (k === "content-type") continue;
				if (k === "set-cookie") {
					const cookies = this.#res.headers.getSetCookie();
					_res.headers.delete("set-cookie");
					for (const cookie of cookies) _res.headers.append("set-cookie", cookie);
				} else _res.headers.set(k, v);
			}
		}
		this.#res = _res;
		this.finalized = true;
	}
	get render() {
		return (...args) => {
			this.#renderer ??= (content) => this.html(content);
			return this.#renderer(...args);
		};
	}
	get setLayout() {
		return (layout) => this.#layout = layout;
	}
	get getLayout() {
		return () => this.#layout;
	}
	get setRenderer() {
		return (renderer) => {
			this.#renderer = renderer;
		};
	}
	get header() {
		return (name, value, options) => {
			if (this.finalized && !this.#res.bodyUsed) this.#res = createResponseInstance(this.#res.body, this.#res);
			const headers = this.#res ? this.#res.headers : this.#preparedHeaders ??= new Headers();
			if (value === void 0) headers.delete(name);
			else if (options?.append) headers.append(name, value);
			else headers.set(name, value);
		};
	}
	get status() {
		return (status) => {
			this.#status = status;
		};
	}
	get set() {
		return (key, value) => {
			this.#var ??= new Map();
			this.#var.set(key, value);
		};
	}
	get get() {
		return (key) => {
			return this.#var ? this.#var.get(key) : void 0;
		};
	}
	get var() {
		if (!this.#var) return {};
		return Object.fromEntries(this.#var);
	}
	#newResponse(data, arg, headers) {
		let responseHeaders = this.#res ? new Headers(this.#res.headers) : this.#preparedHeaders;
		if (typeof arg === "object" && arg.headers) {
			responseHeaders ??= new Headers();
			for (const [key, value] of new Headers(arg.headers)) if (key === "set-cookie") responseHeaders.append(key, value);
			else responseHeaders.set(key, value);
		}
		if (headers) {
			if (!responseHeaders) {
				let count = 0;
				for (const k in headers) if (++count > 1 || typeof headers[k] !== "string") {
					responseHeaders = new Headers();
					break;
				}
			}
			if (responseHeaders) for (const k in headers) {
				const v = headers[k];
				if (typeof v === "string") responseHeaders.set(k, v);
				else {
					responseHeaders.delete(k);
					for (const v2 of v) responseHeaders.append(k, v2);
				}
			}
		}
		return createResponseInstance(data, {
			status: typeof arg === "number" ? arg : arg?.status ?? this.#status,
			headers: responseHeaders ?? headers
		});
	}
	get newResponse() {
		return (...args) => this.#newResponse(...args);
	}
	get body() {
		return (data, arg, headers) => this.#newResponse(data, arg, headers);
	}
	get text() {
		return (text, arg, headers) => {
			return !this.#preparedHeaders && !this.#status && !arg && !headers && !this.finalized ? new Response(text) : this.#newResponse(text, arg, setDefaultContentType(TEXT_PLAIN, headers));
		};
	}
	get json() {
		return (object, arg, headers) => {
			const body = JSON.stringify(object);
			if (body === void 0) throw new TypeError("Value is not JSON serializable");
			return this.#newResponse(body, arg, setDefaultContentType("application/json", headers));
		};
	}
	get html() {
		return (html, arg, headers) => {
			const res = (html) => this.#newResponse(html, arg, setDefaultContentType("text/html; charset=UTF-8", headers));
			return typeof html === "object" ? resolveCallback(html, HtmlEscapedCallbackPhase.Stringify, false, {}).then(res) : res(html);
		};
	}
	get redirect() {
		return (location, status) => {
			const locationString = String(location);
			this.header("Location", !/[^\x00-\xFF]/.test(locationString) ? locationString : encodeURI(locationString));
			return this.newResponse(null, status ?? 302);
		};
	}
	get notFound() {
		return () => {
			this.#notFoundHandler ??= () => createResponseInstance();
			return this.#notFoundHandler(this);
		};
	}
};
var METHODS = [
	"get",
	"post",
	"put",
	"delete",
	"options",
	"patch",
	"query"
];
var UnsupportedPathError = class extends Error {};
var COMPOSED_HANDLER = "__COMPOSED_HANDLER";
var HANDLER_PARTS = Symbol.for("hono.handlerParts");
var notFoundHandler = (c) => {
	return c.text("404 Not Found", 404);
};
var errorHandler = (err, c) => {
	if ("getResponse" in err) {
		const res = err.getResponse();
		return c.newResponse(res.body, res);
	}
	console.error(err);
	return c.text("Internal Server Error", 500);
};
var Hono$1 = class Hono {
	get;
	post;
	put;
	delete;
	options;
	patch;
	query;
	all;
	on;
	use;
	router;
	getPath;
	_basePath = "/";
	#path = "/";
	routes = [];
	constructor(options = {}) {
		[...METHODS, "all"].forEach((method) => {
			this[method] = (args1, ...args) => {
				const methodName = method.toUpperCase();
				if (typeof args1 === "string") this.#path = args1;
				else this.#addRoute(methodName, this.#path, args1);
				args.forEach((handler) => {
					this.#addRoute(methodName, this.#path, handler);
				});
				return this;
			};
		});
		this.on = (method, path, ...handlers) => {
			for (const p of [path].flat()) {
				this.#path = p;
				for (const m of [method].flat()) {
					const methodName = m.toUpperCase();
					for (const handler of handlers) this.#addRoute(methodName, this.#path, handler);
				}
			}
			return this;
		};
		this.use = (arg1, ...handlers) => {
			if (typeof arg1 === "string") this.#path = arg1;
			else {
				this.#path = "*";
				handlers.unshift(arg1);
			}
			handlers.forEach((handler) => {
				this.#addRoute("ALL", this.#path, handler);
			});
			return this;
		};
		const { strict, ...optionsWithoutStrict } = options;
		Object.assign(this, optionsWithoutStrict);
		this.getPath = strict ?? true ? options.getPath ?? getPath : getPathNoStrict;
	}
	#clone() {
		const clone = new Hono({
			router: this.router,
			getPath: this.getPath
		});
		clone.errorHandler = this.errorHandler;
		clone.#notFoundHandler = this.#notFoundHandler;
		clone.routes = this.routes;
		return clone;
	}
	#notFoundHandler = notFoundHandler;
	errorHandler = errorHandler;
	route(path, app) {
		const subApp = this.basePath(path);
		app.routes.map((r) => {
			let handler;
			if (app.errorHandler === errorHandler) handler = r.handler;
			else {
				handler = async (c, next) => {
					const writable = c;
					const outer = c.errorHandler;
					writable.errorHandler = app.errorHandler;
					try {
						return (await compose([], app.errorHandler)(c, () => r.handler(c, next))).res;
					} finally {
						writable.errorHandler = outer;
					}
				};
				handler[COMPOSED_HANDLER] = r.handler;
			}
			subApp.#addRoute(r.method, r.path, handler, r.basePath);
		});
		return this;
	}
	basePath(path) {
		const subApp = this.#clone();
		subApp._basePath = mergePath(this._basePath, path);
		return subApp;
	}
	onError = (handler) => {
		this.errorHandler = handler;
		return this;
	};
	notFound = (handler) => {
		this.#notFoundHandler = handler;
		return this;
	};
	#addRoute(method, path, handler, baseRoutePath) {
		const parts = handler[HANDLER_PARTS];
		if (parts) {
			parts.forEach((part) => this.#addRoute(method, path, part, baseRoutePath));
			return;
		}
		path = mergePath(this._basePath, path);
		const r = {
			basePath: baseRoutePath !== void 0 ? mergePath(this._basePath, baseRoutePath) : this._basePath,
			path,
			method,
			handler
		};
		this.router.add(method, path, [handler, r]);
		this.routes.push(r);
	}
	#handleError(err, c) {
		const error = toError(err);
		c.error = error;
		return this.errorHandler(error, c);
	}
	#dispatch(request, executionCtx, env, method) {
		if (method === "HEAD") return (async () => new Response(null, await this.#dispatch(request, executionCtx, env, "GET")))();
		const path = this.getPath(request, { env });
		const matchResult = this.router.match(method, path);
		const c = new Context(request, {
			path,
			matchResult,
			env,
			executionCtx,
			notFoundHandler: this.#notFoundHandler,
			errorHandler: this.errorHandler
		});
		if (matchResult[0].length === 1) {
			let res;
			try {
				res = matchResult[0][0][0][0](c, async () => {
					c.res = await this.#notFoundHandler(c);
				});
			} catch (err) {
				return this.#handleError(err, c);
			}
			return res instanceof Promise ? res.then((resolved) => resolved || (c.finalized ? c.res : this.#notFoundHandler(c))).catch((err) => this.#handleError(err, c)) : res ?? this.#notFoundHandler(c);
		}
		const composed = compose(matchResult[0], this.errorHandler, this.#notFoundHandler);
		return (async () => {
			try {
				const context = await composed(c);
				if (!context.finalized) throw new Error("Context is not finalized. Did you forget to return a Response object or `await next()`?");
				return context.res;
			} catch (err) {
				return this.#handleError(err, c);
			}
		})();
	}
	fetch = (request, ...rest) => {
		return this.#dispatch(request, rest[1], rest[0], request.method);
	};
	request = (input, requestInit, Env, executionCtx) => {
		if (input instanceof Request) return this.fetch(requestInit ? new Request(input, requestInit) : input, Env, executionCtx);
		input = input.toString();
		return this.fetch(new Request(/^https?:\/\//.test(input) ? input : `http://localhost${mergePath("/", input)}`, requestInit), Env, executionCtx);
	};
};
var hasProtoParam = (path) => /\/:__proto__(?!\w)/.test(path);
var emptyParams = Object.create(null);
var PatternRouter = class {
	name = "PatternRouter";
	#routes = [];
	add(method, path, handler) {
		if (hasProtoParam(path)) throw new UnsupportedPathError(path);
		const routePath = path;
		const suffix = path.endsWith("/*") ? "(?:$|/)" : path.endsWith("*") ? "" : path.endsWith("/") ? "/$" : "$";
		path = path.replace(/\*$/, "");
		if (path.at(-1) === "?") {
			const parent = path.slice(0, -1).replace(/\/[^/]+$/, "") || "/";
			if (parent.endsWith("*")) throw new UnsupportedPathError(path);
			path = path.slice(0, -1);
			this.add(method, parent, handler);
		}
		const parts = (path.match(/\/?(:\w+(?:{(?:(?:{[\d,]+})|[^}])+})?)|\/?[^\/\?]+/g) || []).map((part) => {
			const match = part.match(/^\/:([^{]+)(?:{(.*)})?/);
			if (match?.[2] && (match[2].startsWith("^") || /^(?:\\.|[^\\])*?(?:\\[1-9k]|\(\?<[^=!])/.test(match[2]))) throw new UnsupportedPathError(routePath);
			return match ? `/(?<${match[1]}>${match[2] || "[^/]+"})` : part === "/*" ? "/[^/]+" : part.endsWith("*") ? part.slice(0, -1).replace(/[.\\+*[^\]$()]/g, "\\$&") + "[^/]*" : part.replace(/[.\\+*[^\]$()]/g, "\\$&");
		});
		try {
			this.#routes.push([
				new RegExp(`^${parts.join("")}${suffix}`),
				method,
				handler
			]);
		} catch {
			throw new UnsupportedPathError(routePath);
		}
	}
	match(method, path) {
		const handlers = [];
		for (let i = 0, len = this.#routes.length; i < len; i++) {
			const [pattern, routeMethod, handler] = this.#routes[i];
			if (routeMethod === method || routeMethod === "ALL") {
				const match = pattern.exec(path);
				if (match) handlers.push([handler, match.groups || emptyParams]);
			}
		}
		return [handlers];
	}
};
var Hono = class extends Hono$1 {
	constructor(options = {}) {
		super(options);
		this.router = new PatternRouter();
	}
};
var reasoningEffort = strictObject({
	mode: nullish(choice(["model-select"])),
	allowed: nullish(pipe(ids, nonEmpty()), [
		"low",
		"medium",
		"high",
		"xhigh",
		"max"
	]),
	default: nullish(id, "medium"),
	onUnavailable: nullish(choice(["error"]))
});
var row = strictObject({
	provider: nullish(id, "spawn"),
	toolName: nullish(pipe(word, regex(/^[\w-]{1,64}$/, "use letters, digits, _ and - only"))),
	enableRunInBackground: nullish(pipe(flag, value(false, "these tools always wait for the child"))),
	backgroundMode: nullish(choice(["one-shot"])),
	reasoningEffort: nullish(reasoningEffort, {}),
	maxDepth: nullish(union([whole(0), choice(["provider-managed"])]), 3),
	agentOptions: nullish(looseObject({ maxTokens: optional(whole(1)) })),
	persona: nullish(string()),
	toolFilter: nullish(strictObject({
		allow: optional(words),
		deny: optional(words)
	}))
});
function toTool(written) {
	const { provider, toolName, maxDepth, agentOptions, persona, toolFilter } = written;
	return {
		provider,
		toolName: toolName ?? (provider === "fork" ? "subagent_fork" : "subagent_task"),
		reasoningEffort: {
			allowed: written.reasoningEffort.allowed,
			default: written.reasoningEffort.default
		},
		maxDepth,
		...agentOptions && { agentOptions },
		...persona && { persona },
		...toolFilter && { toolFilter }
	};
}
var subagentTools = pipe(listOf(pipe(row, transform(toTool))), check((tools) => new Set(tools.map((tool) => tool.toolName)).size === tools.length, "two rows share a toolName"));
var yesOrNo = {
	schema: flag,
	code: "boolean",
	expected: "true, false"
};
var wordList = {
	schema: words,
	code: "words",
	expected: `500 × 200`
};
var idList = {
	...wordList,
	schema: ids
};
var oneOf = (options, aliases) => ({
	schema: choice(options, aliases),
	code: "choice",
	expected: options.join(", ")
});
var between = (min, max, kind = whole) => ({
	schema: kind(min, max),
	code: "number",
	expected: `${min}–${max}`
});
var unsettable = (field) => ({
	...field,
	schema: orUnset(field.schema)
});
var tier = oneOf(tiers, {
	off: "low",
	false: "low"
});
var lengthTiers = pipe(listOf(whole(1, 1e6), BETWEEN_TERMS), maxLength(3), checkItems((length, index, all) => length > (all[index - 1] ?? 0)));
var isPlainHttp = (text) => {
	const url = URL.parse(text);
	return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
};
var judgeUrl = pipe(string(), normalize("NFKC"), trim(), check((text) => text === "" || isPlainHttp(text)));
var fields = new Map(Object.entries({
	enabled: yesOrNo,
	mode: oneOf(["auto", "manual"]),
	providers: wordList,
	global: yesOrNo,
	respectExplicit: yesOrNo,
	"efforts.low": idList,
	"efforts.high": idList,
	"efforts.max": idList,
	floor: tier,
	ceiling: tier,
	allowOff: yesOrNo,
	"judge.scoreHigh": between(0, 100, decimal),
	"judge.scoreMax": between(0, 100, decimal),
	"judge.lengthTiers": {
		schema: lengthTiers,
		code: "lengths",
		expected: ""
	},
	"judge.judgeMaxChars": between(100, 1e5),
	"judge.hardKeywords": wordList,
	"judge.broadKeywords": wordList,
	maxKeywords: wordList,
	offKeywords: wordList,
	continuationKeywords: wordList,
	politenessPrefixes: wordList,
	longThreshold: unsettable(between(1, 1e6)),
	shortThreshold: unsettable(between(0, 1e6)),
	defaultEffort: unsettable(tier),
	judgeUrl: {
		schema: judgeUrl,
		code: "url",
		expected: ""
	},
	judgeTimeoutMs: {
		...between(100, 1e4),
		inConfig: pipe(decimal(-1e400, 1e400), toMinValue(100), toMaxValue(1e4), transform(Math.round))
	},
	escalateOnError: yesOrNo,
	escalateAfter: between(1, 100),
	escalateTo: oneOf(["next", "max"]),
	switching: oneOf([
		"eager",
		"balanced",
		"thrifty"
	]),
	freeSwitchTokens: between(0, 1e7),
	costAware: yesOrNo,
	peakCap: {
		...tier,
		inConfig: nullable(tier.schema, "max")
	},
	periodOverride: unsettable(oneOf(["peak", "offpeak"], { "off-peak": "offpeak" })),
	subagents: oneOf(["auto", "off"], {
		false: "off",
		true: "auto"
	}),
	subagentTools: {
		schema: subagentTools,
		code: "tools",
		expected: ""
	},
	notify: yesOrNo,
	log: yesOrNo,
	language: oneOf([
		"auto",
		"zh",
		"en"
	], {
		"zh-cn": "zh",
		"en-us": "en",
		中文: "zh",
		english: "en"
	})
}));
var CREDENTIALS = /\/\/[^/]*@/;
var complaints = {
	"unknown-key": () => "is not a setting",
	boolean: () => "must be true or false",
	number: (range) => `must be a number in ${range}`,
	choice: (options) => `must be one of ${options}`,
	words: () => `must be a list of at most 500 words of at most 200 characters`,
	lengths: () => "must be up to three rising whole numbers",
	url: () => "must be empty, or an http or https address without a password",
	tools: (cause) => `must be a list of tool rows (${cause})`,
	group: () => "must hold keys and their values",
	order: (other) => `is on the wrong side of ${other}`
};
function problem(facts, value) {
	const received = (JSON.stringify(value) ?? "nothing").slice(0, 2e3).replace(CREDENTIALS, "//…@").slice(0, 80);
	return {
		...facts,
		received,
		message: `${facts.key} ${complaints[facts.code](facts.expected)}; got ${received}`
	};
}
var GROUPS = ["efforts", "judge"];
var WHOLE = "config";
var ordered = [{
	keys: ["floor", "ceiling"],
	broken: ({ floor, ceiling }) => isAbove(floor, ceiling)
}, {
	keys: ["judge.scoreHigh", "judge.scoreMax"],
	broken: ({ judge }) => judge.scoreHigh > judge.scoreMax
}];
var isMapping = (value) => typeof value === "object" && !!value && !Array.isArray(value);
function flatten(written) {
	if (!isMapping(written)) return new Map([[WHOLE, written]]);
	return new Map(Object.entries(written).flatMap(([key, value]) => GROUPS.includes(key) && isMapping(value) ? Object.entries(value).map(([inner, item]) => [`${key}.${inner}`, item]) : [[key, value]]));
}
function overlay(base, values) {
	const settings = structuredClone(base);
	for (const [key, value] of values) {
		const [outer, inner] = key.split(".");
		Object.assign(inner ? settings[outer] : settings, { [inner ?? outer]: value });
	}
	return settings;
}
function expectation({ code, expected }, [issue]) {
	return code === "tools" ? [getDotPath(issue), issue.message].filter(Boolean).join(": ") : expected;
}
function parse$1(written, origin) {
	const values = new Map();
	const problems = [];
	for (const [key, value = null] of written) {
		const field = fields.get(key);
		const isGroup = key === WHOLE || GROUPS.includes(key);
		const result = field && safeParse(origin === "config" && field.inConfig || field.schema, value);
		if (result?.success) values.set(key, result.output);
		else if (value === null && (field || isGroup)) continue;
		else if (field && result) problems.push(problem({
			key,
			origin,
			code: field.code,
			expected: expectation(field, result.issues)
		}, value));
		else problems.push(problem({
			key,
			origin,
			code: isGroup ? "group" : "unknown-key",
			expected: ""
		}, value));
	}
	return {
		values,
		problems
	};
}
function applyLayer(base, written, origin) {
	const { values, problems } = parse$1(written, origin);
	const proposed = overlay(base, values);
	for (const { keys } of ordered.filter(({ broken }) => broken(proposed))) for (const key of keys.filter((name) => values.has(name))) {
		const expected = keys.filter((other) => other !== key).join();
		problems.push(problem({
			key,
			origin,
			code: "order",
			expected
		}, values.get(key)));
		values.delete(key);
	}
	return {
		settings: overlay(base, values),
		values,
		problems
	};
}
var RefusedSettings = class extends Error {
	problems;
	constructor(problems) {
		super(problems.map(({ message }) => message).join(". "));
		this.problems = problems;
	}
};
function editSaved(base, saved, request) {
	const isTouched = (key) => request.has(key) || request.get(key.split(".")[0]) === null;
	const kept = [...saved].filter(([key]) => !isTouched(key));
	const asked = [...request].filter(([key, value]) => value !== null || !(fields.has(key) || saved.has(key)));
	const before = applyLayer(base, saved, "saved").problems;
	const { values, problems } = applyLayer(base, new Map([...kept, ...asked]), "request");
	const caused = problems.filter(({ key }) => isTouched(key) || !before.some((old) => old.key === key));
	const own = caused.filter(({ key }) => isTouched(key));
	if (caused.length > 0) throw new RefusedSettings(own.length > 0 ? own : caused);
	return new Map([...kept, ...[...values].filter(([key]) => isTouched(key))]);
}
var PATIENCE_MS = 1e4;
function causeOf(error) {
	return getSystemErrorMap().get(error.errno ?? 0)?.join(": ") ?? describe(error);
}
var StoreError = class extends Error {
	constructor(verb, directory, cause) {
		super(`cannot ${verb} in ${directory} (${causeOf(cause)})`, { cause });
	}
};
var inTime = (verb, directory, work) => within(PATIENCE_MS, work).catch((error) => Promise.reject(error instanceof Overdue || error.errno ? new StoreError(verb, directory, error) : error));
var queues = new Map();
function writeInTurn(path, work) {
	const givenUp = new AbortController();
	const result = (queues.get(path) ?? Promise.resolve()).then(() => work(givenUp.signal));
	const settled = result.catch(() => {}).then(() => queues.get(path) === settled && queues.delete(path));
	queues.set(path, settled);
	return inTime("write", dirname(path), result).catch((error) => {
		givenUp.abort();
		throw error;
	});
}
var BadRequest = class extends Error {
	reply;
	constructor(field, complaint) {
		super(`${field}: ${complaint}`);
		this.reply = {
			error: this.message,
			field
		};
	}
};
var session = optional(pipe(string(), nonEmpty("must not be empty"), maxLength(200)));
var fieldsOnly = (entries) => strictObject(entries, (issue) => issue.expected === "never" ? "is not a field of this route" : "is required");
var anyObject = custom((value) => typeof value === "object" && value !== null && !Array.isArray(value), "must be a JSON object");
var sessionQuery = object({ session });
var stateQuery = object({
	session,
	before: optional(whole(0)),
	limit: optional(whole(1, 500), "20")
});
var emptyBody = fieldsOnly({});
var sessionBody = fieldsOnly({ session });
var previewBody = fieldsOnly({
	session,
	text: string()
});
var modeBody = pipe(fieldsOnly({
	mode: optional(choice(["auto", "manual"])),
	session,
	pick: nullish(choice([...tiers, "own"])),
	once: optional(boolean()),
	drop: optional(boolean())
}), forward(check(({ mode, pick, drop }) => [
	mode,
	pick,
	drop
].some((field) => field !== void 0), "is required unless pick or drop is given"), ["mode"]), forward(check((body) => body.session !== void 0 || !body.pick && !body.drop && !!body.mode, "is required with pick or drop"), ["session"]), forward(check(({ pick, once }) => !once || pick !== void 0 && pick !== "own", "needs a tier or null as pick"), ["once"]));
function parse(schema, input) {
	const result = safeParse(schema, input, { abortEarly: true });
	if (result.success) return result.output;
	throw new BadRequest(getDotPath(result.issues[0]) ?? "body", result.issues[0].message.slice(0, 200));
}
async function bodyOf(c, schema) {
	return parse(schema, parse(anyObject, await c.req.json().catch((error) => Promise.reject(new BadRequest("body", describe(error))))));
}
function overview({ preferences, faults }, pages, session) {
	const last = pages.flatMap((page) => page.rows.slice(-1)).toSorted((a, b) => a.ts - b.ts).at(-1) ?? null;
	const { settings, problems } = preferences.view();
	return {
		mode: preferences.mode(),
		updatedAt: preferences.updatedAt(),
		last,
		tier: last?.tier ?? null,
		effort: last?.effort ?? null,
		sessions: Object.fromEntries(pages.flatMap((page) => page.session === null ? [] : [[page.session, page.rows]])),
		language: settings.language,
		judgeUrl: settings.judgeUrl,
		faults: faults.list(session),
		problems: problems.length
	};
}
async function stateOf(parts, nextTarget, { session, limit, before }) {
	const { sessions, models, faults } = parts;
	const target = await nextTarget(session).catch((error) => faults.report("host", error, session));
	const declared = models.inUse().map((model) => [routeKey(model), model.efforts]);
	if (session === void 0) return {
		...overview(parts, await sessions.recent(limit, before)),
		models: Object.fromEntries(declared)
	};
	const page = await sessions.page(session, limit, before);
	const state = sessions.state(session);
	const view = target && faults.contain("host", () => sessionView(state, target, sessions.world()), session);
	const used = new Set([...target ? [target.offered] : [], ...page.rows].map(routeKey));
	return {
		...overview(parts, [{
			...page,
			session
		}], session),
		models: Object.fromEntries(declared.filter(([key]) => used.has(key))),
		pick: state.pick,
		...view && { session: {
			...view,
			more: page.more
		} }
	};
}
var PREFIX = "/auto-effort";
function jsonUpTo(kilobytes) {
	const tooLarge = (c) => c.json({ error: `The body is over ${kilobytes} KB.` }, 413);
	const limit = bodyLimit({
		maxSize: kilobytes * 1024,
		onError: tooLarge
	});
	return async (c, next) => /^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "") ? limit(c, next) : c.json({ error: "The Content-Type must be application/json." }, 415);
}
function refuseOtherMethods(app) {
	for (const [path, routes] of Map.groupBy([...app.routes], (route) => route.path)) {
		const allow = [...new Set(routes.map(({ method }) => method))].join(", ");
		app.all(path.slice(12), (c) => c.json({ error: `This route takes ${allow}.` }, 405, { allow }));
	}
}
function createRoutes(parts, { nextTarget, remote }) {
	const { sessions, preferences, models, faults } = parts;
	const app = new Hono().basePath(PREFIX);
	app.get("/state", async (c) => c.json(await stateOf(parts, nextTarget, parse(stateQuery, c.req.query()))));
	app.get("/mode", (c) => c.json({
		mode: preferences.mode(),
		updatedAt: preferences.updatedAt()
	}));
	app.post("/mode", jsonUpTo(4), async (c) => {
		await sessions.change(await bodyOf(c, modeBody));
		return c.json({ mode: preferences.mode() });
	});
	for (const [language, words] of Object.entries(dictionaries)) app.get(`/locale/${language}.json`, (c) => c.json(words, 200, { "cache-control": "private, max-age=300" }));
	app.post("/preview", jsonUpTo(64), async (c) => {
		const { session, text } = await bodyOf(c, previewBody);
		const [target, world] = [await nextTarget(session), sessions.world()];
		try {
			return c.json(session === void 0 ? preview(initialState, text, target, {
				...world,
				mode: "auto"
			}) : preview(sessions.state(session), text, target, world));
		} catch (error) {
			faults.report("judge", error, session);
			return c.json({ error: describe(error) }, 500);
		}
	});
	app.get("/settings", (c) => c.json(preferences.view()));
	app.post("/settings", jsonUpTo(64), async (c) => {
		await preferences.saveSettings(await bodyOf(c, anyObject));
		return c.json(preferences.view());
	});
	app.get("/models", async (c) => {
		const { provider, model } = (await nextTarget(parse(sessionQuery, c.req.query()).session)).offered;
		const views = (await models.all()).map((each) => modelView(each, preferences.settings()));
		return c.json({
			models: views,
			current: provider ? {
				provider,
				model
			} : null
		});
	});
	app.post("/history/clear", jsonUpTo(4), async (c) => {
		await sessions.clearHistory((await bodyOf(c, sessionBody)).session);
		return c.json({});
	});
	app.post("/judge/test", jsonUpTo(4), async (c) => {
		await bodyOf(c, emptyBody);
		if (!preferences.settings().judgeUrl) throw new BadRequest("judgeUrl", "is not set");
		return c.json(await remote.test());
	});
	refuseOtherMethods(app);
	app.notFound((c) => c.json({ error: "No such route." }, 404));
	app.onError((error, c) => {
		if (error instanceof BadRequest) return c.json(error.reply, 400);
		if (error instanceof RefusedSettings) return c.json({
			error: error.message,
			field: error.problems[0]?.key,
			problems: error.problems
		}, 400);
		faults.report(error instanceof StoreError ? "store" : "host", error);
		return c.json({ error: describe(error) }, 500);
	});
	return app;
}
function toRequest(incoming) {
	const { url, headersDistinct } = incoming;
	const method = incoming.method === "TRACE" ? "OPTIONS" : incoming.method;
	const headers = Object.entries(headersDistinct).map(([name, values]) => [name, String(values)]);
	const body = method === "POST" ? Readable.toWeb(incoming.pipe(new PassThrough())) : null;
	return new Request(new URL(url ?? "", "http://plugin"), {
		method,
		headers,
		body,
		duplex: "half"
	});
}
async function send(reply, incoming, outgoing) {
	incoming.unpipe().resume();
	outgoing.writeHead(reply.status, {
		"cache-control": "no-store",
		"x-content-type-options": "nosniff",
		...Object.fromEntries(reply.headers)
	});
	outgoing.end(await reply.text());
}
function serve(parts, host) {
	const { ctx } = parts;
	ctx.inject(["webServer"], (scope) => {
		let routes;
		async function answer(incoming, peer) {
			const refusal = refusalOf(ctx, incoming, peer);
			if (refusal) return Response.json({ error: refusal.error }, { status: refusal.status });
			host.language.hint(incoming.headers["accept-language"]);
			routes ??= createRoutes(parts, host);
			return routes.fetch(toRequest(incoming));
		}
		async function handler(incoming, outgoing, peer) {
			await send(await answer(incoming, peer).catch((error) => Response.json({ error: describe(error) }, { status: 400 })), incoming, outgoing);
		}
		scope.effect(() => scope.webServer.register({
			kind: "prefix",
			path: PREFIX,
			auth: "required",
			handler
		}));
	});
}
var noLineage = {
	parent: "",
	turn: 0,
	level: null,
	forked: false,
	effort: null
};
function pickTier(state, { pick, once, drop }) {
	const next = {
		...state,
		drop: drop ?? state.drop
	};
	if (pick === void 0) return next;
	if (once) return {
		...next,
		once: pick === "own" ? null : pick
	};
	return {
		...next,
		pick,
		once: pick === null ? null : state.once
	};
}
function meet(state, { sent, lastTurn, reply }) {
	const warm = reply && enter(emptyLedger, {
		effort: sent.effort,
		prompt: reply.prompt,
		cacheRead: null,
		at: reply.at
	});
	return {
		...state,
		sent,
		lastTurn,
		pick: state.pick ?? (runsWithoutThinking(state, sent) ? "own" : null),
		replyTail: tailOf(reply?.text ?? ""),
		ledgers: {
			...state.ledgers,
			[routeKey(sent)]: warm ?? emptyLedger
		}
	};
}
function request(state, { row, thinking }, { now }) {
	const { provider, model, effort } = row;
	const usage = state.turn.request?.row.usage;
	const latest = {
		at: now,
		thinking,
		row: {
			...row,
			...usage && { usage }
		}
	};
	return withTurn({
		...state,
		drop: false,
		sent: {
			provider,
			model,
			effort
		}
	}, { request: latest });
}
function reduceTurn(state, event, world) {
	switch (event.type) {
		case "said": return hear(state, event, world);
		case "remote-asked": return {
			...state,
			last: state.last && {
				...state.last,
				text: event.task
			}
		};
		case "remote-judged": return hearRemote(state, event, world);
		case "remote-failed": return withNote(state, {
			kind: "remote-failed",
			cause: event.cause
		});
		case "judge-failed": return hearUnjudged(state, event, world);
		case "tool-ended": return countFailure(state, event.failed, world);
		case "requested": return request(state, event, world);
		case "answered": return bookAnswer(state, event, world);
		case "turn-ended": return {
			...state,
			turn: null,
			lineage: state.lineage && {
				...state.lineage,
				forked: false
			}
		};
		default: return state;
	}
}
function reduce(state, event, world) {
	const { turn } = state;
	switch (event.type) {
		case "turn-started": return startTurn(state, event.turn, world);
		case "picked": return pickTier(state, event);
		case "offered": return takeOffer(state, event);
		case "selected": return select(state, event.selection, event.isPick);
		case "met": return meet(state, event);
		case "forked": {
			const { own, pick, memory, last } = event.from;
			return {
				...state,
				own,
				pick,
				memory,
				last
			};
		}
		case "delegated": return {
			...state,
			lineage: {
				...noLineage,
				...state.lineage,
				...event.lineage
			}
		};
		case "plan-mode":
			if (event.active === state.plan) return state;
			return {
				...state,
				plan: event.active,
				turn: turn && {
					...turn,
					plan: event.active || turn.request !== null
				}
			};
		case "compacted": return {
			...state,
			ledgers: {}
		};
		default: return turn ? reduceTurn({
			...state,
			turn
		}, event, world) : state;
	}
}
function logLine(session, { turn, provider, model, tier, score, source, changes, effort }) {
	return `${session} turn=${turn} tier=${tier} score=${score} by=${source} changes=${changes.map(({ kind }) => kind).join(",") || "-"} ${provider}/${model} effort=${effort}`;
}
function createSessions({ states, history, preferences, faults }) {
	const pickListeners = new Set();
	const world = () => ({
		settings: preferences.settings(),
		mode: preferences.mode(),
		now: Date.now()
	});
	function dispatch(session, event) {
		const before = states.get(session);
		const after = reduce(before, event, world());
		if (after !== before) states.set(session, after);
	}
	function endTurn(session) {
		const { turn } = states.get(session);
		if (!turn) return;
		const row = turn.request?.row;
		if (row) history.add(session, {
			turn: row.turn,
			row
		});
		dispatch(session, { type: "turn-ended" });
	}
	function startTurn(session, turn) {
		endTurn(session);
		dispatch(session, {
			type: "turn-started",
			turn
		});
	}
	function hear(session, said) {
		try {
			dispatch(session, {
				type: "said",
				...said
			});
		} catch (error) {
			faults.report("judge", error, session);
			dispatch(session, {
				type: "judge-failed",
				detail: describe(error),
				...said
			});
		}
	}
	function record(session, decision) {
		const before = states.get(session).turn?.request?.row;
		dispatch(session, {
			type: "requested",
			...decision
		});
		const { turn, lineage } = states.get(session);
		const row = turn?.request?.row;
		if (!row || isDeepStrictEqual(before, row)) return;
		history.add(session, {
			turn: row.turn,
			row
		});
		if (preferences.settings().log) warn(logLine(session, row));
		if (!lineage?.parent) return;
		const { task, provider, model, tier, effort, source } = row;
		history.add(lineage.parent, {
			turn: lineage.turn,
			child: {
				session,
				task,
				provider,
				model,
				tier,
				effort,
				source
			}
		});
	}
	async function change({ mode, session, ...picked }) {
		const saveMode = () => mode && preferences.saveMode(mode);
		if (session === void 0) return saveMode();
		await states.commit(session, (state) => reduce(state, {
			type: "picked",
			...picked
		}, world()), saveMode);
		for (const listener of pickListeners) listener(session);
	}
	function withRunningTurn(page, state) {
		const running = state?.turn?.request?.row;
		return {
			...page,
			rows: page.rows.map((row) => row.turn === running?.turn ? {
				...row,
				...running
			} : row)
		};
	}
	return {
		world,
		state: states.get,
		dispatch,
		startTurn,
		endTurn,
		hear,
		record,
		change,
		onPick: (listener) => void pickListeners.add(listener),
		joinTurn(session, turn) {
			if (states.get(session).turn?.number !== turn) startTurn(session, turn);
		},
		decide(session, target) {
			const state = states.get(session);
			return state.turn ? decide({
				...state,
				turn: state.turn
			}, target, world()) : void 0;
		},
		page: async (session, limit, before) => withRunningTurn(await history.page(session, limit, before), states.get(session)),
		recent: async (limit, before) => (await history.recent(limit, before)).map((page) => withRunningTurn(page, states.peek(page.session ?? ""))),
		clearHistory: history.clear
	};
}
var OWNER_ONLY = 384;
var isMissing = (error) => ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
var unlessMissing = (reading) => reading.catch((error) => isMissing(error) ? void 0 : Promise.reject(error));
async function makingRoom(path, write) {
	try {
		await write();
	} catch (error) {
		if (error.code !== "ENOENT") throw error;
		await mkdir(dirname(path), {
			recursive: true,
			mode: 448
		});
		await write();
	}
}
async function replaceJson(path, value, mayReplace = () => true) {
	const sibling = `${path}.${randomUUID()}.tmp`;
	const text = `${JSON.stringify(value, null, 1)}\n`;
	try {
		await makingRoom(path, () => writeFile(sibling, text, {
			mode: OWNER_ONLY,
			flush: true
		}));
		if (!mayReplace()) return await rm(sibling).then(() => false);
		await rename(sibling, path);
		return true;
	} catch (error) {
		await rm(sibling).catch(() => {});
		throw error;
	}
}
var append = (path, text) => makingRoom(path, () => appendFile(path, text, { mode: OWNER_ONLY }));
async function readTail(path, bytes) {
	const file = await unlessMissing(open(path));
	if (!file) return {
		text: "",
		isWhole: true
	};
	try {
		const { size } = await file.stat();
		const position = Math.max(0, size - bytes);
		const { buffer, bytesRead } = await file.read({
			buffer: Buffer.allocUnsafe(size - position),
			position
		});
		const text = new TextDecoder().decode(buffer.subarray(0, bytesRead));
		return {
			text: position === 0 ? text : text.replace(/^[^\n]*/, ""),
			isWhole: position === 0
		};
	} finally {
		await file.close();
	}
}
async function dated(path) {
	const stats = await unlessMissing(stat(path));
	return stats?.isFile() ? [{
		path,
		changedAt: stats.mtimeMs
	}] : [];
}
async function listByAge(directory, pattern) {
	const names = (await unlessMissing(readdir(directory)) ?? []).filter((name) => pattern.test(name));
	const files = [];
	while (names.length > 0) files.push(...await Promise.all(names.splice(-64).map((name) => dated(join(directory, name)))));
	return files.flat().toSorted((a, b) => b.changedAt - a.changedAt);
}
var HEAD = /^\{"v":1,"turn":(\d+),"(row|child)"/;
var recordSchema = pipe(string(), parseJson(), object({
	session: string(),
	row: optional(rowSchema),
	child: optional(childSchema)
}));
var toLine = (session, { turn, ...rest }) => `\n${JSON.stringify({
	v: 1,
	turn,
	...rest,
	session
})}\n`;
function withoutUnfinished(text) {
	const end = text.lastIndexOf("\n") + 1;
	return end === text.length || is(recordSchema, text.slice(end)) ? text : text.slice(0, end);
}
function readPage(text, limit, before = 1e400) {
	const page = {
		session: null,
		rows: [],
		more: false,
		skipped: 0
	};
	const lines = text.split(/\r?\n/).filter(Boolean);
	const byTurn = Map.groupBy(lines, (line) => Number(HEAD.exec(line)?.[1]));
	page.skipped = byTurn.get(NaN)?.length ?? 0;
	for (const turn of [...byTurn.keys()].filter((number) => number < before).toSorted((a, b) => b - a)) {
		const results = byTurn.get(turn).map((line) => safeParse(recordSchema, line));
		const records = results.flatMap((result) => result.success ? [result.output] : []);
		page.skipped += results.length - records.length;
		const latest = records.findLast(({ row }) => row);
		if (!latest?.row) continue;
		if (page.rows.length === limit) return {
			...page,
			more: true
		};
		const children = [...new Map(records.flatMap(({ child }) => child ? [[child.session, child]] : [])).values()];
		page.rows.unshift({
			...latest.row,
			...children.length > 0 && { children }
		});
		page.session = latest.session;
	}
	return page;
}
var HISTORY_FILE = /\.jsonl$/;
function dshHome() {
	const named = process.env.DSH_HOME?.trim();
	return named ? resolve$1(named.replace(/^~(?=$|[\\/])/, () => homedir())) : join(homedir(), ".dsh");
}
var fileName = (session) => /^[a-z0-9][a-z0-9-]{4,99}$/.test(session) ? session : `_${createHash("sha256").update(session).digest("hex")}`;
function pathsIn(home) {
	const root = join(home, "auto-effort");
	const [histories, states] = [join(root, "sessions"), join(root, "state")];
	return {
		home,
		root,
		mode: join(home, "auto-effort-mode.json"),
		settings: join(root, "settings.json"),
		histories,
		states,
		history: (session) => join(histories, `${fileName(session)}.jsonl`),
		state: (session) => join(states, `${fileName(session)}.json`)
	};
}
var DELAY_MS = 50;
function writeBehind(unsaved, write, faults) {
	let timer;
	const now = (path) => writeInTurn(path, () => write(path)).catch((error) => faults.report("store", error));
	async function flush() {
		clearTimeout(timer);
		timer = void 0;
		await Promise.all(Array.from(unsaved.keys(), now));
	}
	return {
		now,
		flush,
		soon: () => void (timer ??= setTimeout(flush, DELAY_MS))
	};
}
var RECENT_SESSIONS = 20;
var BYTES_PER_TURN = 3e3;
var unsaved$1 = new Map();
async function write(path) {
	const lines = unsaved$1.get(path) ?? [];
	const count = lines.length;
	if (count > 0) await append(path, lines.join(""));
	lines.splice(0, count);
	if (lines.length === 0) unsaved$1.delete(path);
}
async function remove(path) {
	await unlessMissing(rm(path));
	unsaved$1.delete(path);
}
function openHistory(paths, faults) {
	const background = writeBehind(unsaved$1, write, faults);
	const toldOfSkipped = new Set();
	const reported = (reading) => inTime("read", paths.histories, reading).catch((error) => faults.report("store", error));
	async function read(path, limit, before) {
		const waiting = unsaved$1.get(path)?.join("") ?? "";
		for (let bytes = (limit + 1) * BYTES_PER_TURN;; bytes *= 8) {
			const { text, isWhole } = await reported(readTail(path, bytes)) ?? {
				text: "",
				isWhole: true
			};
			const page = readPage(withoutUnfinished(text) + waiting, limit, before);
			if (page.more || isWhole) return page;
		}
	}
	async function newestFirst() {
		const waiting = [...unsaved$1.keys()];
		const stored = await listByAge(paths.histories, HISTORY_FILE);
		return [...new Set([...waiting, ...stored.map(({ path }) => path)])];
	}
	return {
		add(session, entry) {
			const path = paths.history(session);
			if (!unsaved$1.has(path)) unsaved$1.set(path, []);
			unsaved$1.get(path).push(toLine(session, entry));
			background.soon();
		},
		async page(session, limit, before) {
			const page = await read(paths.history(session), limit, before);
			if (page.skipped > 0 && !toldOfSkipped.has(session)) {
				toldOfSkipped.add(session);
				faults.report("store", `unreadable lines in this session's history were skipped: ${page.skipped}`, session);
			}
			return page;
		},
		async recent(limit, before) {
			const newest = await reported(newestFirst()) ?? [...unsaved$1.keys()];
			return Promise.all(newest.slice(0, RECENT_SESSIONS).map((path) => read(path, limit, before)));
		},
		async clear(session) {
			const doomed = session === void 0 ? await inTime("read", paths.histories, newestFirst()) : [paths.history(session)];
			for (const path of doomed) await writeInTurn(path, () => remove(path));
		},
		flush: background.flush
	};
}
var version = pipe(optional(whole(1, 1), 1), transform(() => 1));
var modeFile = object({
	mode: choice(["auto", "manual"]),
	updatedAt: fallback(number(), 0)
});
var settingsFile = object({
	version,
	settings: record(string(), unknown())
});
var { pick, once, own } = stateSchema.entries;
var workingMemory = Object.entries(stateSchema.entries).map(([key, schema]) => [key, fallback(schema, initialState[key])]);
var stateFile = object({
	...Object.fromEntries(workingMemory),
	version,
	pick,
	once,
	own
});
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
function complaint(error) {
	if (!isValiError(error)) return causeOf(error);
	const [issue] = error.issues;
	const key = getDotPath(issue) ?? "content";
	if (key === "version" && Number(issue.input) > 1) return "a newer version wrote it";
	return issue.input === void 0 ? `${key} is missing` : `${key}: ${issue.message}`;
}
function readJson(path, schema) {
	try {
		if (!statSync(path, { throwIfNoEntry: false })) return {};
		const bytes = readFileSync(path);
		const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
		return { value: parse$2(schema, JSON.parse(text)) };
	} catch (error) {
		if (isMissing(error)) return {};
		const trouble = `${basename(path)} is unreadable (${complaint(error).slice(0, 140)})`;
		if (!error.errno) return { trouble };
		return {
			trouble,
			refusal: new StoreError("read", dirname(path), error)
		};
	}
}
function setAside(path, trouble) {
	const suffix = `.unreadable-${Date.now()}`;
	renameSync(path, path + suffix);
	return `${trouble}; it was kept with the suffix ${suffix}`;
}
var POLL_MS = 500;
function openSharedFile(path, schema, faults, onChange) {
	let value;
	let retry;
	function read() {
		const found = readJson(path, schema);
		faults.setLasting(path, found.trouble);
		if (!found.trouble) value = found.value;
		clearTimeout(retry);
		if (found.refusal) retry = setTimeout(reread, POLL_MS).unref();
		return !found.trouble;
	}
	function reread() {
		if (read()) faults.contain("host", onChange);
	}
	async function save(edit, givenUp) {
		const found = readJson(path, schema);
		if (found.refusal) throw found.refusal;
		const next = edit(found.trouble ? value : found.value);
		if (!await replaceJson(path, next, () => {
			givenUp.throwIfAborted();
			if (!isDeepStrictEqual(readJson(path, schema), found)) return false;
			if (found.trouble) faults.report("store", setAside(path, found.trouble));
			return true;
		})) return save(edit, givenUp);
		value = next;
		faults.setLasting(path, void 0);
		faults.contain("host", onChange);
	}
	read();
	watchFile(path, {
		interval: POLL_MS,
		persistent: false
	}, reread);
	return {
		value: () => value,
		update: (edit) => writeInTurn(path, (givenUp) => save(edit, givenUp)),
		close() {
			unwatchFile(path, reread);
			clearTimeout(retry);
		}
	};
}
function openPreferences(config, paths, faults) {
	const listeners = new Set();
	const configured = applyLayer(defaults, flatten(config ?? {}), "config");
	const base = configured.settings;
	const mode = openSharedFile(paths.mode, modeFile, faults, changed);
	const saved = openSharedFile(paths.settings, settingsFile, faults, changed);
	let view = resolve([]);
	function resolve(known) {
		const written = flatten(saved.value()?.settings ?? {});
		const { settings, problems: inSaved } = applyLayer(base, written, "saved");
		const problems = [...configured.problems, ...inSaved];
		for (const { origin, message } of problems.filter((found) => !known.some((old) => old.message === found.message))) warn(`ignored in the ${origin === "config" ? "config" : "saved settings"}: ${message}`);
		return {
			settings,
			base,
			saved: [...written.keys()],
			problems
		};
	}
	function changed() {
		view = resolve(view.problems);
		for (const listener of listeners) listener();
	}
	return {
		view: () => view,
		settings: () => view.settings,
		mode: () => mode.value()?.mode ?? view.settings.mode,
		updatedAt: () => mode.value()?.updatedAt ?? 0,
		onChange: (listener) => void listeners.add(listener),
		saveMode: (next) => mode.update(() => ({
			mode: next,
			updatedAt: Date.now() / 1e3
		})),
		saveSettings: (request) => saved.update((file) => {
			const edited = editSaved(base, flatten(file?.settings ?? {}), flatten(request));
			return {
				version: 1,
				settings: Object.fromEntries(edited)
			};
		}),
		close() {
			listeners.clear();
			mode.close();
			saved.close();
		}
	};
}
var DAY = 864e5;
var HISTORY_DAYS = 90;
var HISTORY_SESSIONS = 5e3;
var FIRST_AFTER_MS = 5e3;
var olderThan = (days) => ({ changedAt }) => Date.now() - changedAt > days * DAY;
async function leftOfKilledWrites({ home, root, states }) {
	return [
		...await listByAge(home, /^auto-effort-mode\.json\..+\.tmp$/),
		...await listByAge(root, /\.tmp$/),
		...await listByAge(states, /\.tmp$/)
	].filter(olderThan(1));
}
async function prune(paths) {
	const old = (await listByAge(paths.histories, HISTORY_FILE)).filter((file, index) => index >= HISTORY_SESSIONS || olderThan(HISTORY_DAYS)(file));
	for (const { path } of [...old, ...await leftOfKilledWrites(paths)]) await rm(path, { force: true });
}
function pruneRegularly(paths, report) {
	const run = () => void prune(paths).catch(report);
	const timers = [setTimeout(run, FIRST_AFTER_MS).unref(), setInterval(run, DAY).unref()];
	return () => timers.forEach(clearTimeout);
}
var SESSIONS_IN_MEMORY = 500;
var unsaved = new Map();
var unread = new Map();
var withChoicesOf = (stored, state) => ({
	...state,
	pick: state.pick ?? stored.pick,
	once: state.once ?? stored.once,
	own: {
		...state.own,
		...stored.own
	}
});
function openStates(paths, faults, isOpen) {
	const cache = new h({ max: SESSIONS_IN_MEMORY });
	const background = writeBehind(unsaved, writeUnsaved, faults);
	function read(path, session) {
		const { value, trouble } = readJson(path, stateFile);
		unread.delete(path);
		if (trouble) {
			unread.set(path, session);
			faults.report("store", trouble, session);
		}
		return value ?? initialState;
	}
	function load(session) {
		const path = paths.state(session);
		const entry = {
			path,
			state: unsaved.get(path) ?? read(path, session)
		};
		if (isOpen(session)) cache.set(session, entry);
		return entry;
	}
	const entryOf = (session) => cache.get(session) ?? load(session);
	const get = (session) => entryOf(session).state;
	function salvage(path) {
		const session = unread.get(path);
		if (session === void 0) return;
		const { value, trouble, refusal } = readJson(path, stateFile);
		if (refusal) throw refusal;
		if (trouble) faults.report("store", setAside(path, trouble), session);
		unread.delete(path);
		if (value) set(session, withChoicesOf(value, get(session)));
	}
	async function writeUnsaved(path) {
		salvage(path);
		const state = unsaved.get(path);
		if (state) await replaceJson(path, state);
		if (unsaved.get(path) === state) unsaved.delete(path);
	}
	function set(session, state) {
		const entry = entryOf(session);
		const isUrgent = state.own !== entry.state.own;
		entry.state = state;
		unsaved.set(entry.path, state);
		if (isUrgent) background.now(entry.path);
		else background.soon();
	}
	function commit(session, edit, alongside) {
		const path = paths.state(session);
		return writeInTurn(path, async (givenUp) => {
			set(session, get(session));
			salvage(path);
			await replaceJson(path, edit(get(session)), () => !givenUp.aborted);
			givenUp.throwIfAborted();
			await alongside();
			set(session, edit(get(session)));
		});
	}
	return {
		get,
		set,
		commit,
		peek: (session) => cache.peek(session)?.state,
		flush: background.flush
	};
}
var name = "auto-effort";
var LAST_WRITES_MS = 4e3;
var isReloading = ({ fiber }) => !!fiber?.uid;
var isMounted = false;
function start(ctx, config) {
	const paths = pathsIn(dshHome());
	const faults = createFaults();
	const preferences = openPreferences(config, paths, faults);
	const stopPruning = pruneRegularly(paths, (error) => faults.report("store", error));
	const states = openStates(paths, faults, (session) => !!ctx.get("agents")?.get(session));
	const history = openHistory(paths, faults);
	isMounted = true;
	ctx.effect(() => async () => {
		isMounted = false;
		preferences.close();
		stopPruning();
		const flushed = Promise.all([states.flush(), history.flush()]);
		if (isReloading(ctx)) return;
		await within(LAST_WRITES_MS, flushed).catch((error) => warn(`store: the last writes: ${describe(error)}`));
	});
	const sessions = createSessions({
		states,
		history,
		preferences,
		faults
	});
	const parts = {
		ctx,
		listener: createListener(ctx, preferences, faults),
		sessions,
		preferences,
		faults,
		models: createModels(ctx)
	};
	serve(parts, connect(parts));
}
function apply(ctx, config) {
	if (isMounted) return warn("is mounted twice; the second row is ignored");
	try {
		start(ctx, config);
	} catch (error) {
		warn(`could not start: ${describe(error)}`);
	}
}
export { apply, name };

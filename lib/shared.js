import { stripVTControlCharacters } from "node:util";
import { hash } from "node:crypto";
var DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
function getGlobalConfig(config$1) {
	if (!config$1) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? void 0,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? void 0,
		abortPipeEarly: config$1?.abortPipeEarly ?? void 0
	};
}
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? (context.reference, issue.lang, void 0) ?? (isSchema ? (issue.lang, void 0) : null) ?? config$1.message ?? (issue.lang, void 0);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, getGlobalConfig())
	};
	return schema;
}
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}
var ValiError = class extends Error {
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};
function isValiError(error) {
	return error instanceof ValiError;
}
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : _stringify(dataset.value) });
			return dataset;
		}
	};
}
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : _stringify(dataset.value) });
			return dataset;
		}
	};
}
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}
function transform$1(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform$1,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !_isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : _stringify(dataset.value) });
			return dataset;
		}
	};
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (_isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (_isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (_isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}
var tiers = [
	"low",
	"high",
	"max"
];
var tierSchema = picklist(tiers);
var tierInChinese = new Map(Object.entries({
	低: "low",
	高: "high",
	最高: "max"
}));
var OUTPUT_RATIO = {
	low: .5,
	high: 1,
	max: 1.7
};
var isTier = (value) => tiers.some((tier) => tier === value);
var isAbove = (a, b) => tiers.indexOf(a) > tiers.indexOf(b);
var higher = (a, b) => isAbove(a, b) ? a : b;
var lower = (a, b) => isAbove(a, b) ? b : a;
var tierUp = (tier) => tier === "low" ? "high" : "max";
var tierDown = (tier) => tier === "max" ? "high" : "low";
var byTier = (value) => ({
	low: value("low"),
	high: value("high"),
	max: value("max")
});
var reasons_default = {
	forLessThought: [
		"routine",
		"look-up",
		"fact",
		"quick-question",
		"small-edit",
		"detail",
		"text-work",
		"note",
		"command",
		"terse",
		"easy-topic"
	],
	triggers: {
		"no-task": [
			"no-text",
			"carried",
			"unjudged",
			"not-judged",
			"retry"
		],
		"short": ["small-talk", "off-keyword"],
		"intent_inherit": [
			"go-ahead",
			"offered-work",
			"answer",
			"short-message",
			"continuation-keyword"
		],
		"regenerate": ["resent"],
		"correction": ["correction"],
		"hard-retry": ["repeated-failure"],
		"intent_force": [
			"wish-utmost",
			"wish-careful",
			"wish-deeper",
			"max-keyword",
			"redo"
		],
		"intent_exclude": ["wish-easy", "wish-brief"],
		"remote": ["remote"]
	}
};
var tierAt = (score, { scoreHigh, scoreMax }) => score >= scoreMax ? "max" : score >= scoreHigh ? "high" : "low";
var lastId = ({ reasons }) => reasons.at(-1)?.id ?? "";
var triggers = Object.entries(reasons_default.triggers);
var triggerOf = (verdict) => triggers.find(([, settling]) => settling.includes(lastId(verdict)))?.[0] ?? "content";
var isSmallTalk = (verdict) => ["small-talk", "off-keyword"].includes(lastId(verdict));
var isStatedWish = ({ reasons }) => reasons.some(({ id }) => id.startsWith("wish-"));
var hasUserKeyword = ({ reasons }) => reasons.some(({ id }) => id.endsWith("-keyword"));
var tier = nullable(tierSchema);
var count = pipe(number(), integer(), minValue(0));
var replySchema = object({
	asks: boolean(),
	offers: boolean(),
	unfinished: boolean(),
	finished: boolean(),
	offered: tier,
	menu: array(tier)
});
var memorySchema = object({
	last: tier,
	task: tier,
	easyTurns: optional(count, 0),
	isFixing: optional(boolean(), false),
	failures: count,
	fingerprint: number(),
	reply: fallback(nullable(replySchema), null),
	accepted: fallback(nullable(replySchema), null)
});
var emptyMemory = parse(memorySchema, {
	last: null,
	task: null,
	failures: 0,
	fingerprint: 0
});
function withOpenTask(memory, ranOn) {
	return {
		...memory,
		last: ranOn,
		task: ranOn,
		easyTurns: 0
	};
}
function withoutAttempt({ last, failures, fingerprint }, after) {
	return {
		...after,
		last,
		failures,
		fingerprint,
		reply: after.reply ?? after.accepted
	};
}
var PASSED_TEST = /^\s*(?:[✓✔√]|ok \d|\(pass\)|--- PASS|=== RUN|test .* \.\.\. ok$)|\sPASSED\s+\[/;
var FAILED = [
	/(?<![\w.:/-])[1-9]\d* (?:(?:tests?|specs?|suites?|checks?|examples?) )?(?:fail(?:ed|ing|ures?|s)?)(?= *(?:$|[,;|()=!]|\.(?: |$)|in \d|out of))/i,
	/(?:^\W*|[,(-] *)(?:fail(?:ed|ures)?|errors)(?: *[:=] *| )[1-9]\d*(?= *(?:\.?$|[,;)]))/i,
	/^\s*(?:--- )?FAIL(?:ED|URES?)?(?:$|[\s:!])|^not ok \d(?!.*# TODO)|test result: FAILED|(?:BUILD|TEST) FAIL/,
	/\berror (?:TS|CS|MSB|C)\d{4}|^error\[E\d+\]|^Found [1-9]\d* errors?(?!.* 0 remaining)|problems? \([1-9]\d* errors?/,
	/(?:passed|warnings?|skipped), [1-9]\d* errors?|[1-9]\d* errors? in [\d.]+s/,
	/^\[(?:timed out after|Command timed out)/,
	/失败[:：] *[1-9]|[1-9]\d* ?[个项](?:测试|用例|测试用例)?失败/
];
var SUSPECT = [
	/(?:^\W*|: )(?:fatal )?(?:error|ERROR|Error)(?:[:\]]| +\S)|^\s*(?:E +)?[\w.]*(?:Error|Exception)(?::|$)|^Traceback |^panic: |panicked at/,
	/(?<![\w.])[1-9]\d* (?:errors?|issues?:|offenses?)(?:\(s\))?(?= *(?:$|[,.]|generated|found|detected|in ))/i,
	/(?:exit(?:ed with)? (?:code|status):?|\bexit[=:]) ?[1-9]|\*\*\* .*Error \d|^npm (?:ERR!|error)|ELIFECYCLE/i,
	/(?<!\b0 )\b(?:build|compilation|tests?|task|command) failed|failed to compile|errors were emitted|style issues found/i,
	/^\S+\.\w+:\d+:\d+: (?!warning|note)|(?:^\s*\d+|^\S+):\d+ +error |command not found|Segmentation fault|(?:编译|构建|生成)失败/
];
var PASSED = /\b\d+ (?:tests? )?pass(?:ed|ing)?\b|(?<![\d.])0 (?:fail|errors?\b)|(?:fail(?:ed|ures)?|errors)[:= ] *0\b|^ok\s|^(?:OK|PASS)\b|\ball .{0,40}passed|build succe|compiled successfully|built in \d|no issues found|全部通过|(?:编译|构建|生成)成功/i;
function readOutput(tail) {
	const lines = stripVTControlCharacters(tail.slice(-2e3)).split(/[\r\n]+/).map((line) => line.trimEnd());
	const lastOf = (patterns) => lines.findLastIndex((line) => !PASSED_TEST.test(line) && patterns.some((pattern) => pattern.test(line)));
	if (lastOf(FAILED) >= 0) return "failed";
	const [suspect, passed] = [lastOf(SUSPECT), lines.findLastIndex((line) => PASSED.test(line))];
	if (suspect >= 0 && suspect >= passed) return "suspect";
	return passed >= 0 ? "passed" : "silent";
}
var anyOf$1 = (names) => `(?:${names.trim().split(/\s+/).join("|")})(?= |$)`;
var startsWith = (names) => new RegExp(`^${anyOf$1(names)}`);
var contains = (names) => new RegExp(`(?:^| )${anyOf$1(names)}`);
var LAUNCHER = startsWith(String.raw`
  sudo env time timeout nice nohup exec xargs rtk command(?!\s-v) call do then else if while until ! \d+[smh]? -\S*
  npx bunx pnpx uvx (?:npm|pnpm|yarn|bun)(?:\s(?:run|exec|dlx))? (?:uv|poetry|pipenv|pdm|hatch|conda|mise)\srun
  (?:bundle|mise)\sexec (?:python[\d.]*|py)\s-m`);
var GLUE = startsWith(String.raw`
  cd pushd popd set export unset source echo printf true : for done fi esac set-location write-host write-output`);
var SEARCH = startsWith(String.raw`
  (?:git\s)?(?:[ef]?grep|diff) rg ag ack pgrep which where cmp test\s-\w \[\[? command findstr`);
var TEST_RUNNER = startsWith(String.raw`
  vitest jest mocha ava jasmine karma playwright\stest cypress\srun node\s--test pytest unittest tox nox rspec phpunit pest
  ctest bats shellspec invoke-pester`);
var CHECKER = startsWith(String.raw`
  (?:vue-)?tsc tsgo eslint oxlint biome stylelint knip prettier\s-c webpack mypy pyright ruff(?!\sformat)
  flake8 pylint py_compile gcc g\+\+ cc clang(?:\+\+|-tidy)? cmake make ninja msbuild javac kotlinc rustc swiftc
  xcodebuild golangci-lint staticcheck mvnw? gradlew? sbt bazel rubocop phpstan shellcheck markdownlint\S* pre-commit
  invoke-scriptanalyzer`);
var CHECK_TASK = /^(?:\S+ (?:\+\S+ )?)?(?:\S*[/_:-])?(?:tests?|nextest|specs?|e2e|build|compile|(?:type)?check|lint|clippy|vet|verify|validate|analyze)(?![a-z\d/])/;
var READER = startsWith(String.raw`
  ls dir tree find fd cat bat head tail less nl wc sed awk cut sort uniq tr tee jq yq file stat du df pwd realpath type
  whereis printenv date whoami uname lsof get-\S+ test-path resolve-path select-\S+ where-object sort-object
  measure-object format-\S+ out-string out-null tee-object gc gci sls select
  git\s(?:grep|blame) (?:view|info|list|why) (?:pip3?|brew|apt)\s(?:show|list|info|search)`);
var GIT_QUERY = new RegExp(`^git (?:-c \\S+ )*${anyOf$1("status log show diff ls-\\S+ rev-\\S+ cat-file describe")}`);
var GITHUB_QUERY = /^gh (?:api|search|\S+ (?:view|list|diff))/;
var ASKS_FOR_HELP = contains("--version --help");
var PAUSE = startsWith("sleep start-sleep wait wait-\\S+ watch ps");
var POLL = new RegExp(`^(?!git )\\S+ (?:\\S+ )?${anyOf$1("status checks watch wait logs ps capture(?:-pane)?")}`);
var EDITOR = startsWith(String.raw`
  (?:sed|perl)\s(?:-\w+\s)*-\w*i\S* apply_patch patch git\sapply set-content add-content out-file`);
var UPKEEP = startsWith(String.raw`
  git gh mkdir rmdir rm mv cp ln touch chmod chown tar zip unzip kill open (?:new|remove|move|copy|rename)-item
  install i ci add remove update (?:pip3?|uv|brew|apt|apt-get|cargo|go)\s(?:install|add|sync|get)`);
var PURPOSES = [
	[EDITOR, "edit"],
	[GIT_QUERY, "status"],
	[SEARCH, "look"],
	[ASKS_FOR_HELP, "look"],
	[PAUSE, "wait"],
	[/^gh run /, "wait"],
	[GITHUB_QUERY, "status"],
	[READER, "look"],
	[POLL, "wait"],
	[UPKEEP, "chore"],
	[TEST_RUNNER, "check"],
	[CHECKER, "check"],
	[CHECK_TASK, "check"],
	[contains("--check"), "check"]
];
var purposeOf = (line) => PURPOSES.find(([pattern]) => pattern.test(line))?.[1] ?? "run";
var MAX_SCRIPT_LENGTH = 2e4;
var MAX_WORDS = 24;
var HERE_DOCUMENT = /<<-? *['"]?(\w+)['"]?([^\n]{0,500})\n[^]*?(?:^\s?\1$|(?![^]))/gm;
var HERE_STRING = /@(['"])\r?\n[^]*?(?:\n\1@|$)/g;
var NESTED_SHELL = /^\s*(?:(?:ba|z)?sh|cmd|pwsh|powershell)(?:\.exe)?(?: -\w+)*? (?:-l?c|\/c|-command) +(['"]?)([^]*)\1\s*$/i;
var TOKEN = /#.*|(?<redirect>[\d*&]?>>?(?:&\d| *[^\s;|&]+))|(?<end>&&|\|\|?|[;\n&(){}])|(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|\$\{[^}]*\}?|[^\s;|&()>'"])+/g;
var ASSIGNMENT = /^\$?[\w:]+=|^\$[\w:]+$|^=$/;
var WRITES_FILE = /^1?>>? *(?!&|\/dev\/|\$null|nul$)/;
var programName = (word) => word.replace(/^.*[/\\]/, "").replace(/\.(exe|cmd|bat)$/, "");
function fromProgram([first, ...rest]) {
	if (first === void 0) return "";
	if (ASSIGNMENT.test(first)) return fromProgram(rest);
	if (/^(--(filter|prefix|cwd|dir|workspace|with)|-[fcw])$/.test(first)) return fromProgram(rest.slice(1));
	const line = [programName(first), ...rest].join(" ");
	const launcher = LAUNCHER.exec(line)?.[0];
	return launcher ? fromProgram(rest.slice(launcher.split(" ").length - 1)) : line;
}
function split(script) {
	const commands = [{
		words: [],
		writes: false,
		isPiped: false
	}];
	for (const { 0: token, groups } of script.matchAll(TOKEN)) {
		const current = commands.at(-1);
		if (groups.end) commands.push({
			words: [],
			writes: false,
			isPiped: token === "|"
		});
		else if (groups.redirect) current.writes ||= WRITES_FILE.test(token);
		else if (!token.startsWith("#")) current.words.push(token.replace(/['"]/g, "").replace(/\s+/g, "_"));
	}
	return commands;
}
function commandsOf(script) {
	const start = script.slice(0, MAX_SCRIPT_LENGTH);
	return split((NESTED_SHELL.exec(start)?.[2] ?? start).replace(HERE_DOCUMENT, "$2").replace(HERE_STRING, "").replace(/[\\`]\r?\n/g, " ").toLowerCase()).flatMap(({ words, writes, isPiped }) => {
		const line = fromProgram(words.slice(0, MAX_WORDS));
		if (writes && /^(cat|echo|printf)\b/.test(line)) return [{
			line,
			purpose: "edit"
		}];
		if (line === "" || GLUE.test(line)) return [];
		const purpose = purposeOf(line);
		return [{
			line,
			purpose: isPiped && purpose === "look" ? null : purpose
		}];
	});
}
var mayHideFailure = (script) => /[|;\n]/.test(script.trim());
var SHELL = /^(bash|pwsh|powershell|shell)$/i;
var TOOLS = [
	[/^(read|read_image|grep|glob|ls|web_search|web_fetch|skill|get_goal|cordis_inspect_\w+)$/, "look"],
	[/^(edit|write|str_replace_editor|apply_patch)$/, "edit"],
	[/^(todo_write|exit_plan_mode|create_goal)$/, "plan"],
	[/^(subagent\w*|workflow|ralph)$/, "delegate"],
	[/^(job_list|job_kill|list_agents|ask_user_question)$/, "wait"]
];
var PRECEDENCE = [
	"check",
	"wait",
	"run",
	"edit",
	"chore",
	"look",
	"status"
];
var STILL_RUNNING = /^started background job|^\[status: (running|stopping)|^\[still running after/im;
var digest$1 = (text) => hash("sha1", text).slice(0, 6);
function wordsOf({ line }) {
	const telling = line.split(" ").flatMap((word) => word.startsWith("-") ? [] : word.split(/[/\\:]/)).filter((word) => !/^(\.*|\d+|run)$/.test(word)).slice(0, 12);
	return [...TEST_RUNNER.test(line) ? ["test"] : [], ...telling].map(digest$1);
}
function outcomeOfCheck({ target = "", failed, tail = "" }, purpose, isSearched) {
	if (failed && !isSearched) return "failed";
	if (purpose === "run" && !mayHideFailure(target)) return "worked";
	const reading = readOutput(tail);
	if (reading === "failed" || reading === "suspect" && mayHideFailure(target)) return "failed";
	return failed ? "neither" : "worked";
}
function meaningOfScript(call) {
	const { target = "", failed, tail = "" } = call;
	if (!failed && (STILL_RUNNING.test(tail) || /[^&]&$/.test(target.trimEnd()))) return waiting;
	const commands = commandsOf(target);
	const purpose = PRECEDENCE.find((each) => commands.some((command) => command.purpose === each));
	const attempts = commands.filter((command) => command.purpose === purpose).map(wordsOf);
	const isSearched = SEARCH.test(commands.at(-1)?.line ?? "");
	if (purpose === "check" || purpose === "run") return {
		purpose,
		attempts,
		outcome: outcomeOfCheck(call, purpose, isSearched)
	};
	if (failed && isSearched) return {
		purpose: purpose ?? "look",
		attempts: [],
		outcome: "neither"
	};
	return plainMeaning(call, purpose ?? "chore");
}
var waiting = {
	purpose: "wait",
	outcome: "neither",
	attempts: []
};
function plainMeaning({ tool, target, failed }, purpose) {
	if (purpose === "wait") return waiting;
	if (purpose === "look" || purpose === "status") return {
		purpose,
		outcome: failed ? "neither" : "worked",
		attempts: []
	};
	const attempts = target ? [[digest$1(purpose === "edit" ? target : `${tool} ${target}`)]] : [];
	return {
		purpose,
		outcome: failed ? "failed" : "worked",
		attempts
	};
}
function meaningOfJob(call) {
	const { target, failed, tail = "" } = call;
	if (!(failed || /^\[status: completed/m.test(tail) || ["failed", "passed"].includes(readOutput(tail)))) return waiting;
	const meaning = meaningOfScript({
		...call,
		target: target || "job"
	});
	return failed && meaning.purpose === "wait" ? plainMeaning(call, "run") : meaning;
}
function meaningOf(call) {
	const tool = call.tool.toLowerCase();
	if (tool === "job_output") return meaningOfJob(call);
	if (SHELL.test(tool)) return meaningOfScript(call);
	return plainMeaning(call, TOOLS.find(([names]) => names.test(tool))?.[1] ?? "run");
}
function signatureOf({ tool, target, tail }, { purpose }) {
	if (!target || purpose === "edit" || purpose === "wait" || tool === "job_output") return null;
	return digest$1([
		tool,
		target,
		tail?.replace(/[\d.]+ ?m?s\b/g, "")
	].join("\n"));
}
function actionOf(call) {
	const meaning = meaningOf(call);
	const isOutputKnown = call.tail !== void 0 || call.failed || SHELL.test(call.tool);
	return {
		step: call.step,
		...meaning,
		signature: signatureOf(call, meaning),
		isOutputKnown
	};
}
var sizeSchema = object({
	files: array(string()),
	steps: array(number()),
	looks: number()
});
var noSize = {
	files: [],
	steps: [],
	looks: 0
};
var LIMITS = {
	files: 3,
	looks: 6,
	steps: 12
};
var including = (list, items, limit) => [...new Set([...list, ...items])].slice(0, limit);
function noteSize({ files, steps, looks }, { step, purpose, outcome, attempts }) {
	const isInvestigating = purpose === "delegate" || purpose === "look" && outcome === "worked";
	return {
		files: including(files, purpose === "edit" && outcome === "worked" ? attempts.flat() : [], LIMITS.files),
		steps: including(steps, purpose === "wait" ? [] : [step], LIMITS.steps),
		looks: isInvestigating ? looks + 1 : looks
	};
}
function growthBy({ files, steps, looks }, action) {
	if (action.purpose === "plan") return {
		reason: "plan",
		count: 1
	};
	if (files.length >= LIMITS.files) return {
		reason: "edits",
		count: files.length
	};
	if (looks >= LIMITS.looks) return {
		reason: "investigation",
		count: looks
	};
	return steps.length >= LIMITS.steps ? {
		reason: "long",
		count: action.step
	} : null;
}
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
		scoreHigh: 3,
		scoreMax: 6,
		lengthTiers: [
			160,
			500,
			1200
		],
		judgeMaxChars: 4e3,
		hardKeywords: [],
		broadKeywords: []
	},
	maxKeywords: [],
	offKeywords: [],
	continuationKeywords: [],
	politenessPrefixes: [],
	longThreshold: null,
	shortThreshold: null,
	defaultEffort: null,
	judgeUrl: "",
	judgeTimeoutMs: 5e3,
	secondOpinion: "off",
	rules: [],
	escalateOnGrowth: true,
	escalateOnError: true,
	escalateAfter: 3,
	escalateTo: "next",
	switching: "balanced",
	freeSwitchTokens: 36e3,
	costAware: false,
	peakCap: "high",
	periodOverride: null,
	subagents: "auto",
	subagentTools: [],
	notify: false,
	log: false,
	language: "auto"
};
var fromOne = pipe(number(), integer(), minValue(1));
var text = pipe(nullish(string()), transform$1((value) => value ?? void 0));
var inputSchema = object({
	tier: tierSchema,
	calls: array(object({
		step: pipe(number(), integer(), minValue(0)),
		tool: string(),
		target: optional(text),
		failed: boolean(),
		tail: optional(text)
	})),
	options: nullish(object({
		escalateOnGrowth: nullish(boolean(), defaults.escalateOnGrowth),
		escalateOnError: nullish(boolean(), defaults.escalateOnError),
		escalateAfter: nullish(pipe(fromOne, maxValue(100)), defaults.escalateAfter),
		escalateTo: nullish(picklist(["next", "max"]), defaults.escalateTo)
	}), {})
});
function parseInput(input) {
	const { success, output, issues } = safeParse(inputSchema, input, { abortEarly: true });
	if (!success) throw new TypeError(`followWork: ${getDotPath(issues[0])}: ${issues[0].message}`);
	return output;
}
var troubleSchema = object({
	inARow: number(),
	open: array(array(array(string()))),
	recent: array(object({
		signature: string(),
		times: number(),
		step: number()
	}))
});
var noTrouble = {
	inARow: 0,
	open: [],
	recent: []
};
var MIN_REPEATS = 3;
var covers = (wide, narrow) => wide.every((word) => narrow.includes(word));
var isSameCheck = (a, b) => covers(a, b) || covers(b, a);
function openAfter({ open }, { outcome, attempts }) {
	if (outcome === "neither" || attempts.length === 0) return open;
	if (outcome === "failed") return [...open, attempts].slice(-200);
	return open.map((failed) => failed.filter((attempt) => !attempts.some((passed) => covers(passed, attempt)))).filter((failed) => failed.length > 0);
}
function recentAfter({ recent }, { signature, step }) {
	if (signature === null) return [];
	if (!recent.some((call) => call.signature === signature)) return [...recent.map((call) => ({
		...call,
		times: 1
	})), {
		signature,
		times: 1,
		step
	}].slice(-4);
	return recent.map((call) => call.signature === signature && call.step !== step ? {
		signature,
		times: call.times + 1,
		step
	} : call);
}
var noteTrouble = (trouble, action) => ({
	inARow: {
		failed: trouble.inARow + 1,
		worked: 0,
		neither: trouble.inARow
	}[action.outcome],
	open: openAfter(trouble, action),
	recent: recentAfter(trouble, action)
});
function failuresOf({ open }, attempt) {
	return open.filter((failed) => failed.some((other) => isSameCheck(attempt, other))).length;
}
function stuckBy(trouble, action, limit) {
	if (action.outcome === "failed") {
		const count = Math.max(0, ...action.attempts.map((attempt) => failuresOf(trouble, attempt)));
		if (count >= limit && action.purpose === "check") return {
			reason: "failing-check",
			count
		};
		if (trouble.inARow >= limit) return {
			reason: "failing-calls",
			count: trouble.inARow
		};
		if (count >= limit) return {
			reason: "repeating",
			count
		};
	}
	const times = trouble.recent.find(({ signature }) => signature === action.signature)?.times ?? 0;
	return times > Math.max(limit, MIN_REPEATS) * (action.isOutputKnown ? 1 : 2) ? {
		reason: "repeating",
		count: times
	} : null;
}
var workSchema = object({
	size: sizeSchema,
	trouble: troubleSchema,
	request: nullable(object({
		step: number(),
		tier: tierSchema,
		wasStuck: boolean()
	}))
});
var emptyWork = {
	size: noSize,
	trouble: noTrouble,
	request: null
};
function noteCall(before, call, tier, options) {
	const action = actionOf(call);
	const request = before.request?.step === call.step ? before.request : {
		step: call.step,
		tier,
		wasStuck: false
	};
	if (request.wasStuck) return {
		work: before,
		rise: null
	};
	const work = {
		size: noteSize(before.size, action),
		trouble: noteTrouble(before.trouble, action),
		request
	};
	const stuck = options.escalateOnError && stuckBy(work.trouble, action, options.escalateAfter);
	if (stuck) {
		const to = options.escalateTo === "max" ? "max" : tierUp(request.tier);
		const rise = isAbove(to, tier) ? {
			kind: "escalation",
			tier: to,
			...stuck
		} : null;
		return {
			work: {
				...work,
				trouble: noTrouble,
				request: {
					...request,
					wasStuck: true
				}
			},
			rise
		};
	}
	const growth = options.escalateOnGrowth && tier === "low" && growthBy(work.size, action);
	return {
		work,
		rise: growth ? {
			kind: "growth",
			tier: "high",
			...growth
		} : null
	};
}
function followWork(tier, calls, options) {
	const input = parseInput({
		tier,
		calls,
		options
	});
	let [work, current] = [emptyWork, input.tier];
	return input.calls.flatMap((call) => {
		const { work: next, rise } = noteCall(work, call, current, input.options);
		work = next;
		current = rise?.tier ?? current;
		return rise ? [{
			step: call.step,
			tier: rise.tier,
			reason: rise.reason
		}] : [];
	});
}
var points = pipe(number(), finite());
var length = pipe(number(), minValue(0));
var words$1 = optional(array(string()), () => []);
var tierOrOff = pipe(picklist([...tiers, "off"]), transform$1((tier) => tier === "off" ? "low" : tier));
var optionsSchema = object({
	scoreHigh: optional(points, defaults.judge.scoreHigh),
	scoreMax: optional(points, defaults.judge.scoreMax),
	lengthTiers: optional(array(length), () => [...defaults.judge.lengthTiers]),
	judgeMaxChars: optional(pipe(number(), integer(), minValue(1)), defaults.judge.judgeMaxChars),
	hardKeywords: words$1,
	broadKeywords: words$1,
	maxKeywords: words$1,
	offKeywords: words$1,
	continuationKeywords: words$1,
	politenessPrefixes: words$1,
	longThreshold: nullish(length, null),
	shortThreshold: nullish(length, null),
	defaultEffort: nullish(tierOrOff, null)
});
var defaultOptions = parse(optionsSchema, {});
var judgeOptions = (settings) => ({
	...settings,
	...settings.judge
});
var gap = "\n…\n";
var splitsPair = (text, index) => (text.codePointAt(index - 1) ?? 0) > 65535;
function clip(text, maxChars) {
	if (text.length <= maxChars) return text;
	const joint = maxChars > 12 ? gap : "";
	const room = Math.max(0, Math.floor(maxChars) - joint.length);
	const headEnd = Math.ceil(room / 2);
	const tailStart = text.length - (room - headEnd);
	return text.slice(0, splitsPair(text, headEnd) ? headEnd - 1 : headEnd) + joint + text.slice(splitsPair(text, tailStart) ? tailStart + 1 : tailStart);
}
var pasted_lines_default = {
	logLine: [
		"[[(]?\\d{2,4}[-/]\\d\\d[-/]\\d{2,4}[ t]\\d\\d:|(?:[a-z]{3} {1,2}\\d\\d? |[iwe]\\d{4} |\\[)?\\d\\d:\\d\\d:\\d\\d",
		".{0,32}?(?:\\[(?:info|warn|warning|error|debug|trace|fatal) ?\\]|\\d (?:info|warn|error|debug|trace|fatal) )",
		"(?:info|warn|warning|debug|trace|fatal|panic|caused by|hint|remote)(?:\\[\\w{1,12}\\])?: ",
		"(?:info|warn|warning|error|debug|trace|fatal) {1,4}(?:\\[|[\\w.]{1,40}=)|(?:time|ts|level|lvl)=|\\d[\\d.]{6,14} - ",
		"at [\\w$.<>/]{1,200}(?: ?\\(|:\\d)|file .{1,200}, line \\d|traceback \\(|#\\d{1,3} {1,4}0x|goroutine \\d|npm (?:err|warn)",
		"[$❯] |ps [a-z]:\\\\|[\\w.-]{1,32}@[\\w.-]{1,32}[: ].{0,80}[$#%] |@@ |diff --git|[+-]{3} [ab]/|[|│┃├└┌]",
		"[\\w./\\\\-]{1,120}:\\d{1,6}:\\d{1,4}"
	],
	codeLine: [
		"(?:const|let|var) [\\w{[].{0,60}=|(?:def|func|fn|function|class) [\\w.]{1,60} ?[(:{]|select .{1,200} from ",
		"import .{1,80} from |from [\\w.]{1,60} import |import [\\w.]{1,60};?$|#include|//|/\\*|</?[a-z][\\w-]{0,20}[ >]",
		"[\\w.[\\]]{1,60} [:+]?= |(?!(?:[a-z']{1,20},? ){3}|.{0,5}[\\u4e00-\\u9fff]).*(?:[{}]|[)\\]];|[}\\]],|\\):)$"
	]
};
var standIn = {
	block: "",
	code: "",
	quote: "",
	url: ""
};
var anyOf = (...patterns) => patterns.map(({ source }) => source).join("|");
var fence = anyOf(/````[^]*?(?:````|(?![^]))/, /```[^]*?(?:```|(?![^]))/, /^~~~[^]*?(?:^~~~|(?![^]))/);
var longQuotation = anyOf(/^"[^"]*"/, /“[^“”]*”/, /「[^「」]*」/, /『[^『』]*』/);
var inlineCode = anyOf(/``[^`\n]+(?:`[^`\n]+){0,8}``/, /`[^`\n]+`/);
var quotation = anyOf(/(?<!\d)"[^"\n]*"|《[^《》\n]*》|‘[^‘\n]{1,200}?'(?![a-z])|^ {0,3}>.*/, /(?<![a-z\d])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z\d])/);
var url = /(?:(?<![a-z])[a-z]{2,12}:\/\/|www\.)[!#-'*-;=?-Z\\^_a-z|~]*/.source;
var borrowed = new RegExp(`(${fence})|(${inlineCode})|(${quotation}|${longQuotation})|${url}`, "gm");
var pastedLine = new RegExp(`^(?:${[...pasted_lines_default.logLine, ...pasted_lines_default.codeLine].join("|")})`);
var setting = / {0,16}(?:- |export )?(?:[\w.-]{1,60}(?: ?= ?|: )\S{0,200}(?: +#.*)?|[\w.-]{1,60}:|\[[\w.]{1,60}\])$/;
var configLines = new RegExp(`^${setting.source}(?:(?:\n#.*){0,8}\n${setting.source})+`, "gm");
var errorMessage = /(?:error|exception)(?:\[\w{1,8}\]| [a-z]{1,3}\d{3,5})?: [ -~]*/g;
var LONGEST_PHRASE = 60;
function separate(folded) {
	let pasted = "";
	const take = (text) => {
		pasted += `${text}\n`;
		return standIn.block.padEnd(text.length);
	};
	const takeBorrowed = (text, block, code, quote) => {
		if (block || quote && text.length > LONGEST_PHRASE) return take(text);
		return (code ? standIn.code : quote ? standIn.quote : standIn.url).padEnd(text.length);
	};
	return {
		own: folded.replace(borrowed, takeBorrowed).replace(/.{2,}/g, (line, at) => pastedLine.test(line.trim()) ? take(folded.slice(at, at + line.length)) : line).replace(configLines, take).replace(errorMessage, take),
		pasted
	};
}
var requestTag = /^(?:user.?)?(?:task|request|query|question|prompt|goal|requirement|spec|issue|message|input)s?$/;
var tag = /(?<!`)<\/?([\w\u4e00-\u9fff-]{1,40})(?: [^<>]{0,200})?>/g;
function withoutContext(text, folded, keepsAll = false) {
	const closed = new Set(folded.match(/<\/[^<> ]{1,40}>/g));
	let [kept, at] = ["", 0];
	for (const { 0: whole, 1: name = "", index } of folded.matchAll(tag)) {
		if (index < at || !closed.has(`</${name}>`)) continue;
		const end = keepsAll || whole[1] === "/" || requestTag.test(name) ? index : folded.indexOf(`</${name}>`, index);
		if (end < 0) closed.delete(`</${name}>`);
		kept += text.slice(at, index);
		at = Math.max(end, index + whole.length);
	}
	return (kept + text.slice(at)).trim() || (keepsAll ? text : withoutContext(text, folded, true));
}
var piece = new RegExp([
	/(?<=[ /@])[\u4e00-\u9fff][\u4e00-\u9fff\w/-]{0,30}\.[a-z]{1,4}(?![a-z])/.source,
	/@?[a-z\d_](?:[a-z\d_]|['./\\@:-](?=\.{0,2}[a-z\d_]))*/.source,
	/[\u00c0-\u02af\u0370-\u1fff\uac00-\ud7af]+|[\ud800-\udbff][\udc00-\udfff]/.source,
	/(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])(?![\u4e00-\u9fff]{1,30}\.[a-z])/.source,
	/(?!: ?off\b|\ufe0f)[^ \t"-'*+/<->@[-`{-~“”‘·•\u2002-\u200d\u202f\ufeff-]/.source
].join("|"), "g");
var CLAUSE_BREAKS = new Set(",.;:!?() \n。、…—【】");
var uninflected = /(?:ss|us|is|thing|ays|[hw]ats|eres|lets)$|^(?:does|note|here|none|string|bring|during|missing)$/;
function stem(word) {
	if (word.length < 4 || uninflected.test(word)) return word;
	if (word.length > 4 && word.endsWith("ies")) return `${word.slice(0, -3)}y`;
	const singular = word.replace(/s$/, "");
	const root = singular.length > 5 ? singular.replace(/(?:(?<=([^lsfd]))\1)?ing$/, "") : singular;
	return root.length > 3 && !uninflected.test(root) ? root.replace(/e$/, "") : root;
}
var isHan = (text) => text >= "㐀" && text < "ꀀ";
function normalise(word) {
	if (/^[a-z']+$/.test(word)) return stem(word.replaceAll("'", ""));
	if (/^v?\d[\d.:/-]*[a-z]{0,3}$/.test(word)) return "#";
	if (/\.(?:mdx?|txt|rst|docx?|pdf)$/.test(word)) return "&";
	if (/[./\\@]/.test(word)) return "@";
	return /[_:]|\w{13}/.test(word) ? "$" : word;
}
function tokenize(own) {
	const tokens = [];
	let clause = 0;
	for (const { 0: word, index } of own.matchAll(piece)) {
		let start = index;
		if (CLAUSE_BREAKS.has(word)) clause++;
		else if (word.length === 1 && word > "9") tokens.push({
			text: word,
			start,
			end: start + 1,
			clause,
			isTied: false
		});
		else for (const part of /^[a-z][a-z\d]*-[a-z\d-]+$/.test(word) ? word.split("-") : [word]) {
			tokens.push({
				text: normalise(part),
				start,
				end: start + part.length,
				clause,
				isTied: start > index
			});
			start += part.length + 1;
		}
	}
	return tokens;
}
var endsOf = (all, atEachEnd) => all.length > 2 * atEachEnd ? [...all.slice(0, atEachEnd), ...all.slice(-atEachEnd)] : all;
var acts_default = {
	routine: {
		"reason": "routine",
		"en": [
			"git (status|log|diff|add|commit|push|pull|fetch|stash|checkout|switch|branch|tag|show|init|clone|reset|blame)",
			"(npm|pnpm|yarn|bun|pip|cargo|brew|apt|uv|poetry|go|mvn|gradle) (install|run|test|build|i|add|ci|start|sync|fmt|update|dev)",
			"docker (ps|logs|build|compose|restart|images|run), kubectl (get|logs|describe|apply)",
			"(open|create|make|raise|file|submit|draft|cut) (a|an|the|a new|a draft|new|) (pr|pull request|mr|issue|ticket|branch|tag|release|commit|folder|directory|worktree)",
			"commit message, dev server, pwd, whoami"
		],
		"zh": [
			"提交, 推送, 推(上去|一下|到|吧|下), 拉(取|一下|下|最新|代码), 合(并|入|进|到|一下), 切(到|回|换到|分支|个分支)",
			"(建|开|拉|新建|创建)(个|一个|)(新|)(分支|pr|issue|文件夹|目录|mr), 提(个|一个|)(pr|mr|issue)",
			"打(个|一个|)(tag|包|标签), 暂存, 克隆, 回滚, 撤销, 撤回, 还原, 回退, 运行",
			"跑(一下|下|一遍|一次|起来|个|跑|测试|一把|吧|遍), (再|重|重新)跑, 执行(一下|下), 启动, 重启",
			"重新(启动|运行|安装|编译|构建|打包|部署|加载|生成|提交|执行|拉|导出|发), 起(一下|个|一个|服务|来看), 停掉",
			"停止, 关掉, 关闭, 杀掉, 杀了, 安装, 装(一下|下|个|上|一个|依赖), 卸载, 重装, 编译, 构建一下, 部署(一下|到|下)",
			"发布, 发版, 发(一下|给|到|我), 保存, 存(成|到|为|一下|一份), 另存, 复制, 拷(贝|到|一份), 备份(一下|一份|下)",
			"解压, 压缩(成|一下), 下载, 上传, 清(一下|下|空|掉|除|理一下|缓存), 导(出|)(成|为|一份|一下), 刷新一下",
			"更新(一下|下|)依赖, 跑一跑, 开跑, 出(个|一个|一版)(包|apk), 关了, 撤掉, 推一下, 存一(份|个|下), 打(个|)包",
			"截(个|一张|张|)图, 发(吧|条|个|上去), 提(吧|了), 传(吧|到|上去), 导(成|个), 停(了|掉), 干掉, 撤了",
			"(建|新建|创建|加)(个|一个|)空(的|白|), 装(一遍|遍), 重新装, (再|重|重新)发(一遍|一次|一下|下), 重连",
			"重新连(接|)(一下|下|)"
		],
		"opening": [
			"run, rerun, re run, execute, commit, push, pull, fetch, stash, stage, unstage, amend, squash, checkout",
			"check out, merge, tag, clone, cherry pick, install, reinstall, uninstall, restart, reboot, relaunch, launch",
			"kill",
			"(start|stop|build|rebuild|serve|spin up|bring up|fire up|shut down) (the|a|my|) (server|app|service|container|project|dev|docker|database|db|backend|frontend|image|site|watcher)",
			"rebuild, compile, lint, typecheck, deploy, redeploy, publish, release, bump, pin, revert, undo, roll back",
			"rollback, discard, switch (to|back|branch), save, copy, zip, unzip, download, upload, close, reopen, clear",
			"compact, init, exit, quit, ls, cd, cat, mkdir, rm, cp, mv, chmod, curl, ssh, df, du, ps, pytest",
			"make (test|build|clean), send, post, archive, assign, regenerate, back up, reload, sync",
			"try (it|now|that|this) (again|now|on|out|), kick off (a|the) (run|build|job), take a screenshot, screenshot",
			"make a (copy|backup), mark (it|that|the|this) as, sign off, force push, export (that|it|this|them)",
			"throw (it|that|those|them) away, fmt, gofmt, clippy, prettier, eslint, rubocop, tsc, flash, unstash, pop, ship",
			"re deploy, re install, git, gh, npm, npx, pnpm, yarn, pip, cargo, docker, kubectl",
			"terraform (plan|fmt|init|validate), handoff, log (in|out), ship it, send it",
			"(complete|finish|abort) the (merge|rebase), (start|fire|spin|bring) it up",
			"(update|sync) (from|with) (main|master|upstream), resolve (the|those|all) (threads|conversations)",
			"try again with, (create|make|add) (a|an) (empty|blank|new empty) (file|folder|directory)"
		]
	},
	lookUp: {
		"reason": "look-up",
		"en": [
			"show me, tell me (the|which|where|what|when|if|whether), remind me",
			"give me the (list|link|path|command|url|name|number), (whats|what is) in, link to, where were we, where are we",
			"(can|do) you see (which|what|where)"
		],
		"zh": [
			"列(出|一下|下|个|出来), 打印, 打开, 显示(一下|下|当前), 查看",
			"看(一下|下|看|一眼|眼)(当前|现在|日志|状态|版本|目录|有哪些|有多少|有几|内容|文件|配置|最近|今天|进度|@|&)",
			"给我看, 贴(一下|下|出来|给我), 读(一下|下), 搜(一下|下|搜), 找(一下|下|找), 数(一下|下|数), 统计(一下|下)",
			"告诉我, 输出(一下|当前), 算(一下|下), 查(一下|下)(版本|天气|端口|状态|日志)",
			"(指令|命令|地址|链接|网址)(给我|发我), 给我(个|一个|)(命令|指令|sql|例子|链接), 拉一下, 给一下, 列给我, 列个",
			"做到哪, 说到哪, 跑到哪, 再看(一|)(次|下|遍|眼)"
		],
		"opening": [
			"show, list, print, display the, open, read, find (the file|where|all|the line|files|me), locate, grep, search",
			"look up, count, view, echo, paste, tail, head, (check|see) (the|) (status|version|logs|size|date|time), status",
			"recap, give me (the|a) (list|link|path|command|url|message|summary|diff|count), see (which|what|if|where)",
			"check (again|which|what|if its|whether its), (grep|search) for"
		]
	},
	fact: {
		"reason": "fact",
		"en": [
			"(whats|what is|what are|what was|what were|what does|what did|what do)",
			"what (version|port|time|file|day|branch|command|line|year|language)",
			"(wheres|where is|where are|where do|where does|where did|where can|where was)",
			"which (file|version|port|branch|one is|line|command|folder|directory|function|package|model|flag)",
			"how (many|much|long|big|old|large), who (is|was|wrote|made|owns), when (was|is|did|does), stand for",
			"meaning of, definition of, syntax (for|of), (command|shortcut|flag) (for|to), difference between",
			"quick question, capital of, whats left, what is left, which (one|key|of|is|are|was|did)",
			"which … (version|port|branch), what (year|colour|color|country|city|planet|element|currency|animal)",
			"which (country|city|planet|element|year|ocean|river|language)",
			"who (invented|discovered|painted|created|founded|won|directed), how (tall|far|high|deep|fast|heavy|hot)",
			"(boiling|melting|freezing) point, population of"
		],
		"zh": [
			"是(什么|啥|多少|几|哪|谁|干嘛|干什么|做什么|干啥), 什么是, 啥是",
			"(什么|啥)(意思|含义|作用|用|区别|时候|版本|命令|格式|名字|单位), 在(哪|什么地方|什么位置)",
			"哪(里|儿|个文件|一行|年|个目录|个版本|个分支|个函数|天), 多少, 多(大|久|长), 几(个|点|号|行|条|次|天|种|位)",
			"叫(什么|啥), 全称, 缩写, 等于, 的(区别|命令|快捷键|语法|意思|含义), 怎么(读|拼|念|说), 默认(值|是)",
			"(星期|周)几, 指的是, 用的(什么|啥|哪), 几(秒|笔|张|分钟|版|年|岁), 来着, 存在哪, 有多, 有哪些",
			"有(啥|什么)(区别|不一样|不同|用), 哪(次|边|个命令|个库|几个), 首都, 谁(发明|发现|写|画|创)(的|了|)",
			"哪(个国家|一年|国|座|条|位), 多(高|远|深|重), (沸|熔)点"
		],
		"opening": ["define"]
	},
	howTo: {
		"reason": "fact",
		"en": ["how to, how (do|can|would) (i|you|we)"],
		"zh": ["怎么(写|装|用|看|查|开|关|删|退出|设置|配|启动|运行|跑|安装|打开|切|改|导出|进|起|加|转|取|输入|调用)", "如何(查看|安装|使用|启动|运行|设置|退出|删除|打开), 咋(写|装|用|看|开|关|弄)"]
	},
	yesNo: {
		"reason": "quick-question",
		"zh": ["吗, 是不是, 有没有, 对吧, 是吧, 了没, 是否, 对不对"],
		"opening": [
			"is (it|that|this|there|the), are (we|there|they|these|those|the), did (you|it|we|the|that)",
			"(do|have) (we|i|you), does (it|this|that|the), has (it|the), was (it|that|the), can i, any",
			"(do|will) (we|i) (need|have) to"
		]
	},
	edit: {
		"reason": "small-edit",
		"en": [
			"instead of, should (be|say|read), get rid of, a (bit|little|tad|touch) (more|less|), slightly, bigger, smaller",
			"larger, wider, narrower, taller, shorter, darker, lighter, brighter, thicker, thinner",
			"too (big|small|wide|narrow|dark|bright|long|large|loud|tall), can (go|be removed|be deleted)",
			"(we|i) dont need (the|that|this), (id|i would) rather, i prefer, i meant, the other way (round|around)",
			"(just|only) (needs|has) to be, # (lower|higher|left|right), (set|changed|bumped) to #"
		],
		"zh": [
			"改(成|为|到|回|叫|名|个名|一下|下|个|掉|小|大|短|用), 换(成|为|个|回|一个|掉|一下), 替换, 重命名, 命名为",
			"设(为|成|置为|置成|到), 调(成|到|为|大|小|高|低|亮|暗|整为|一下|快|慢|宽), 删(掉|了|除|去), 去掉, 移除, 拿掉",
			"去了, 不要了, 隐藏, 藏起来, 注释掉, 挪, 移(到|动到), 放(到|在|最|左|右|大|上面|下面), 缩小, 加(粗|大|宽|长)",
			"居中, (左|右)对齐, 靠(左|右)",
			"(大|小|宽|窄|高|矮|深|浅|亮|暗|粗|细|长|短|快|慢|多|少|淡|圆)(一点|点|一些|些|一号)",
			"太(大|小|宽|窄|深|浅|亮|暗|粗|细|长|挤|淡), 稍微, 对调, 互换, 启用, 禁用, 开启, 保留, 统一(成|用|叫)",
			"标(成|红|黄|记为), 上调, 下调, 调整一下, 弄(大|小|成), 放大, 默认, 只留, 带上, 反过来, 改#, 换#, 设#, 降到#",
			"就行, →, (再|)往(上|下|左|右)(一点|点|挪|移|调), 加一(行|列|句|条)",
			"(高|矮|大|小|快|慢|亮|暗|短|长|左|右|减|加)(一丢丢|一半|一倍|半|倍|%号), 填(进|上|到|成|入), 划掉",
			"换(个|下|一下)(位置|顺序), 往(上|下|左|右)"
		],
		"opening": [
			"rename, change, set, replace, swap, remove, delete, drop, move, put, hide, unhide, use, call it, name it",
			"make (it|them|that|this), increase, decrease, raise, lower, shrink, enlarge, widen, center, centre, align",
			"enable, disable, turn (on|off|it), toggle, comment out, uncomment, ignore, keep, leave, tweak, adjust, update",
			"capitalize, capitalise, indent, trim, strip, append, prepend, insert, bold, round, default to, mark, flip",
			"reorder, inline, omit, exclude, make the, combine, increment, nudge, lose, cut, take (it|that|those|them) out",
			"restore, bring (it|that) back, right align, left align, sort (by|it by|them by), log, link, name, tone … down"
		]
	},
	detail: {
		"reason": "detail",
		"en": [
			"typo, spelling, misspelled, wording, colour, color, font, padding, margin, spacing, border, radius, shadow",
			"opacity, background, divider, icon, logo, favicon, emoji, title, heading, label, caption, placeholder, tooltip",
			"footer, copyright, text, sentence, word, line, blank line, newline, whitespace, comma, semicolon, period, port",
			"version (number|), variable, constant, name, import, unused, comment, docstring",
			"(log|print|debug) (line|statement), gitignore, license, licence, badge, link, width, height, size, px",
			"uppercase, lowercase, italic, red, blue, green, grey, gray, black, white, yellow, orange, purple, pink",
			"one liner, one line, trivial, tiny, minor, nit, little, small, pixel, alias, message, prefix, suffix, digits",
			"decimal, year, date, threshold, interval, limit, gap, quotes, folder name"
		],
		"zh": [
			"错别字, 错字, 拼写, 笔误, 措辞, 文案, 文字, 颜色, (红|蓝|绿|灰|黑|白|黄|橙|紫|粉|底|深|浅)色, 字(体|号), 间距",
			"边距, 行距, 分(割|隔)线, 边框, 圆角, 阴影, 透明度, 背景, 图标, 标题, 标签, 占位符, 提示语, 页脚, 页码, 版权",
			"(这|那|一)(句|行|个词|个字), 第(#|一|二|三)(行|句|段|列|页), 空行, 空格, 换行, 缩进, 逗号, 句号, 分号, 标点",
			"引号, 端口, 版本号, 变量(名|), 常量, 名字, 名称, 文件名, 函数名, 注释, (一|个|行|条)日志, 链接, 宽度, 高度",
			"大小, 尺寸, 像素, (大|小)写, 斜体, 小数, 日期, 年份, 表头, 列名, 默认值, 阈值, 没用(到|)的, 多余的, 小改, 微调",
			"序号, 单位, 邮箱, 电话, 称呼, 落款, 编号, 千分位, 符号, 图例, 水印, 上限, 重命名"
		],
		"opening": ["rename"]
	},
	transform: {
		"about": "Work on a given text, which often follows in the message.",
		"reason": "text-work",
		"en": [
			"(in|into|to) (english|chinese|french|german|spanish|japanese|plain english)",
			"(as|into|to|in) (a|) (table|json|yaml|csv|markdown|bullets|bullet points|list|latex)",
			"fix the (grammar|spelling|typo|punctuation|indentation|formatting)",
			"how many (lines|words|characters|rows|times does), word count",
			"add (some|a|) (doc|inline|) (comments|docstrings|jsdoc), (as|into|to) a (numbered|bulleted|bullet) list"
		],
		"zh": [
			"翻译, 翻(成|一下|下), 译(成|为), 英文(版|怎么), 用(中|英)文, 格式化, 排(一下|下|个)(版|序), 排版, 润色, 改写",
			"缩(写成|成|短|到), 精简, 总结, 概括, 摘要一下, 转(成|为|换成|换为), 整理成",
			"(加|补|写)(上|点|个|一下|下|些|)(中文|英文|)注释, 校对, (改|查|检查|看看有没有)(一下|下|)(错别字|语法|拼写)",
			"语气, 口语化, (正式|客气|委婉|随意|简洁)(一点|点|些), 多少(行|字|个字), 几行, 字数, 提取出, 顺一下, 压成",
			"改(得|)(口语|正式|通顺|简洁), (做|列|排)成(表|清单|列表), 转(pdf|word|png|图片), 按…排(序|一下|下|列)",
			"(标|加|注)(上|)拼音"
		],
		"opening": [
			"translate, reformat, format, prettify, pretty print, reword, rephrase, proofread, spellcheck, shorten",
			"summarize, summarise, sum up, sort (this|these|the|them|it), alphabetize, alphabetise, dedupe, transcribe",
			"polish, tidy, condense, convert (this|these|it|that), turn (this|these|the|that) (into|to)",
			"turn (this|these|it|that) into (a|) (table|json|yaml|csv|markdown|bullets|bullet points|list|checklist)"
		]
	},
	note: {
		"reason": "note",
		"en": [
			"readme, changelog, release notes, todo list, (to|in|into) the (docs|doc|notes|todo|backlog), for later",
			"pr (description|title), a (note|reminder|reply)",
			"(add|leave|drop|write|put) a (short|quick|brief|little|) (note|comment|todo|line|reminder|message|entry|sentence)",
			"fyi, just so you know, for your … (information|reference), heads up",
			"(add|put|write|save) (it|that|this|those|them|these) (to|in|down)",
			"(create|make|open|file) (a|an|%) (task|ticket|issue|todo)"
		],
		"zh": [
			"记(一下|下|到|住|录一下|录到|录下|进|在|上), 写(进|到|入), 补(到|进|一句|充到), 加(到|进|一句|一行), 备注",
			"更新(一下|下|)(文档|日志|记录), 日报, 周报, 待办, 回(一句|复一下|个), 写(一|两|几)句",
			"(起|取|想)(个|几个)(名|标题), 整理(到|进), 追加到, 跟(他|她|他们)说, 记吧",
			"写(一段|个|条)(回复|消息|请假条|备注)"
		],
		"opening": ["note, jot, remember, record, mention, write (that|this|it) down, reply, respond"]
	},
	build: {
		"reason": "build",
		"en": [
			"implement, implementation, (i|we) (want|need|would like) (a|an|some), id like (a|an), support for, ability to",
			"(be|being) able to, a way to, new feature, (users|user|people|admins) (can|should)",
			"it would be (nice|good|great|cool), id like, i (want|need) (it|them|users|people) to, (needs|need) to be able",
			"(let|allow) (users|people|them|the user|admins|customers)"
		],
		"zh": [
			"实现, 实作, 开发, 搭(建|个|一个|一套|一下), (做|写|弄|搞|来|建|加|出|画|配|补)(一|)(个|份|套|版|篇|张)",
			"整一(个|份|套|版), (帮我|给我)整个, 新增, 增加, 添加, 加(上|入), 支持, 接(入|上|一下|个), 对接, 集成, 整合",
			"封装, 编写, 生成, 创建, 构建, 制作, 扩展, 引入, 适配, 兼容, 配置一下, 批量, 定时, 爬, 抓取, 训练",
			"做(成|一下|下), (能不能|可不可以|能否|可以)(让|加|做|把|按|自动|给), (我|)(想|希望)(要|让|做|加|弄|搞|能)",
			"要能, 让(用户|它|他们), 想(在|让|把|用), 自动(化|把|发|生成|同步|备份)"
		],
		"opening": [
			"add, build, create, write, develop, generate, integrate, wire, hook up, set up, setup, support, extend",
			"introduce, connect, automate, scaffold, configure, handle, ensure, allow, prevent, cache, parse, scrape, train",
			"plot, persist, expose, draft, impl, dockerize, containerize, give me a, put together, come up with",
			"turn (this|it) into, work on, make (a|an|me), execute (the|) (phase|plan)",
			"make … (work|configurable|optional|responsive|sortable|searchable|editable|collapsible|draggable|async|reusable|accessible|testable|resumable)",
			"draw up"
		]
	},
	construct: {
		"about": "Verbs that nobody uses for a small edit.",
		"reason": "build",
		"zh": ["搭建, 排查, 重构, 实现, 开发, 设计, 优化, 调试, 实作"],
		"opening": ["implement, develop, integrate, architect, design, debug, diagnose, investigate, troubleshoot, refactor", "optimize, optimise, migrate, audit, prove"]
	},
	feature: {
		"reason": "feature",
		"en": [
			"feature, endpoint, api, page, screen, component, form, dashboard, script, module, function, class, hook",
			"middleware, command, cli, plugin, integration, webhook, pipeline, workflow, job, queue, cron, parser, crawler",
			"bot, chart, report, query, schema, migration, login, auth, authentication, oauth, oauth2, sso, jwt, permission",
			"pagination, search, filter, sorting, export, upload, notification, validation, caching, retry, rate limit",
			"dark mode, i18n, drag and drop, undo, logic, state, session, fallback, checkout, payment, ci, dockerfile",
			"responsive, animation, error handling"
		],
		"zh": [
			"接口, 页面, 组件, 表单, 看板, 脚本, 模块, 函数, 中间件, 插件, 命令行, 流水线, 工作流, 流程, 队列, 爬虫, 机器人",
			"图表, 报表, 登录, 注册, 鉴权, 认证, 权限, 分页, 搜索, 筛选, 过滤, 排序, 导入, 导出, 通知, 提醒, 校验, 缓存",
			"重试, 限流, (暗黑|深色|夜间)模式, 国际化, 多语言, 拖拽, 逻辑, 状态, 支付, 订单, 购物车, 动画, 弹窗, 统计, 评论",
			"排行榜, 公式, 模型, 机制, 规则, 策略, 响应式, 表结构, 存档, 功能"
		]
	},
	tests: {
		"reason": "build",
		"en": ["(add|write|create|need|missing|more) (a|an|some|the|) (unit|integration|e2e|regression|explicit|new|) test", "tests for, test (coverage|cases|suite|plan), coverage, (unit|integration|e2e|property) test"],
		"zh": ["(写|补|加|补充|补上|增加|添加)(一下|下|个|点|些|一些|几个|上|)(单元|集成|回归|)(测试|单测|用例), 单元测试", "单测, 测试用例, 覆盖率, 集成测试, 压测"]
	},
	document: {
		"reason": "build",
		"en": [
			"documentation, tutorial, guide, essay, article, blog post, proposal, spec, specification, prd, rfc, adr",
			"runbook, postmortem, white paper, presentation, slides, slide deck, chapter, thesis, cover letter, lesson plan",
			"business plan, literature review"
		],
		"zh": ["教程, 指南, 手册, 论文, 文章, 报告, 方案书, 计划书, 需求文档, 设计文档, 技术文档, 接口文档, 综述, ppt, 教案", "讲稿, 演讲稿, 发言稿, 简历, 大纲, 提纲, 标书, 合同, 复盘, 策划, 剧本, 小说, 试卷, 问卷, 申请书, #字"]
	},
	fix: {
		"reason": "diagnose",
		"en": [
			"troubleshoot, diagnose, investigate, investigation, root cause, (figure|find|work) out, (look|dig) into",
			"track down, get to the bottom, whats (wrong|going on|happening|causing), what (happened|went wrong|causes)",
			"merge conflict, conflict, bugfix, the cause, reproduce, (to|im|am|been) debug, backport",
			"(find|spot|locate|hunt down) (the|a|any) (race|race condition|deadlock|leak|memory leak|bottleneck)",
			"(whats|what is) (draining|eating|hogging|blocking|killing|holding|slowing|leaking|breaking|making|keeping)"
		],
		"zh": [
			"修复, 修(一下|下|好|掉|正|一修|了|修), 解决, 排查, 调试, 定位, 诊断, 查(查|清|明|出|原因|一查)",
			"(找|查|分析)(一下|下|出|找|到|)(原因|问题), 原因, 根因, 根源, 处理(一下|下|掉)",
			"怎么(回事|办|解决|修|处理|搞的), 咋(回事|办|整), (什么|啥)(情况|问题|原因|毛病), 哪(里|儿)(有问题|错|不对|出)",
			"问题(出|)在哪, 冲突, 复现, 搞清楚, 弄清楚, (什么|啥|谁)(东西|)在(吃|耗|拖)"
		],
		"opening": ["fix, repair, resolve, solve, sort (this|it|that) out, deal with, take care of, tackle, trace, bisect, rebase", "debug, correct (the|this|it), address"]
	},
	why: {
		"reason": "diagnose",
		"en": ["why, how come, how (can|could|does|did) (this|that|it) (happen|be)"],
		"zh": ["为什么, 为啥, 为何, 怎么(会|就|还|又|没|不|这么|那么|都|是|变|老|总|一直|只|有|全|少|多|成)", "咋(就|还|又|没|不|这么|会), 凭什么"]
	},
	explain: {
		"reason": "examine",
		"en": [
			"explain, explanation, walk me through, help me understand, (want|trying|need) to understand",
			"how (does|do|is|are) (the|this|it|these|that|our), how (it|this|that) works",
			"what (would|will|) happens (if|when), what if, under the hood, implications, teach me, tell me about, overview",
			"describe"
		],
		"zh": [
			"解释, 讲(讲|一下|下|解|清楚), 说明(一下|下), 说说, 介绍, 原理",
			"(怎么|如何)(工作|实现|运作|做到|运行|算|串|走|处理)的, 梳理, 捋, 理(一下|清|一理), 解读, 看不懂, 没看懂",
			"不理解, 会不会, 会怎么样, 会怎样, 来龙去脉, 科普"
		]
	},
	review: {
		"reason": "examine",
		"en": [
			"code review, pr review, analysis, feedback, sanity check, double check, (take|have) a look, edge case",
			"regression, anything (wrong|missing|else), did (i|we|you) miss, review comments, pr comments",
			"missed (anything|something)"
		],
		"zh": [
			"审查, 审核一下, 评审, 审(一下|下|一遍), 检查, 核对, 核实, 验证, 分析, 评估, 调研, 研究, 评价, 点评, 把关",
			"挑(挑|)(毛病|刺|错), 过一遍, (帮我|你|帮忙)(看看|看下|看一下|瞅瞅|查一下|查下)",
			"有(没有|什么|啥|无)(问题|坑|风险|遗漏|隐患|毛病), 边界(情况|条件), 遗漏, 意见, 反馈, 预测, 估算, 拟合, 回归",
			"清洗, 求解, 计算, 估一下, 看(看|一下|下)有没有, 验证(一下|下), 压(一下|下), 测(一下|下|试一下)"
		],
		"opening": [
			"review, check, recheck, re check, verify, analyze, analyse, examine, inspect, evaluate, assess, critique",
			"research, explore, study, look (at|over|through|for), go (over|through), test, measure, benchmark, profile",
			"triage, sweep, scan, estimate, calculate, compute, validate"
		]
	},
	weigh: {
		"reason": "examine",
		"en": [
			"compare, comparison, versus, vs, pros and cons, trade off, tradeoff, what do you (think|suggest|recommend)",
			"(your|any) (thoughts|opinion|take|ideas|suggestions), do you think, should (we|i), would it (be|make)",
			"is it (worth|possible|better|safe|a good idea), alternative, recommend, suggest, discuss, brainstorm",
			"how (hard|difficult), i wonder, wondering, feasible, what about, how about, ideas for, overkill, worth it",
			"good idea, (what are|any|other|my|our) options, how should (i|we)",
			"(best|better|right|cleaner|simpler) (way|approach|option|practice|choice), what do you make of",
			"(which|what) (is|would be|one is) (the|) (better|best), which would you"
		],
		"zh": [
			"对比, 比较(一下|下), 比(一下|一比), 优(缺点|劣), 利弊, 权衡, 取舍, 选型",
			"哪(个|种|一个|一种)(更|比较|)(好|合适|适合|划算|靠谱), (选|用)哪(个|种), 怎么选, 你(觉得|认为|怎么看|建议)",
			"(有什么|有啥|给点|给些|给个)(建议|想法|思路|办法|好办法), 值(得|不值), 该不该, 有(没有|)必要, 讨论, 探讨",
			"头脑风暴, 可行性, 更好的, 有(没有|)办法, 推荐, 优先级, 有(啥|什么)影响, 划算, 靠不靠谱"
		]
	},
	design: {
		"reason": "design",
		"en": ["architecture, architectural, redesign, rearchitect, re architect, rethink, roadmap, system design, data model", "a (design|plan), (come up with|propose|need|want) a strategy, how should we (design|structure|architect)"],
		"zh": [
			"设计, 架构, 规划, (出|给|做|定|写|想|拿)(个|一个|一份|一套|套|份|出|我个|我一个)(方案|计划)",
			"(技术|整体|完整|迁移|改造|解决|实施)方案, 路线图, 建模, (怎么|如何)(保证|做到|设计|规划|拆|组织|避免|确保)",
			"体系, 怎么(划|分|布), 想个(办法|方案), 理(顺|清楚), 重新(划|理|想|弄), (怎么|如何)防"
		],
		"opening": ["design, architect, plan, propose, devise, spec out, map out, figure out how, model (the|a|our|this)"]
	},
	refactor: {
		"reason": "refactor",
		"en": ["refactor, refactored, restructure, rework, decouple, modularize, duplication, duplicated, technical debt", "tech debt, optimize, optimise, optimization, speed (it|this|) up, faster"],
		"zh": ["重构, 抽(出|成|取|离|象|到|一个), 拆(分|成|开|出|一下|掉), 解耦, 复用, 简化, 优化, 改进, 改善, 完善, 提速", "加速, 提(升|高), 降低, 整理(一下|下), 模块化, 组件化, 重复代码, 技术债, 屎山, 太乱, 美化"],
		"opening": ["extract, split, break (up|out|down), consolidate, unify, simplify, clean up, cleanup, reorganize, reorganise", "improve, abstract, generalize, deduplicate, reduce, factor, pull out, tune, harden"]
	},
	migrate: {
		"reason": "migration",
		"en": [
			"migrate, rewrite, re write, reimplement, overhaul, revamp, modernize, modernise, replatform, cut over, cutover",
			"(move|moving|get) (us|everything|it all|) (off|away from), (port|porting) (it|this|the|our|everything)",
			"rip out, legacy, monolith"
		],
		"zh": [
			"迁(移|到|过去|走|出), 重写, 重新(设计|实现|写|规划|架构|做), 改造, 移植, 搬(到|迁|过去), 升(级|到), 推倒, 大改",
			"换(框架|引擎|数据库|技术栈), (整体|全部|整个|全都|全)(换|改|切|搬|转), 老(系统|项目|代码), 旧系统, 遗留, 祖传",
			"单体, 分库, 分表, 上云, 并成, 推倒重来, 私有化"
		],
		"opening": ["upgrade, convert (the|our|all|everything), switch (from|the|our|us)"]
	},
	destroy: {
		"en": [
			"drop, truncate, wipe, purge, delete, erase, destroy, nuke, overwrite, force push, push force, reset hard",
			"rm rf, rewrite (the|git|) history, revoke, rotate, decommission, tear down, terminate, remove, alter, backfill",
			"flush, flushall, prune, clear (out|), shut down, (run|apply) (the|this|) migration, reformat the, restore, rm",
			"kill, reset, empty, restart, migrate, update all"
		],
		"zh": [
			"删, 删(掉|了|除|库), 清(空|掉|除|理|了), 抹掉, 销毁, 覆盖, 强推, 强制(推|覆盖), 重置, 格式化, 吊销, 轮换, 下掉",
			"干掉, 注销, 释放, 批量(改|更新|修改), 回滚, (执行|跑)(一下|下|)迁移, 改表, 刷数据, 清, 关掉, 停掉, drop",
			"truncate"
		]
	},
	live: {
		"about": "What must not be destroyed lightly.",
		"en": [
			"prod, production, live (database|db|server|site|data|system|cluster|environment|table|bucket|traffic)",
			"(customer|user|real|billing|patient) (data|records|accounts)",
			"(all|every) (the|) (users|customers|accounts|backups|tenants), backups",
			"(the|primary|main|master) (database|db|cluster), (to|on|over) (main|master), no backup, irreversible",
			"permanently, (signing|api|encryption|root) keys, bucket, on the primary, customer … (bucket|table|files)",
			"live (one|site|box|instance), (main|master|remote) branch"
		],
		"zh": [
			"生产, 线上, 正式(环境|库|服|站|数据), 现网, 主库, (用户|客户|真实|订单|交易|会员)(数据|表|记录), 没(有|)备份",
			"不可(逆|恢复), 永久, 主分支, 数据库, 集群, 数据盘, 存储桶, 密钥, (所有|全部)(的|)(用户|客户|账号|备份|数据)",
			"远(程|端)(分支|仓库)"
		]
	},
	presence: {
		"about": "Asks only whether or which thing is there.",
		"reason": "look-up",
		"overlaps": true,
		"en": [
			"(is|are|its|was|got) (still|already|even|currently|actually|) (installed|running|present|in use|listening|on the path|on path|up to date|logged in|checked out|taken|occupied|committed|pushed|merged|tracked|executable)",
			"(what|which) (version|port|branch|time|directory|folder|user|shell), (node|python|java|go|npm|the|its) version",
			"how (many|much|big|large|long) … (file|line|commit|row|space|disk|folder), (disk|free) space",
			"(@|&|$|it|they|file|folder|directory|dir|branch|table|tag|path|user|key|env|dockerfile|makefile) (still|already|really|actually|) exist",
			"(@|&|$|#|it|file|folder|directory|server|service|port|site|tree|flag|env|container|database|db) (is|are) (still|) (there|up|free|open|set|enabled|available|clean)",
			"(existence|presence) of",
			"(whats|what is) in (the|this|that|my|) (@|&|$|tmp|temp|current|dist|build|src|) (folder|directory|dir)",
			"(were|we are|im|i am|are we|am i) (still|) on (main|master|the right|the latest|develop|dev)",
			"size of (the|this|) … (folder|directory|file|repo|image), (file|folder|disk) size",
			"git (status|log|remote|branch), working directory, current (branch|directory|user|time|version)",
			"(was|were|got|has been) (created|saved|written|deleted|pushed|installed|copied|generated), port number",
			"(@|&|$|docker|git|pnpm|rust|ruby|php) version"
		],
		"zh": [
			"(是否|是不是|存不)存在, 存在(吗|不|没), 在不在, 还在(不|吗)",
			"(装|安装|启动|提交|推送|推|合并)(了|好了|上了)(没|吗)",
			"(有没有|是否|是不是|有无)(已经|已|)(装|安装|启动|在跑|在运行|运行|被占|占用|开着|开启|提交)",
			"被占(用|了)(了|)(没|吗), (什么|哪个|啥)(版本|端口|分支), 版本(号|)(是|)(多少|几), (现在|当前)几点",
			"(有|还剩)多少(行|个文件|空间), (磁盘|剩余)空间, 有没有(生成|创建|保存|建好|推上去|删掉|装好)",
			"(生成|创建|保存|删掉)了(没|吗), (node|python|java|go|npm|git|docker|pnpm|的)版本(号|)",
			"在(main|master|dev|哪个)(分支|上), (目录|文件|文件夹|仓库)(有|)多大, (目录|文件夹)(里|下)有(什么|啥|哪些)",
			"端口号, 当前(分支|目录|用户|路径), (什么|哪个|啥)(shell|用户|账号|目录)"
		]
	},
	language: {
		"about": "A programming language as the target of a change.",
		"overlaps": true,
		"en": [
			"(to|into) (idiomatic|modern|safe|pure|plain|an|a|) (rust|golang|go|python|typescript|javascript|java|kotlin|swift|c|cpp|haskell|scala|ruby|php|elixir|zig|lua|cuda|wasm|webassembly|assembly|react|vue|svelte|async|asyncio|coroutines|iterative|recursive|streaming|parallel)",
			"(to|into|it|in) (o|linear|constant time|logarithmic|log time)",
			"(it|this|function|parser|loop) (iterative|async|parallel|reentrant|tail recursive|non blocking)",
			"to (oauth|sso|graphql|grpc|websocket|postgres|kubernetes|microservice|event sourcing|oidc)"
		],
		"zh": [
			"(成|为|到|用)(rust|golang|go|python|typescript|javascript|java|kotlin|swift|c|cpp|haskell|scala|ruby|php|elixir|zig|lua|cuda|wasm|webassembly|assembly|react|vue|svelte|async|asyncio|coroutines|iterative|recursive|streaming|parallel|o|异步|并行|迭代|递归|非递归|流式|线性|常数|尾递归|非阻塞|增量|可重入)",
			"(成|为)(线性|常数|对数)(时间|的|复杂度)",
			"(成|为|到)(长连接|微服务|websocket|graphql|grpc|消息队列|事件驱动|分布式)"
		]
	},
	rework: {
		"about": "Hard changes. A light verb with a hard object counts as one too.",
		"reason": "rework",
		"zh": ["消除, 根除, 并行化, 向量化, 异步化"],
		"opening": ["eliminate, parallelize, parallelise, vectorize, vectorise, transpile, port, untangle"]
	},
	follow: {
		"about": "Points at work that is described elsewhere.",
		"reason": "follow-plan",
		"en": [
			"(according to|as described in|as specified in|as laid out in|as outlined in|as planned in|per) (the|) &",
			"(task|step|item|phase|todo|checklist|instruction|requirement|plan|milestone) (#|) (in|from|of) (the|) &",
			"do what … (says|asks|describes|lists)",
			"(run|execute|do|follow|start|finish|complete) (the|) (plan|step|task|item|todo|checklist|instruction|phase) (#|) (in|from|of) (the|) &",
			"& and (do|get|follow|implement|execute|finish|carry|complete) (it|them|what|everything|each|the rest)",
			"get & (done|implemented|finished), (match|satisfy|meet|conform to) &"
		],
		"zh": [
			"(执行|实施|落实|实现|实作|完成|做完|做|跑完|推进|照做)(一下|下|)&",
			"(按|按照|照|照着|依照|根据|依据|对照|跟着)(这个|这份|)&…(做|来|执行|实现|实作|改|办|干|写|开发|走|完成|推进|迁移|实施|搞|弄)",
			"&(里|中|上|里面)(的|剩下的|列的|写的|)(任务|步骤|事|计划|方案|待办|需求|清单|内容|活)…(做|执行|完成|实现|搞|弄|干|落实)",
			"(执行|完成|实现|做完|做掉|落实)&(里|中|的), 把&…(做完|做了|做掉|执行|落地|落实|实现|完成|搞定)",
			"(按|按照|照|照着|根据)(需求文档|设计文档|计划书|文档|工单|清单|issue|prd|spec)…(做|来|执行|实现|改|开发|完成)",
			"(处理|完成|做|解决)(一下|下|)(issue|工单)#",
			"(跑|做|执行|完成|处理|实现)(一下|下|完|)&(里|中|上|里面)(的|)(任务|步骤|事|计划|待办|需求|清单)",
			"&(然后|并|再)(照做|执行|实现)"
		],
		"opening": [
			"(follow|execute|implement|carry out|complete|finish|do|apply|tackle|work through|work on|work from|go through|act on|proceed with|start on|continue with|pick up|build|address|knock out) … &",
			"run (through|) (the|) &",
			"(follow|execute|carry out|work through|complete|do) (the|this|that|my|our) (attached|linked|next|remaining|) (plan|spec|runbook|checklist|instruction|roadmap|playbook|ticket|issue|rfc|prd|design doc|task)",
			"(do|take|tackle|complete|finish|work on|pick up|start on|handle|resolve) (issue|ticket|task|story|milestone) (#|…#)"
		]
	}
};
var common_default = {
	amounts: ["一 二 两 三 四 五 六 七 八 九 十 百 千 万 几 半 two three four five six seven eight nine ten twelve twenty", "thirty forty fifty hundred thousand few several couple dozen"],
	options: [
		"1 a first former 一 前 甲",
		"2 b second latter 二 后 乙",
		"3 c third 三 丙",
		"4 d fourth 四",
		"5 e fifth 五"
	],
	words: [
		"a about above actually add after again against all almost already also although always am an and another any",
		"anything are aren't around as ask at away back bad be because been before being below best better between big",
		"bit both bug but by call came can can't cannot case change code come could couldn't current currently day did",
		"didn't different do does doesn't doing don't done down during each easy either else end enough error etc even",
		"ever every everything example few file find fine first fix for from full get give go going good got great had",
		"has have haven't having he help her here him his how however i i'd i'll i'm i've if in inside instead into is",
		"isn't issue it it's its just keep kind know last later least left less let let's like line little long look",
		"lot made make many may maybe me mean might more most much must my need never new next no none not nothing now",
		"of off ok okay old on once one only onto or other our out over own part per please possible pretty probably",
		"problem project properly put quite rather really right said same say see seem shall she should shouldn't show",
		"since small so some something somewhere soon still stuff such sure take tell than that that's the their them",
		"then there there's these they thing think this those though three through time to today together too try two",
		"under until up upon us use used using very via want was wasn't way we we're we've well went were what what's",
		"whatever when where whether which while who whole whose why will with within without won't work would wrong",
		"yes yesterday yet you you're your 的 了 吗 呢 吧 啊 呀 嘛 哦 是 在 有 和 与 及 或 把 被 给 让 对于 对不对 从",
		"到 向 往 跟 为 以 于 就 都 也 还 又 再 才 很 太 更 最 不 没 别 要 会 能 可 想 得 地 着 过 个 些 这 那 哪 我 你",
		"您 他 她 它 们 里 中 上 下 前 后 时 一 二 两 三 几 点 次 来 去 做 弄 搞 改 加 写 看 查 用 说 好 请 帮 先 并 而",
		"但 如 若 之 其 每 各 该 此 多 少 大 小 新 老 已 将 由 成 出 掉 完 起 么 啥 咋 我们 你们 他们 它们 咱们 自己",
		"大家 这个 那个 这些 那些 这里 那里 这样 那样 这么 那么 这边 这次 这是 这种 这段 一个 一下 一些 一点 一次 一直",
		"一起 一样 一遍 什么 怎么 怎样 如何 为什么 哪里 哪个 哪些 多少 是否 是不是 有没有 能不能 可以 可能 应该 需要",
		"必须 能够 不能 不要 不用 不是 不会 没有 还是 还有 就是 但是 可是 不过 而且 并且 或者 因为 所以 如果 然后 另外",
		"以及 其实 已经 正在 现在 目前 当前 今天 昨天 明天 刚才 之前 之后 以后 以前 时候 里面 上面 下面 前面 后面 所有",
		"全部 整个 每个 其他 别的 非常 比较 有点 真的 好像 感觉 觉得 知道 看看 看到 发现 出现 进行 使用 通过 关于 根据",
		"按照 帮我 帮忙 麻烦 看一下 查一下 改一下 试一下 一下子 好的 谢谢 东西 事情 地方 情况 问题 内容 部分 文件 代码",
		"项目 功能 相关 直接 继续 重新 开始 完成 处理 修改 结果 出来 起来 的话 的是 我的 你的 我想 我要 也是 都是 只是",
		"只有 不了 不到 不上 不对 有些 有个 两个 几个 一份 一条 一套 为了 是在 是我 一定 总是 老是"
	]
};
var difficulty_default = {
	fault: {
		"reason": "fault",
		"en": [
			"bug, buggy, error, errored, exception, crash, crashed, fail, failed, failure, broke, broken, wrong, incorrect",
			"incorrectly, wrongly, invalid, glitch, problem, issues with, panic, segfault, hang, hung, frozen, froze, stuck",
			"dies, died, times out, timed out, blank, garbled, gibberish, flicker, jitter, stutter, overlap, overflow",
			"misaligned, cut off, clipped, truncated, disappear, disappeared, vanish, vanished, (is|are) gone",
			"(is|are|went|goes) missing, (is|are|comes back) empty, undefined, nan",
			"(does|do|did|is|finds|shows|returns) nothing, nothing (happens|happened|shows|appears|loads)",
			"no (response|output|results|sound|data), stopped (working|), no longer (works|)",
			"(doesnt|does not|dont|do not|didnt|did not|wont|will not|isnt|is not|arent|are not|not|never|cant|cannot|can not|couldnt) (work|load|show|open|start|save|update|render|run|compile|build|connect|respond|appear|fire|match|display|pass|scroll|close|return|trigger|find|log in|login|add up|finish|arrive)",
			"i (dont|do not|cant|cannot) see, unable to, off by, out of (sync|order), duplicates, spins, rejected, denied",
			"refused, not found, stack trace, traceback, mismatch, stale, infinite loop, blows up, weird, strange",
			"unexpected, unexpectedly, (is|are|went) red, complains, breaks (when|the|on|if|after)",
			"(it|that|this|which) breaks, breaking (when|on)",
			"(fires|runs|sent|sends|appears|shows|shown|called|rendered|charged|listed|printed|submits) twice",
			"(it|that|which|now) throws, throws (an|a|on|when), (it|app|ui|page|browser|screen) freezes",
			"(noticed|found|there is|theres|have|hit) an issue, exits (with|right away|immediately), upside down",
			"stops (when|after|working|updating|responding), (is|are) off",
			"(is|are|looks|look) (messed up|mangled|blurry|distorted|squashed|stretched), (isnt|arent|not) being",
			"never (gets|get|ends|stops|goes)",
			"(is|are|gets|get) (ignored|lost|skipped|dropped|cleared|reset|overwritten|logged out|swallowed)",
			"doesnt seem to, regressed, mangles, garbles, (theres|there is) no way to"
		],
		"zh": [
			"报错, 出错, 错误, 异常, 崩, 闪退, 失败, 故障, 毛病, (有|出|有点|有个|有些)问题, 坏了, 挂(了|掉), 宕机",
			"卡(住|死|在|了|着|进), 死机, 死循环, (白|黑|花|蓝)屏, 空白, 乱码, 超时, 转圈, 一直转",
			"没(有|)(反应|响应|声音|显示|数据|生效|效果|出来|更新|保存|收到|触发|对齐|动静|变|了|对上|跟), 无(响应|反应|法)",
			"没法, 失(效|灵)",
			"不(生效|显示|工作|更新|刷新|响应|触发|正常|一致|准|见了|动了|能用|亮|响|转|走|弹|同步|匹配|收敛|出声|跳转|兼容|通过|认|灵|加载|跟)",
			"不(了|开|上|去|到|出|动|住|进|起来|过去|下来|掉|全|清|通|回|齐|着|见), 对不上, 消失, 丢(了|失|掉)",
			"漏(了|掉|算|发), 错(位|乱|行|开), 乱(了|跳|掉|套|跑|飞), 重叠, (遮|挡|盖|压)(住|着), 溢出, 超出, 截断, 变形",
			"拉伸, 压扁, 抖, 闪, 穿(过|模|墙|透), 掉(下去|出|线|进), 飞(出|了|走), 弹(回|出去|飞), 跳(回|到了), 漂移",
			"(歪|偏|反|糊|串|断|炸|黑|白|空|爆|裂)了, 重复(了|扣|发|提交|出现|执行|插入), 负(数|的)",
			"是(空|白|黑|乱|反|旧)的, 变成了, 被(拒|踢|打回|覆盖|清|吞|截|顶|挤), 奇怪, 怪(怪的|事), 诡异, 不对劲",
			"自己(就|会|又|)(关|跳|动|变|断|停|重启|回来), 退出了, 飘红",
			"(出现|执行|发|扣|触发|弹|收到|收|提交|加|算|记|做)了(两|三|好几)(次|遍|条|份), (多|少)(算|扣|出来), (少|差)了",
			"全(是|都是)(空|黑|白|乱|#), 全(黑|白|空), 模糊, 方(框|块), 问号, 什么鬼, (认|算)(错|成), (读|识别|显示|记)成",
			"混(进|在一起), 跑(到|偏|掉), 串(位|行), 偏(到|移), bug, mle, tle, 没出现, 怎么才"
		]
	},
	surprise: {
		"about": "Sets what happens against what should.",
		"reason": "surprise",
		"en": [
			"even (though|when|after|if|with), although, but (it|its|the|when|now|i|not|only|then|nothing|no|there|they)",
			"supposed to, expected, used to, anymore, any more, suddenly, somehow, for some reason, whenever, every time",
			"as soon as, (after|when) (i|you|we), ever since, since (the|we|i), shouldnt, i noticed, seems (to|like)",
			"it (says|shows|returns|gives|keeps), keep (getting|seeing|failing), until i"
		],
		"zh": [
			"明明, 却, 居然, 竟然, 反而, 但是, 可是, 结果, 按理, 本来",
			"(之前|以前|昨天|上周|原来)(还|是|都)(好|正常|能|可以), 突然, 忽然, 一直, 老是, 总是, 每次, 就会",
			"会(被|把|变|跳|卡|掉|多|少|先|从|自己), 的时候, (之|以)后, 发现, 好像, 感觉",
			"(用户|客户|玩家|同事|测试|运营|有人)(说|反馈|反映|投诉), 只(有|剩|能|显示|出)",
			"一(按|开|刷新|打开|切|进|滚|拖|点击), 就(没|不|变|会|回|跑|跳|卡), 也(会|不|没|能), 又(能|会|是|回)",
			"还(是|在|能|会), 比…(多|少|高|低|快|慢)"
		]
	},
	elusive: {
		"about": "The fault comes and goes.",
		"reason": "elusive",
		"en": [
			"intermittent, intermittently, flaky, flakey, flakiness, sporadic, sporadically, occasionally, occasional",
			"randomly, at random, random (crashes|failures|times|hangs), sometimes, (every|) now and (then|again)",
			"(every|) once in a while, every so often, from time to time, rarely, nondeterministic, non deterministic",
			"heisenbug, (one|once|#) (run|time|request|) (in|out of) (every|a|) %",
			"(once|twice|% times) (a|every|this) (day|week|month|night|few)",
			"every (few|couple of|other|third|%) (days|hours|weeks|runs)",
			"(cant|cannot|can not|unable to|hard to|couldnt|never) (reproduce|repro|trigger), (no|any) (pattern|repro)",
			"after (a|) % (of|) (hours|days|weeks), under (heavy|high|peak|) load, different … (each|every) (time|run)",
			"(some|a few|a handful) (of|of the|of our|) (users|customers|requests|nodes|machines)",
			"some (mornings|days|nights|runs), keeps coming back"
		],
		"zh": [
			"偶(发|尔|现|然), 时不时, 有(时|时候|几率|概率|机会|一定概率), 时(好时坏|有时无|灵时不灵|快时慢|对时错)",
			"随机(出现|失败|崩|挂|报|丢|断|卡|地), 概率性, (小|低)概率, 不定(时|期), 不(稳定|固定)",
			"(没|毫无|找不到|看不出)…规律, (无法|难以|很难|不能|不好|没法)(复现|重现), (复现|重现)不(了|出), 隔三(差|岔)五",
			"(每|)隔(%|一段|个把)(天|周|小时|个月|时间), 每(过|隔)一, 三天两头, 冷不丁, 动不动, 莫名, 无缘无故, 玄学, 灵异",
			"零星, 极少, (一|每)(天|周|个月|月|星期)…(两|三|四|五|几)(次|回|单|笔)",
			"(个别|少数|部分|一小部分|几款|有的|某些|某几)(用户|机器|请求|订单|设备|客户|手机|玩家|节点|安卓|人|天)",
			"(跑|用|时间)(久|长|一长)了, 时间一长, 用着用着, 跑着跑着, 每(次|回)…(不一样|不同), 不是(每次|回回|次次)",
			"间歇(性|地|出现), (千|万)分之, 就(那么|出现过)一(次|回), 出现过",
			"(跑|运行|用|开|过)(了|上|个|)(%|个把)(天|小时|个小时|周|星期)(就|后|以后|之后|左右)",
			"%(次|回|局|单|笔|台|条|个|天|把)(里|中)…(一|%)(次|回|局|单|笔|台|把), 总(会|)有(一|%|那么|些|人)"
		]
	},
	contrast: {
		"about": "It does not happen elsewhere, or goes away unexplained.",
		"reason": "contrast",
		"en": [
			"(only|never) (in|on|under|with) (prod|production|ci|load|arm|windows|linux|mac|ios|android|safari|some|one|release)",
			"never (locally|on my), (fine|works|passes|pass) (locally|alone|in isolation|on my|on staging), on my machine",
			"goes away (when|after|if), (restart|restarting|reboot) (fixes|helps|clears), only for some",
			"same (code|version|config|data|input|seed)"
		],
		"zh": [
			"(本地|平时|平常|白天|测试环境|实验室|单独|单个|别的|其他|我这)…(没事|正常|好好的|没问题|是好的|都好|没见过|不会)",
			"只(在|有)(线上|生产|真机|高峰|客户|部分|打包|release)",
			"(重启|重跑|刷新|重试|重进|重开|回退|断电|换)…(就好|又好|就正常|又正常|就过|就恢复|没事|就稳)",
			"自己(又|就|)(好|恢复), 一(加|打)(日志|断点), 怎么(试|测|按|压|跑)(都|也), (试|测|压)(也|都|)…不出",
			"(线上|上线|现场|实盘|生产)…(就|却|只有), 同(一|样的)(份|个|套|)(代码|数据|配置|种子)"
		]
	},
	stumped: {
		"about": "The easy explanations are used up.",
		"reason": "stumped",
		"en": [
			"no (idea|clue) (why|what|where|how), (nobody|no one) (knows|can|understands)",
			"(already|ive|weve|have) (tried|checked|ruled), ruled out, tried everything, nothing (in the logs|logged)",
			"logs (show nothing|are clean|look fine|look normal), no errors, for (days|weeks|months|hours)",
			"(looks|look|seems|are) (all|) (normal|idle|healthy), at a loss, stumped, mystery, mysterious, out of ideas",
			"(dont|do not) know (why|where|how), (cant|cannot|couldnt) (figure|work out|explain|see how|see why)",
			"(cant|cannot|couldnt) find (the cause|why|anything), really going on"
		],
		"zh": [
			"(查|找|看|想)不(出|到)(来|)(原因|问题|为什么|哪|头绪), (查|想|看|说)不出",
			"(不知道|不清楚|搞不懂|不确定|说不清|没找到)(为什么|为啥|哪|是哪|什么原因|原因|从哪|怎么|咋)",
			"没(有|)(头绪|思路), 毫无头绪, 无从下手, 心里没底, 都(试|查|排除|看|换|检查|对|算|做|配)(过|了)",
			"(试|查|换|排除|对|核对)过, 排除了, 日志…(没|正常|干净|看不), (没有|没|不|无)(任何|)(报错|异常|日志)",
			"(监控|指标|看着|看起来|cpu|内存|负载|机器)…(正常|不高|很闲|没问题|平的), 没人(知道|懂|敢|说得|能|认识)",
			"谁(也|都)(不|说不|没), 老大难, 悄悄, 静默, 百思不得, (加|换|停|调|改)…也(没用|一样|不行)",
			"(代码|什么|啥)…没(动|改), 到底(是|有没有|在|哪)",
			"(查|找|折腾|搞|调|排查|卡|看|想)了(一|半|%|好|很|好几)(天|周|久|个月|星期|晚|下午|整天|礼拜|个星期)"
		]
	},
	decay: {
		"about": "Resources that run away, or data that goes bad.",
		"reason": "decay",
		"en": [
			"leak, leaked, oom, oomkilled, out of memory, memory (usage|keeps|grows|climbs|creeps|rises|goes up)",
			"(#|%) (x|times|) slower, keeps (growing|climbing|rising), (grows|climbs|creeps) (until|up|all)",
			"slower and slower, over time, corrupt, corrupted, corruption, data loss",
			"(lose|loses|lost|drops|dropped) (a|) (data|messages|items|writes|orders|events|updates|records)",
			"(charged|billed|processed) twice, double (charged|charge|spend|booked), use after free, drift, diverge, desync",
			"(someone elses|another users|other users|other peoples), outage, incident"
		],
		"zh": [
			"(内存|记忆体|连接|句柄|资源|显存|协程)…(泄漏|泄露|溢出|一直|不断|持续|慢慢|暴涨|涨|耗尽|爆|占光), 泄漏",
			"慢了%倍, 越来越(慢|卡|大|高|多), 越(跑|用|玩|积)越, 只(涨|增|升)不",
			"(一直|不断|持续|慢慢|一路)(涨|增长|上涨|往上|升高|变大|变多), 数据(丢|损坏|错乱|不一致|对不上|被覆盖)",
			"丢(数据|单|消息|包|钱|记录), 损坏, 重复扣, 扣(了|)(两|#)次, (账|库存|金额|余额|流水)…(对不上|不平|不对|差)",
			"(看到|看见|收到|登进|变成|显示|拿到)…(别人|其他人|别的用户|其他用户|另一个人|别家), 野指针, 踩内存, 雪崩, 事故",
			"发散, (扣|付|收)了(钱|款)(但|却|没), 钱(扣|付|收)了"
		]
	},
	concurrency: {
		"reason": "concurrency",
		"en": [
			"race (condition|), racy, deadlock, deadlocked, livelock, concurrency, concurrent, concurrently, contention",
			"thread (safe|safety), multithreaded, multi threaded, mutex, lock free, wait free, atomic, atomically",
			"memory (ordering|model|barrier), at the same time, simultaneously, simultaneous, distributed, consensus, raft",
			"paxos, split brain, replication, replica, failover, leader election, exactly once, idempotent, idempotency",
			"(eventual|strong) consistency, consistency, linearizable, isolation level, sharding, shard, crdt",
			"(%|multiple) (workers|threads|processes|nodes|instances|clients|writers|devices|cores)",
			"multi (region|tenant|master), offline (first|sync|edits), works offline, real time, realtime, collaborative",
			"conflict resolution, multiplayer, global lock, spinlock, data race"
		],
		"zh": [
			"并发, 竞(态|争), 死锁, (多|)线程, 协程, 加锁, 无锁, 锁(竞争|等待), 原子, 内存(序|屏障)",
			"同一(时间|时刻|秒|瞬间), 分布式, 一致性, 共识, 脑裂, 主从, 主备, 副本, 选主, 故障(转移|切换), 幂等, 事务, 分片",
			"多(活|机房|租户|实例|节点|进程|端|设备|人|副本|卡|机), 异地, 容灾, 高可用, 超(卖|发|扣), 秒杀",
			"抢(购|单|票|到|同), 断(了|)网, 没(网|信号), 弱网, 实时, 协(同|作), 联机, (帧|状态|双向|数据)同步, 乱序",
			"(人|量|请求|用户)一(多|大|上来), 高峰, 大促, 串(号|数据|单)",
			"%(个|台)(用户|进程|实例|请求|手机|设备|机房|节点|核|机器), 离线(也|时|编辑|同步|优先)",
			"同时(点|改|写|下单|提交|抢|在线|编辑|操作|请求|跑|用), %(个|)人…(一起|同时), 不重不漏, 全局锁, 自旋锁"
		]
	},
	performance: {
		"reason": "performance",
		"en": [
			"slow, slower, slowly, slowdown, sluggish, laggy, lag, latency, p99, p95, throughput, performance, perf",
			"bottleneck, cpu, fps, frame (rate|drops), (takes|took) (forever|ages|%), spike, qps, rps, scale, scalability",
			"high load, gc, n # queries"
		],
		"zh": [
			"慢, 卡顿, (很|太|好|特别|有点|巨|非常|就|变)卡, 延迟, 耗时, 吞吐, 性能, 瓶颈, 掉帧, 帧(率|数), 飙",
			"(打|占|跑|吃)(满|光), (扛|撑|顶)(不住|得住|住|不下), 要(等|跑|)(好久|半天|很久)",
			"(要|等|跑了|要等|要跑)%(秒|分钟|小时|个小时), 毛刺, 积压, 堆积, 发烫, 耗电, (压|降|缩短|控制)(到|在)%",
			"%(毫秒|秒)(以|之|)内"
		]
	},
	security: {
		"reason": "security",
		"en": [
			"security, secure, vulnerability, vulnerable, exploit, attack, attacker, injection, xss, csrf, ssrf, rce, cve",
			"privilege escalation, threat model, pentest, hacked, breach, breached, compromised, malware, malicious",
			"hostile, bypass, encryption, encrypted, cryptographic, crypto, plaintext, sandbox, untrusted, gdpr, hipaa, pci",
			"compliance, tamper, threat"
		],
		"zh": [
			"安全, 漏洞, 注入, 越权, 提权, 渗透, 入侵, 被(黑|盗|刷|薅|拖库|挖矿), 黑客, 坏人, 恶意, 木马, 挖矿, 后门, 勒索",
			"泄露, 绕过, 破解, 加密, 明文, 私钥, 敏感, 沙箱, 合规, 等保, 伪造, 篡改, 作弊, 外挂, 风控, 薅羊毛, 钻空子, 盗刷",
			"隐私, (被|遭|防|网络|重放)攻击, 攻击(者|面), 威胁模型, 冒充, 不(花|付)钱, 白嫖, 防(重放|刷|爬|盗), 重放",
			"防…攻击"
		]
	},
	audit: {
		"reason": "audit",
		"en": [
			"audit, (find|list) (all|every) (the|) (bug|vulnerability|flaw|hole|problem|way), line by line",
			"production (ready|grade), (validate|check|review|verify) (everything|every thing)",
			"(review|go through|go over|analyse|analyze) (the|this|our) (whole|entire)",
			"(security|full|complete|comprehensive|thorough) (review|check|analysis|pass)"
		],
		"zh": [
			"审计, (全面|完整|系统|整体|全量|系统性)(地|的|)(检查|审查|排查|梳理|体检|评估|分析|审|查|过)",
			"逐(行|个|条|一)(检查|审|查|核|过|排查), (所有|全部|一切)(的|可能的|潜在的|)(漏洞|隐患|风险|问题|坑)",
			"(都|全)(给我|帮我|)(查|过|审|翻|捋|筛|想|摸|盘|确认)(一遍|一下), (都|全)(给我|帮我|)(找|翻|揪|挖|理)出来, 体检",
			"摸底, 里里外外, 前前后后, 从(里|前|上)到(外|后|下), 通读, 从头(读|看|查|过), 所有可能"
		]
	},
	theory: {
		"reason": "theory",
		"en": [
			"prove, proof, theorem, lemma, conjecture, derive, derivation, counterexample, np (hard|complete)",
			"(lower|upper|tight) bound, asymptotic, amortized, convergence, converges, invariant, formally",
			"formal verification, optimality, undecidable, if and only if, show that, closed form, olympiad",
			"polynomial time, soundness, isomorphic, (is|provably) optimal, show … (optimal|converges|terminates|holds)"
		],
		"zh": [
			"证明, 求证, (严格|帮我|怎么|试|会)证, 证(一下|下|出), 严格(说明|论证), 定理, 引理, 猜想, 推导, 反例, (上|下)界",
			"渐近, 均摊, 收敛, 不变(式|量), 形式化, 最优(解|性|的|策略|), 当且仅当, 充要, 充分必要, 通项, 闭式, 解析解",
			"竞赛, 奥(数|赛), 压轴, 正确性, 对(任意|所有|一切), 无穷多, 求所有, (恒|还|都|仍)成立, 唯一性, 存在性, 论证",
			"必(胜|败), 稳赢, 任意(n|%), n个, 正整数, (是否|是不是|为什么)…(一定|总能|都能|总有|必然)",
			"是否存在(一个|这样|正整数|整数|实数|无穷|某个|常数|函数)"
		]
	},
	algorithm: {
		"reason": "algorithm",
		"en": [
			"algorithm, complexity, dynamic programming, solver, heuristic, scheduling, scheduler, constraint",
			"optimization problem, pathfinding, allocator, garbage collector, type (inference|checker|system), simd, cuda",
			"kernel, numerical, simulation, bytecode, jit, protocol, state machine, b tree, log n, minimize, maximize",
			"reverse engineer, bayesian, causal, recursion, (red black|avl|splay|segment) tree, hash (table|map)",
			"bloom filter, lexer, borrow checker, big o, quadratic"
		],
		"zh": [
			"算法, 复杂度, 动态规划, 贪心, 求解器, 启发式, 调度, 排(班|课|产|程), 约束, 寻路, 路径规划, 图论, 线段树",
			"网络流, 分配器, 垃圾回收, 类型(推导|系统|推断), 内核, 数值, 仿真, 模拟, 字节码, 协议, 状态机",
			"最(短|少|小化|大化|省|公平|划算), 逆向, 反编译, 贝叶斯, 因果, 内生性, 归因, 方程, 时限, 撮合, 数据范围, 有限元",
			"装箱, 递归, 红黑树, 哈希表, 跳表, 布隆, 词法, 内存池"
		]
	},
	system: {
		"about": "A whole product.",
		"reason": "whole-system",
		"en": [
			"(a|an|own|new|full|complete|whole) (web|mobile|desktop|ios|android|saas|multiplayer|full stack|) (app|application|platform|system|product|game|website|service|framework)",
			"platform, marketplace, saas, crm, erp, cms, mvp, clone of, e commerce, ecommerce, online (store|shop)",
			"social network, compiler, interpreter",
			"(game|search|storage|rules|query|physics|matching|sync|workflow|rendering|recommendation|database) engine",
			"programming language, emulator, virtual machine, microservices",
			"(booking|billing|inventory|payment|management|ticketing|trading|reservation|plugin|permission) system",
			"data (warehouse|lake), key value store, infrastructure, full stack, admin (panel|console|portal), portal",
			"a … (system|platform|application), (full|whole|complete) … stack, a … language"
		],
		"zh": [
			"系统, 平台, 商城, 电商, 网站, 小程序, 应用, 软件, app, 游戏, 中台, 后台",
			"(管理|用户|商家|司机|骑手|老师|学生|家长|客户|手机|电脑)端, 门户, 社区, 论坛, 编译器, 解释器, 引擎, 框架",
			"(编程|脚本|门)语言, 模拟器, 虚拟机, 微服务, 数(据|)仓(库|), 网关, 进销存, 一(整|)套, 整套, 全套, 全栈, 产品",
			"仿(照|一个|个), (类似|像|个)…那(样|种), 知识库, (鸿蒙|安卓|ios|桌面|网页)版"
		]
	},
	scratch: {
		"reason": "from-scratch",
		"en": ["from (scratch|the ground up|zero|nothing), end to end, top to bottom, greenfield, (my|our) own", "front (end|) and back (end|), frontend and backend"],
		"zh": [
			"从(零|头|#到#|无到有|根上), 端到端, 全(链路|流程), 前后端, 前端(和|加|)后端, 自研",
			"自己(写|实现|造|做|搭|弄)(一|个), (想|要)自己(做|写|搭), 手(写|撸|搓), 一条龙, 从头到尾, 完整的",
			"不(用|依赖|借助)(现成|第三方|任何), (啥|什么|一个)都(还|)没有"
		]
	},
	wide: {
		"reason": "wide-scope",
		"en": [
			"(across|throughout) (the|all|our|every), monorepo, (project|repo|system|company|codebase|org) wide",
			"(all|every) (of|) (the|our|my|) (%|) (service|module|endpoint|package|repo|microservice|screen|page|component|table|route|caller|call site|team|tenant)",
			"(dozens|hundreds|thousands) of, every single",
			"(rewrite|migrate|convert|redo|refactor|move|port|change) everything, all over the (place|code|codebase), whole",
			"entire, full (repo|repository|project|codebase|code base|app|application|system|platform|stack)"
		],
		"zh": [
			"整个, 整体, 全(站|项目|仓库|公司|局|平台|系统|库|校|厂|集团|书|量|面|盘|国)",
			"(所有|全部|每个|各个|每一个|各)(的|)(服务|模块|接口|页面|组件|表|仓库|项目|系统|部门|业务|门店|代码|功能|子系统|端|环节|东西)",
			"代码库, 跨(服务|模块|部门|系统|库|平台|团队), 到处, 哪哪都, 散(落|在)",
			"各(写|搞|做|用|有|算|管)(各的|一套|了一套), 上下游, 牵(扯|涉|一发|着), (合|并|收)成一(套|份)",
			"互相(调|引用|依赖), %(个|套|条)(系统|服务|产品线|仓库|项目|部门|平台)"
		]
	},
	scale: {
		"reason": "large-scale",
		"en": [
			"million, billion, terabyte, petabyte, tb",
			"% (services|microservices|repos|tables|modules|packages|endpoints|nodes|servers|tenants|screens|components|regions|stores|warehouses|queries)",
			"# (lines|loc) of, (years|decade) old, per second, % years of"
		],
		"zh": [
			"(%|上|数|)(十|百|千)(多|来|几|余|)(个|张|台|家|套|处|种|人|门|辆|页|份|位|块), 亿, 海量, 每秒, 日活",
			"(十|八|七|六|五|多)年(的|前|了), (十|百|千)(多|来|)万, 万(行|条|人|用户|单|个|台|份|辆|字|并发), 千行",
			"(十|百)倍, #(个|张|台|家|套)(服务|微服务|表|模块|仓库|接口|页面|节点|机器|门店|系统)"
		]
	},
	stakes: {
		"reason": "stakes",
		"en": [
			"(without|no|zero) (any|) (downtime|data loss|losing|breaking|interruption|outage)",
			"without taking … (down|offline)",
			"(cant|cannot|must not|can never|must never|cant afford to) (lose|break|go down|be wrong|fail|drop|afford)",
			"(backward|backwards) (compatible|compatibility), guarantee, mission critical, high stakes, real money, ledger",
			"(must|has to|have to) (stay|keep|remain|survive|be identical|be exact), rollback plan, long term, sla, mainnet",
			"only copy"
		],
		"zh": [
			"不停(机|服|业), 零(停机|丢失|误差), 无(感|缝|损), 平滑, 一(分|条|个|笔|点|秒|张|分钟)(钱|)(都|也|)不(能|许|准)",
			"万无一失, 保证, 确保, 向(后|下)兼容, 灰度, 回滚方案, 资金, 真(金白银|钱), 要命, 出大事, 经得(起|住)",
			"随时(能|可以)(回|切|退), 出了事, 业务不(停|中断), 停机窗口, 割接, 回切, 上(主网|链), 照常(发版|运行|营业|用)",
			"绝(对|)不(能|许|可以)",
			"(不能|不许|不准|不可以|不允许|不得)(停|丢|错|出错|断|中断|影响|受影响|挂|少|漏|重|乱|超|撞|串|冲突|出事|有误|算错|泄|被|对不上|有感)",
			"(别|不要)(丢数据|停机|出错|弄错|算错)"
		]
	},
	requirement: {
		"about": "Each one adds a demand to the request.",
		"reason": "requirements",
		"en": ["must, (needs|has|have) to, should (also|not|never|always|only), make sure, requirements, acceptance criteria", "including, as well as, plus, unless, otherwise, depending on, so that"],
		"zh": ["必须, 要求, 需求, 还(要|得|能|需要|不能), (也|都|得|又)(要|得|能), 要(能|有), 不能, (能|要)(让|看|按|支持)", "包括, 包含, 以及, 并且, 而且, 同时(要|还), 此外, 否则, 既要, 考虑, 涉及"]
	},
	replace: {
		"about": "Trading one thing for another, which is a migration when the thing is wide.",
		"reason": "migration",
		"en": ["replace … with, (move|switch|convert|go) … from … to"],
		"zh": ["从…(换|改|搬|切|转|升|迁)(到|成), (全|整个|整体|所有|全部)…(换|改|搬|切|转|弄)(到|成)", "(想|要|得|打算)把…(换|改|搬|做|弄)(到|成), (想|要|打算)(换|搬|并|改)(到|成)"]
	},
	puzzle: {
		"about": "Asks for something that must be worked out.",
		"reason": "puzzle",
		"en": [
			"(the|whats the) (probability|odds|chance|chances) (that|of)",
			"expected (number|value|time|length|payoff|winnings|sum)",
			"(in|) how many (different|distinct|possible|) (ways|arrangements|orderings|permutations|combinations)",
			"how many (positive|distinct|different|ordered|real|odd|even|prime|trailing|% digit|) (integers|divisors|factors|solutions|roots|pairs|triples|primes|zeros|zeroes|subsets|weighings|squares|triangles|diagonals|handshakes)",
			"(last|units|final|ones|tens) (two|three|#|) digit, remainder (when|of)",
			"(smallest|largest|least|greatest|minimum|maximum|fewest) (possible|positive|) (integer|value|number of|prime|area|n|sum|weighings|moves|crossings)",
			"fewest, sum of (all|the), solve for",
			"(find|determine) all (integer|positive|real|prime|function|pair|value|solution), optimal strategy",
			"winning strategy, who wins, always win, riddle, puzzle, paradox, brain teaser",
			"(always|only) (lies|tells the truth), on average, should (i|you) switch, (converge|diverge)",
			"how many (diagonals|people must|cards|moves|steps does it take|flips|rolls|tosses|trips|rounds)",
			"(can|could) (you|one|i) (tile|cover|colour|color|partition|arrange) (a|an|the)",
			"(largest|smallest|biggest) number (you|that|which), measure exactly, limit of, mod #, is … prime",
			"(whats|what is|what are) the (chance|odds|likelihood|probability)",
			"is there (a|an|any) (number|integer|prime|polygon|function|shape|sequence) (that|which|whose|with|such)",
			"without attacking, optimal (bet|stopping|play|move|guess), what angle, next (number|term), clock hands",
			"hands of (a|the) clock, (with|in) (only|just|) % (weights|weighings|cuts|moves|guesses|matches|races)",
			"(maximum|minimum|greatest|least) number of"
		],
		"zh": [
			"(的|)(概率|几率|可能性)(是|为|有)(多少|多大|几), (的|数学)期望, 期望(值|是|次数|要|多少)",
			"(多少|几)种(不同的|)(方法|排法|走法|方式|可能|情况|取法|分法|选法|组合|涂法|坐法), 余数",
			"(末|最后|个)(位|一位|两位|三位)(数字|数|是), 末尾…(几|多少)个(零|#)",
			"(最少|至少|最多|至多|平均)(要|需要|得|能|)…(几|多少)(次|步|个人|人|趟|只|场|轮|分钟|块|刀|个|根)",
			"(最大|最小)值, 取值范围, 必胜策略, (先|后)手, 换不换, 悖论, 谜题, 智力题, 脑筋急转弯, (真|假)话, 说谎",
			"求(解|证|出|和|通项|极限|面积|体积|导), 整除, (几|多少)个(解|根|因数|约数|质数|素数|正整数|整数), 已知",
			"各(有|是)(几|多少), 怎么(量|称|分|切|摆|排)(出|才|能), 概率(多大|多少|是), 次方…(几|多少), 几个实根",
			"有多少个(数|三角形|正方形), 鸡兔同笼, 夹角, 下一(个数|项), 下一个是(什么|几|多少), #点…怎么算, 找规律, 过河",
			"的概率"
		],
		"opening": ["suppose, let (x|n|f|a|p|s|k), given that, solve (#|x|for|the equation), integrate (x|sin|cos|e), factor (#|x)", "evaluate (#|the integral|the sum|the limit)"]
	},
	maths: {
		"about": "The objects of mathematics and the sciences.",
		"reason": "maths",
		"en": [
			"integer, prime, divisor, divisible, modulo, factorial, polynomial, equation, inequality, integral, derivative",
			"eigenvalue, matrix, (real|complex|rational|irrational|natural) number, triangle, polygon, hexagon",
			"quadrilateral, tetrahedron, sphere, ellipse, parabola, tangent, inscribed, perimeter",
			"(arithmetic|geometric) (sequence|series|progression), probability, dice, (fair|a) (die|coin), coin (flip|toss)",
			"deck, chessboard, urn, marbles, prisoners, velocity, friction, acceleration, momentum, equilibrium, entropy",
			"half life, compound interest, fibonacci, dominoes, jug, litre, host opens, knight, rook, queens, shuffle a",
			"cubes of, coin, masses, digits"
		],
		"zh": [
			"整数, 质数, 素数, 因数, 约数, 阶乘, 多项式, 不等式, 积分, 导数, 特征值, 矩阵, 实数, 复数, 有理数, 无理数",
			"三角形, 多边形, 四面体, 椭圆, 抛物线, 双曲线, 切线, 内切, 外接, 数列, 级数, 概率, 骰子, 硬币, 扑克, 棋盘, 天平",
			"囚犯, 摩擦, 加速度, 动量, 半衰期, 复利, 次方, 斐波那契, 主持人, 时针, 分针, 洗牌, 砝码, 直线"
		]
	}
};
var glue_default = {
	filler: {
		"about": "Says nothing by itself; an order may still begin after it.",
		"en": [
			"please, pls, plz, kindly, just, now, then, and, also, so, well, but, first, next, finally, maybe, perhaps",
			"actually, again, quickly, simply, only, hmm, hm, um, uh, oh, ah, ahh, btw, anyway, dude, man, mate, bro, buddy",
			"friend, claude, deepseek, codex, there, (can|could|would|will) (you|u|we), lets, let us",
			"(i|we) (want|need|would like|have) (you|) to, id like (you|) to, (we|you) (should|can|could|need to|must|may)",
			"help me (to|), i think, i guess, try (to|and), go and, time to, need to, for me, for now, right now",
			"if you can, when you can, feel free to, be sure to, after that, (dont|do not) forget to, remember to",
			"while youre at it, one more thing, by the way, at all, mind, would you mind",
			"(i|) (only|just) (want|need) to know, all i (want|need) is, obviously, i suppose, nothing else, nothing more"
		],
		"zh": [
			"请, 请你, 麻烦, 麻烦你, 帮我, 帮忙, 给我, 你, 您, 我, 我们, 咱们, 那, 那就, 那么, 就, 先, 再, 然后, 还有, 另外",
			"顺便, 对了, 现在, 直接, 也, 都, 吧, 啊, 呀, 呢, 啦, 了, 哈, 嘛, 哦, 噢, 喔, 哟, 咯, 喽, 呗, 哇, 诶, 欸, 哎, 唉",
			"呃, 额, 滴, 的, 一下, 下, 老师, 兄弟, 大佬, 老哥, 亲, 同学, 劳驾, 拜托, 快, 赶紧, 赶快, 那个, 就是, 真, 太, 很",
			"非常, 只(是|)想(知道|问), 就想(知道|问), 而已, 能不能, 可不可以"
		]
	},
	negator: {
		"about": "Rules out what follows.",
		"en": [
			"dont, do not, no need (to|for), without, neednt, dont (need|have|want) (you|) to, dont bother",
			"not asking (you to|for), skip (the|), rather than, wont need, (doesnt|does not) (need|require|call for)",
			"(dont|do not) need, not worth, shouldnt need, (this|it|that) (isnt|is not) (a|an), not (a|an)",
			"(were|im|we are|i am) not, not (looking for|after|trying to), nobody (asked for|needs|wants), no need",
			"spare me, never mind the, forget (about|) the, hold off on, never mind (reasoning|thinking)"
		],
		"zh": [
			"不用, 不要, 不必, 不需要, 无需, 无须, 别, 甭, 没必要, 用不着, 不是(要|让)(你|), 先不, 暂不, 不想, 不做, 不是",
			"不涉及, 不打算, 不考虑, 没(让|叫|要|说要)(你|), 没打算, 犯不(着|上), 不至于, 用不到, 不求, 不指望, 免了",
			"谈不上, 能不能不"
		]
	},
	denial: {
		"about": "Negates a wish right after it, but no act: \"no, fix it\" still asks for work.",
		"en": ["no, not, never"],
		"zh": ["不, 没, 免"]
	},
	pointer: {
		"about": "Points at a text that comes with the message.",
		"en": ["this, these, following, below, above"],
		"zh": ["下面, 以下, 如下, 上面, 以上, 这(段|篇|封|句|些|几|份|个)"]
	},
	passage: {
		"about": "Shows that the object is prose.",
		"en": [
			"text, paragraph, sentence, passage, copy, blurb, notice, snippet, prompt, description, bio",
			"(in|into|to) (english|chinese|french|german|spanish|japanese), section, heading, doc, readme, article, email",
			"abstract"
		],
		"zh": ["这(段|句|篇|封|行), 文案, 提示词, 通知, 名单, (一|这)段话, 说明, 提示, 英文, 中文, 日文, 段落, 章节, 文章", "邮件"]
	},
	verbatim: {
		"about": "What follows is to be used as it is.",
		"en": ["verbatim, as (is|written), word for word, (just|) paste (it|this), use this as, exactly as"],
		"zh": ["原样, 原封不动, 照(着|)(替换|贴|抄|改即可), 一个字(都|也)(别|不), 贴到, 内容(别|不要)(改|动)"]
	},
	naming: {
		"about": "What follows is a name or a text to use as it is.",
		"en": [
			"called, named, titled, entitled, (call|name|title) it, (with|) (the|) (commit|) message, saying, to (say|read)",
			"should (say|read), that says",
			"(title|heading|label|text|name|caption|placeholder|tooltip|description|subject) to, the (word|phrase|string)",
			"(grep|search) for"
		],
		"zh": ["叫(做|作), 名(叫|为), 命名为, 改名(为|叫|成), 改叫, (信息|消息|备注|说明|标题|message)(就|)(写|用|填), 写上", "(标题|文案|名字|名称|文字|提示语)(改成|改为|换成|叫|设为), 搜(一下|下)"]
	},
	joiner: {
		"about": "Begins another request within a clause.",
		"en": ["and, then, but, also, so, because, after, before, if, when, until"],
		"zh": ["并, 并且, 然后, 再, 后, 顺便, 同时, 但, 但是, 以及, 还要, 就, 时, 的时候, 看看, 才"]
	},
	neutral: {
		"about": "Longer phrases that keep a shorter one from matching by accident.",
		"en": [
			"make sure, no longer, not sure, no idea, not only, as well, of course not, at least, so that, right side",
			"no matter, design (doc|file|folder|token), review comment, error (message|text|page|handling|log|code|state)",
			"all the time, best effort, bug (report|label|template), issue (number|tracker), pull request, the same as",
			"(debug|release|production) (mode|build|flag|log), log in, sign up, set up, file system, operating system",
			"system prompt, breaking change, twice as, hang on, throw (away|those away|it away|that away)",
			"debug (print|statement|output|level|logs|logging), (review|comment|the|pr) threads, dry run, good first issue",
			"feature (branch|flag), plan (file|mode|doc), test (file|run|data|account|env), or not",
			"next (time|week|month|year|to|sprint|release), error (path|case), design system, for consistency",
			"email address, ip address",
			"(whole|entire) (thing|file|line|row|page|screen|width|height|word|sentence|number|time|day|point|message|output|list|string|text|name|path|area|window)",
			"from now on, (do|did|apply) the same (thing|), someone else (will|is|can|has), off by default",
			"fail (open|closed|fast)",
			"(whole|entire) (team|evening|night|week|weekend|suite|test|thread|server|reason|idea|conversation)",
			"shallow (clone|copy|merge|render|compare|equal|fetch), deep (copy|clone|link|merge|equal)",
			"(one|a) level deeper, (max|full) (width|height|length|size|retries), (think|thinking) of, try harder to",
			"(whats|what is|what does|did you use|are you using|you used|is it on|are you on|are we on|how does) (the|) (ultrathink|max effort|maximum effort|deep thinking|max reasoning|maximum reasoning)"
		],
		"zh": [
			"别的, 别人, 别名, 区别, 特别, 分别, 级别, 类别, 识别, 性别, 个别, 告别, 不过, 不然, 不同, 不少, 不仅, 不管",
			"不如, 不久, 不止, 差不多, 要不, 不好意思, 不客气, 设计(稿|图|师), 错误(提示|信息|码|处理|日志|文案|页)",
			"操作系统, 系统提示, 文件系统, 架构图, 提交(按钮|表单|订单|时|后), 点(了|击|)提交, 启动(时|后|页), 运行时",
			"打开(后|时|以后), 显示器, 执行力, 卡片, 显卡, 网卡, 打卡, 银行卡, 选项卡, 关卡, 会员卡, 挂载, 挂号, 慢慢, 空格",
			"空行, 空间, 重点, 重要, 一直到, 测试环境, 安全区, 开发者, 开发环境, (在职|收入|实习|离职)证明, 漏斗",
			"千万(别|不|要|得), 原封不动, 别的不动, 其他不动, 不用动, (太|好|顺|快|强)多了, 对比度, 检查器",
			"超时(时间|率|设|改|调|也), 标点, 一点点, 最多, 迁移文件, 下次, 没用(到|的|过), 别把, 还是算了",
			"还是(用|叫|改回|换回|选|按|先), 扩展名, 整个(页面|屏幕|窗口|文件|文件夹|目录|替换|句子|单词|按钮|房间), 优化器",
			"(那|这|最后|前|后|少|多|的|好)几(个|天|条|位|行|次|张|种), 超时(从|由), 浅拷贝, 深拷贝",
			"(我|我们|让我)再(好好|仔细|)(想想|想一想|想一下|琢磨), 深度学习, 深度优先",
			"(什么是|啥是|为什么用|为啥用|为什么要用|怎么又用)(深度思考|最高强度|最高档|全力思考|ultrathink)",
			"(深度思考|最高强度|最高档|全力思考|ultrathink)(是什么|是啥|按钮|开关|功能|选项)",
			"(重启|启动|完成|提交|部署|上线|安装|改完|做完|更新|升级|登录|打开|这|那)以后"
		]
	},
	foreign: {
		"about": "Common words of languages that these lists do not cover.",
		"en": [
			"que, por, para, una, los, las, el, cuando, pero, uma, com, le, les, des, une, est, pas, pour, dans, avec",
			"pourquoi, und, der, das, ist, nicht, bitte, ein, eine, mit, warum, che, non, il, della, het, een, niet, waarom",
			"yang, dan, tidak, untuk, bir, neden, nie, jest, och, inte, se, la, de"
		]
	}
};
var groups_default = {
	lightAct: [
		"routine",
		"lookUp",
		"fact",
		"howTo",
		"edit",
		"transform",
		"note"
	],
	chore: [
		"routine",
		"lookUp",
		"transform",
		"note"
	],
	making: [
		"construct",
		"build",
		"tests",
		"document",
		"design",
		"refactor",
		"migrate",
		"audit",
		"theory",
		"fix",
		"review"
	],
	heavyAct: [
		"construct",
		"build",
		"tests",
		"document",
		"design",
		"refactor",
		"migrate",
		"audit",
		"theory",
		"fix",
		"review",
		"why",
		"explain",
		"weigh",
		"rework",
		"follow"
	],
	hardObject: [
		"concurrency",
		"security",
		"performance",
		"stakes",
		"scratch",
		"algorithm",
		"decay",
		"elusive",
		"language"
	],
	symptom: [
		"fault",
		"elusive",
		"decay"
	],
	moreThought: [
		"utmost",
		"careful",
		"deeper"
	],
	negatable: [
		"routine",
		"lookUp",
		"fact",
		"howTo",
		"edit",
		"transform",
		"note",
		"construct",
		"build",
		"tests",
		"document",
		"design",
		"refactor",
		"migrate",
		"audit",
		"theory",
		"fix",
		"review",
		"why",
		"explain",
		"weigh",
		"rework",
		"follow",
		"utmost",
		"careful",
		"deeper",
		"security",
		"performance",
		"scratch",
		"decay",
		"brief",
		"destroy",
		"proceed",
		"resume",
		"wide"
	],
	opener: [
		"filler",
		"assent",
		"proceed",
		"negator",
		"decline",
		"chat",
		"careful",
		"brief"
	],
	pleasantry: [
		"filler",
		"chat",
		"resolved",
		"assent"
	],
	approval: [
		"filler",
		"chat",
		"resolved",
		"assent",
		"proceed",
		"start",
		"resume",
		"choice",
		"utmost",
		"careful",
		"easy",
		"brief"
	],
	goOn: [
		"resume",
		"proceed",
		"start",
		"choice"
	],
	emptyOffer: [
		"filler",
		"offer",
		"proceed",
		"start",
		"resume",
		"choice",
		"assent",
		"yesNo",
		"unfinished",
		"formality"
	],
	aboutEffort: [
		"hurry",
		"faster",
		"easy",
		"calmer",
		"careful",
		"utmost",
		"lasting",
		"effort",
		"useLow",
		"useHigh",
		"useMax",
		"filler",
		"assent",
		"chat",
		"urging"
	],
	noTopic: [
		"routine",
		"lookUp",
		"fact",
		"howTo",
		"edit",
		"transform",
		"construct",
		"build",
		"design",
		"refactor",
		"migrate",
		"fix",
		"review",
		"why",
		"explain",
		"weigh",
		"rework",
		"filler",
		"chat",
		"negator",
		"joiner",
		"utmost",
		"careful",
		"deeper",
		"easy",
		"brief",
		"unchanged",
		"yesNo"
	],
	smallObject: [
		"detail",
		"passage",
		"naming"
	],
	change: ["edit", "transform"],
	enquiry: [
		"review",
		"fix",
		"construct",
		"audit"
	],
	overhaul: [
		"design",
		"migrate",
		"replace",
		"refactor",
		"audit"
	],
	breadth: [
		"wide",
		"system",
		"scale",
		"stakes",
		"scratch"
	],
	newWork: [
		"design",
		"migrate",
		"replace",
		"audit",
		"theory",
		"scratch"
	],
	faultWork: [
		"fault",
		"fix",
		"why",
		"performance",
		"elusive",
		"decay"
	]
};
var talk_default = {
	chat: {
		"en": [
			"hi, hii, hey, heya, hiya, hello, howdy, yo, sup, greetings, (good|) (morning|afternoon|evening|night), gm, gn",
			"gday, goodnight, thanks, thank (you|u), thankyou, thx, thanx, ty, tysm, ta, cheers, many thanks",
			"(much|) appreciated, (i|) appreciate (it|that|you|the help), (so|very) much, a (lot|ton|bunch|million)",
			"for (the|your|all the|all your) (help|work|patience|time), for (everything|that|helping|today), bye, goodbye",
			"(see|catch) (you|ya) (later|tomorrow|soon|around|monday|next week|), cya, talk (soon|later|tomorrow), ttyl",
			"brb, take care, have a (good|nice|great|lovely) (one|day|night|weekend|evening)",
			"happy (friday|monday|new year|holidays), merry christmas, how are (you|u|things) (doing|today|)",
			"hows (it going|your day|life|everything), whats up, (are|) you (still|) (there|around|awake|here)",
			"anyone (there|home), who are you, nice to meet you, long time no see, im back, hope youre well, lol, lmao",
			"haha, hahaha, hehe, wow, phew, yay, woohoo, oops, sorry, my bad, no worries",
			"(nice|good|great|excellent|amazing|awesome|brilliant|fantastic) (job|work|one|stuff|catch), well done",
			"nicely done, kudos, bravo",
			"(youre|you are) (the best|a star|a lifesaver|a legend|awesome|amazing|great|a genius), you rock, legend",
			"lifesaver, (that|this|it) (really|) (helps|helped), (thats|that is|that was|very|super|really) helpful",
			"(thats|that is|thatll be) (all|it), (done|enough) for (today|now|the day|tonight), call it a (day|night)",
			"signing off, good to know, i see, noted, interesting, ping, everyone, folks, hola, bonjour, salut, merci",
			"gracias, danke, hallo, ciao, grazie, obrigado, привет, спасибо, здравствуйте, пока, 안녕하세요, 감사합니다",
			"(hi|hello|thanks|morning) team, later, wrong (window|chat), (thats|that is) all (i|we) (needed|need|wanted)",
			"my mistake, i misread, i (said|gave you|typed) the wrong, (thats|that is) me (done|off)",
			"(im|i am) (done|off) for (today|the day|the night|now), no rush, no hurry",
			"back (from|after) (lunch|dinner|coffee|a break|the meeting|vacation|holiday), off to (lunch|bed|dinner)"
		],
		"zh": [
			"(你|您|大家)好, 哈喽, 哈啰, 嗨, 嘿, 早安, 午安, 晚安, (早上|上午|中午|下午|晚上)好, 在吗, 在不在, 在么, 在不",
			"还在吗, 有人吗, 你是谁, 好久不见, 我(回|又)来了, 谢, 谢谢, 多谢, 感谢, 感恩, 谢啦, (十分|万分)感谢, 感激不尽",
			"辛苦, 费心, 三克油, 再见, 拜拜, (明天|回头|下次|下周|改天|周一)(见|聊|再聊|再说|继续), 回见, 下班, 收工, 睡了",
			"睡觉, (去|)吃饭, (今天|)(就|先|就先)到这(里|儿|), (今天|)(先|就先)这样, 今天就这样",
			"没(事|别的|其他的|其他事)了, 哈哈, 嘿嘿, 呵呵, 嘻嘻, 笑死, 牛逼, 牛啊, 厉害, 给力, 靠谱, 优秀, 绝了, 点赞",
			"(干|做)得(好|漂亮|不错|很好), 爱你, (帮|帮了)大忙, 救了我, 多亏(了|)你, 有你真好, 学到了, 学会了, 受教, 涨知识",
			"原来如此, 原来是这样, 这样啊, 周末愉快, (新年|节日|假期)快乐, 不好意思, 抱歉, 吃了吗, 最近(怎么样|好吗), 加油",
			"你的(帮助|帮忙|耐心|解答), こんにちは, ありがとう(ございます|), おはよう(ございます|), 👋, 🙏, 😊, 😄, 😀, 😂",
			"🤣, 🙂, 🎉, ❤, 🥳, 😁, 😅, 🙌, 👏, 🌹, 😘, 🥰, ☕, 3q, 知道了, 明白了, 懂了, 早(啊|呀|上好), 早, 喂",
			"休息(了|一下|会), 牛, 赞, 今天(辛苦|谢谢|多谢), 发错(了|窗口|地方)",
			"(明天|下次|回头|改天)(再|)(接着|继续|再)(弄|做|搞|干|写|), (是|)我(自己|)(记|看|说|搞|弄|想|打)错了",
			"回来(了|啦), 对不起, (刚|刚才)(走开|不在|去开会|在忙), 我自己(写|译)错了"
		]
	},
	resolved: {
		"about": "Says that it works.",
		"en": [
			"(it|that|this|everything|all) (works|worked) (now|fine|great|perfectly|), now it works",
			"(works|working|fixed|passing|green|good|fine) now, (its|thats|all) (fixed|working|sorted|solved|green|gone)",
			"that (did it|fixed it|did the trick|solved it|was it), works (great|fine|perfectly|like a charm|for me)",
			"(problem|issue) solved, much better, there it is, all good, got it working, never mind, nevermind, nvm, worked",
			"much (nicer|cleaner), there we go, that did the trick",
			"(thats|its|all|that is|it is) (fine|good|ok|right|better) now, looks (good|right) now",
			"(the|) (error|warning|bug|problem|crash) is gone, no more (errors|warnings|crashes), went through"
		],
		"zh": [
			"搞定, 有了, (这|这回|这次|这下|现在)(对|好|行|可以|正常)了, 好多了, 问题解决, 舒服了, 一切正常",
			"(修正|对上|恢复|过|通过)了, (连|装|登)上了, (报错|错误|问题|警告)(没有|没|消失|不见)了, 没(有|)(报错|问题)了",
			"(可以|成|通|对|正常|成功|解决|搞定|好使|能用|跑通|跑起来|出来|显示|生效|修好|没问题|不报错|不卡|ok)了",
			"(已经|终于|果然|真的|都)(好|行)了"
		],
		"opening": ["好了, 行了"]
	},
	assent: {
		"about": "Agreement, which starts work only if some was offered.",
		"en": [
			"ok, okay, okey, k, kk, alright, all right, right, fine, good, great, cool, nice, perfect, awesome, excellent",
			"lovely, sweet, neat, brilliant, amazing, beautiful",
			"(that|this|it|plan|the plan|) (sounds|looks|seems) (good|great|right|fine|ok|reasonable|sensible|solid|perfect|correct|like a plan) (to me|)",
			"lgtm, sgtm, (that|) makes sense, fair (enough|), got it, understood, gotcha, roger",
			"(i|) (like|love) (it|that|this|the plan), (good|great|nice) (idea|plan|call|point)",
			"(thats|it is|its|that is) (fine|good|great|right|correct|perfect|ok), fine by me, ok by me, no objections",
			"very good, exactly, correct, indeed, (im|i am) (happy|fine|ok|good) with (it|that|this), happy with that",
			"no problem, works for me, (im|i am) (on board|aligned), suits me, mhm, uh huh"
		],
		"zh": [
			"好, 好的, 好滴, 好嘞, 好哒, 好吧, 嗯, 恩, 嗯呢, 行, 行吧, 可以, 可, 成, 中, 妥, 得, 对, 对的, 没错, 收到, 明白",
			"了解, 知道, 懂, 清楚, 不错, 很好, 挺好, 完美, 漂亮, 棒, 没问题, 没毛病, 没意见, 没啥问题, 有道理, 合理",
			"(听|看)(起来|着|上去)(不错|可以|可行|没问题|挺好|行), (我|)觉得(可以|行|不错|没问题), 可行, 👍, 👌, ✅, 🆗",
			"嗯哼, 妥了, 靠谱, (听|看)(着|起来)靠谱, 麻烦你了, 有劳, 拜托了"
		]
	},
	proceed: {
		"about": "An order to start what was proposed.",
		"en": [
			"yes, y, yeah, yea, yep, yup, ya, yah, aye, sure (thing|), of course, absolutely, definitely, why not",
			"by all means, affirmative, (i|) (agree|approve), agreed, approved, confirm, confirmed, go",
			"go (ahead|for it|nuts) (with it|with that|), (please|) do (it|that|this|so|them|those|these), please do",
			"proceed, begin, start, get (started|going|to it|to work|on it|cracking|it done), make it (so|happen)",
			"(have|go) at it, take it away, fire away, knock (it out|yourself out), green light",
			"(kick|start) (it|things) off, roll, run with (it|that)",
			"(implement|build|apply|execute|start|try|follow|use) (it|that|this|them|the plan|your plan|that plan|the proposal|your suggestion|the changes|the fix)",
			"give it a (go|shot|try)",
			"(with|on) (the|your|that|this) (plan|implementation|approach|proposal|suggestion|recommendation)",
			"as (planned|proposed|discussed|described|suggested|you said|you suggest|you proposed|outlined)",
			"(your|you) (call|choice|decide|choose|pick), up to you, whatever you think (is best|), (that|this) way",
			"im (in|sold|ready|convinced), (youre|) good to go, you have my (go ahead|blessing|approval), when ready, oui",
			"ja, si, dale, да, давай, ship it, send it, lets roll, (youre|you are) (cleared|approved), hit it, engage",
			"full steam ahead, (get|crack) on with it, might as well, may as well, (build|do|write) the thing"
		],
		"zh": [
			"是, 是的, 要, 要的, 需要, 同意, 批准, 确认, 确定, 当然, 开始, 开工, 开干, 开搞, 开整, 开做, 动手, 动工, 干, 搞",
			"整, 做, 弄, 来, 上, 冲, 走, 走起, 搞起, 整起, 安排, 去做, 去吧, 执行, 实施, 落地, 推进, 改吧, 修吧, 写吧, 加吧",
			"试试, 试一下, 试试看, 试吧, (这么|这样|那么|那样|照这样|照此)(办|做|干|搞|改|弄|来|定|写|整), 就这样, 就它",
			"照做, 照办",
			"(按|照|按照|依|依照)(你|你的|这个|这|此|上面|上面的|刚才的|那个|)(说的|方案|计划|思路|建议|意思|想法|规划|步骤|顺序|方向|设计)",
			"(按|照|用)(这个|这|你的), 听你的, 你(定|决定|看着办|看着来|看着弄|来定|做主), 交给你, 放手(做|干|去做)",
			"开始(实现|实作|开发|写|改), (实现|实作)吧, 方案, 计划, 思路, はい, お願いします, 🚀, 就行, 批了, 准了, 通过",
			"放手, 来吧, 按此, (按|照)…(来|办|做|改|执行|走), 查吧"
		]
	},
	resume: {
		"en": [
			"continue, cont, resume, go on, carry on, keep (going|at it|working|on), crack on",
			"(press|push|move) (on|ahead|forward), onward, dont stop, next (one|step|part|phase|task|item|please)",
			"(on to|onto|do|start|with) the next (one|step|part|phase|task|item|), (pick|pick it|pick back) up",
			"(from|) where (you|we) (left off|stopped|were), finish (it|up|the job|it off|this|that), finish",
			"(do|with|finish|and) the (rest|remaining|remainder|others), (as|like) you were, back to (it|work)",
			"one more time, you (stopped|got cut off), (phase|step|part|stage) (#|two|three), continuar, continua, weiter",
			"продолжай, 계속, onwards, keep it (going|coming|up), (see|take) it through, next, retry (it|that|please|now)",
			"please retry, try (it|) again, keep (chugging|rolling|moving|pushing|plugging|grinding|cranking), plough on",
			"soldier on"
		],
		"zh": [
			"继续, 接着, 接下去, 接下来, 往下, 下去, 下一(步|个|项|阶段|部分|批|章), 然后呢, 别停, 不要停",
			"(做|写|弄|干|改|搞|跑)完, 剩(下|余)(的|)(部分|), 其余的, 后面的, (刚才|之前|上次)(的|)(任务|工作|活|)",
			"没(做|写|弄)完的, 从(断|停|中断)(的地方|处|点), 重试, 再试(一次|试|), 再来(一次|), 第(二|三|四|#)(步|阶段|期)",
			"続けて, 下一个, 往下(走|写|做|弄), 接茬, 往下(推|干|搞|进行|整)"
		],
		"opening": ["retry"]
	},
	start: {
		"about": "An order to start that leaves no doubt, even among other words.",
		"en": [
			"go ahead, go for it, get (started|going), kick (it|things|) off",
			"(fix|do|apply|address|implement) (them all|all of them|them|those|the rest|all #|all three|all four|all five)",
			"(implement|execute|follow|start on|start) (the|this|your|that) plan, start (implementing|building|coding)",
			"work (on|through) (these|them|those), get (building|coding|writing|digging)"
		],
		"zh": ["开(搞|干|工|整), 动(手|工), 开始(吧|做|实现|实作|写|干), 就这么(办|干|做|定)", "(按|照)(你说的|这个|方案|计划)(来|做|办|改|执行), (都|全|全部)(做|修|改)(了|掉|吧)"]
	},
	choice: {
		"en": [
			"(option|plan|approach|number|choice|variant|no) (#|a|b|c|d|one|two|three)",
			"(the|) (first|second|third|last|former|latter) (one|option|approach|way)",
			"the (first|second|third|last|former|latter), both (of them|)",
			"(all|them all|all of them|all of it|all of the above|everything|the lot|all three|all four|all five)",
			"(that|this) one, (go|going) (with|for), (i|ill|id) (pick|choose|take|prefer), do, b, c, d, one, two, three"
		],
		"zh": [
			"(方案|选项|选|用|按|走|方法|路线)(#|a|b|c|d|一|二|三), 第(#|一|二|三|四)(个|种|条|套|项|), 前者, 后者",
			"(前|后)(一|面那|面的)(个|种), 最后一(个|种), (两|三|四|几)(个|种|条|处|项), 都(要|做|改|修|加|行)",
			"全(部|都|做|改|修|要), 一起, 选, 采用, 这个, 它, 甲, 乙, 丙"
		]
	},
	decline: {
		"en": [
			"no, n, nope, nah, not (now|yet|today|really|needed|necessary), no (need|thanks|thank you)",
			"(leave|skip|forget|drop|park) (it|that|them|this) (as is|alone|), dont bother, stop, wait, hold (on|off)",
			"hang on, cancel (that|it|), abort, pause, maybe later, let me think (about it|), im good, were good, as is",
			"one (sec|second|moment), let me (test|try|check) (it|this|that|) (first|out)",
			"let me think (more|some more|again|longer)"
		],
		"zh": [
			"不, 不用, 不要, 不了, 不必, 不需要, 别, 算了, 免了, 停, 停下, 暂停, 打住, 取消, 等等, 等下, 等一下, 稍等, 等会",
			"(暂时|暂|)不(用|做|改|管|动|弄|急), 别(动|管|改|弄), 放着, 留着, 跳过, 以后再说, 再说, 我(再|)(想想|看看|考虑)",
			"先不, 缓缓, 先缓缓, 先不了, (那|还是)不了, (我|我们|让我)再(好好|仔细|)(想想|想一想|想一下|琢磨)"
		]
	},
	unchanged: {
		"about": "Reports outright that the last attempt changed nothing.",
		"en": [
			"still (the same|broken|wrong|failing|fails|not|no|nothing|doesnt|does not|dont|isnt|wont|cant|cannot|happening|there|getting|seeing|crashing|red|bad|off|stuck|occurs|persists|an issue|a problem|dead)",
			"(exact|exactly the|the|) same (error|problem|issue|result|crash|failure|bug|behavior|behaviour|symptom|exception|story|deal)",
			"same as (before|last time|ever|earlier), (exactly|just) the same, its the same, nothing (has|) changed",
			"no (change|difference|luck|dice|joy|improvement|effect|better|good|different)",
			"(didnt|did not|doesnt|does not|hasnt) (help|fix|solve|do it|do anything|change anything|change a thing|make a difference|make any difference)",
			"(didnt|did not) work, not (fixed|solved|resolved|any better), isnt fixed, (its|it is|is|came) back again",
			"(its|it came|bug is|error is|problem is) back",
			"(happened|happening|failed|broke|broken|crashed|failing|wrong|did it) again, persists, unchanged",
			"(even|got|its|made it|now) worse, work either, back to square one, yet again, (i|already) tried that",
			"(zero|not any) (change|difference|effect|improvement), (doing|does|did) the same",
			"(didnt|did not) (do the trick|take|stick), (as|just as) (broken|bad|slow) as, same again",
			"(the|) same thing (happens|again)"
		],
		"zh": [
			"(问题|错误|报错|bug)(还在|依旧|依然|仍在|照旧|没变), 老样子, 一个样, 一模一样",
			"(同样|一样|相同)的(错|问题|报错|结果|现象), (跟|和|与)(之前|刚才|原来|上次|以前)一样",
			"没(有|啥|什么|任何|)(变化|改善|效果|区别|起作用|解决|修好|改好|改对|生效), 不(管用|好使|起作用|奏效|顶用)",
			"无效, 又(来|出现|报错|报|错|崩|挂|坏|失败|不行|复现|卡|没|不|出|犯), 更(糟|差|严重|坏), 越(改|修)越, 照旧",
			"白改, 也不行, 也没用",
			"(还是|仍然|依然|依旧|仍|照样|仍旧)(不|没|报|一样|那样|这样|老样子|错|失败|有问题|崩|卡|挂|存在|会|白屏|超时|同样|原来|那个错|旧的|有)",
			"还(不行|不对|报错|那样|这样|有问题|没好|没修|是错|在报), 没(用|好|效), 一点(区别|变化|用)(都|也)没",
			"没(啥|什么)(差|差别|变|两样), 修不好, (跟|和)没改一样, 老(问题|毛病), 如故, 还这样, 同(一|)个(错|问题|毛病)",
			"(那个|这个|)错还在"
		]
	},
	still: {
		"about": "May report the same, depending on what else is said.",
		"en": ["still, again, nope, come on, seriously, ffs, wtf, ugh, argh, (as|like) before, either, nothing", "same (here|thing), remains, (like|as) it was, same"],
		"zh": ["还是, 仍然, 依然, 依旧, 仍, 照样, 还在, 还有问题, 又, 一样, 服了, 无语, 到底, 醉了, 崩溃了, 搞什么, 行不行", "没变, 还(会|在|能), (跟|和)(刚才|之前|原来)"]
	},
	missing: {
		"about": "Says that something did not happen.",
		"en": ["didnt, did not, doesnt, does not, hasnt, isnt, wont, never, none"],
		"zh": ["没, 没有, 未, 唉"]
	},
	manyAttempts: {
		"about": "Counts the failed attempts itself.",
		"en": [
			"(third|fourth|fifth|sixth|umpteenth|nth) (time|attempt|try|fix|round)",
			"(two|three|four|five|several|multiple|both|many|#) (failed|) (attempts|fixes|tries)",
			"(tried|fixed|asked|told you|changed|patched) (it|this|that|) (twice|three times|four times|several times|# times)",
			"twice (now|already), (three|four|five|#) times (now|already), (going|go|running) (around|round|) in circles",
			"how many (more|) times, stop guessing, (nothing|none of it) (has|) (worked|helped)",
			"(two|three|#) (fixes|times) (now|already), keep (saying|claiming) … fixed",
			"thats % (fixes|attempts|tries|rounds)"
		],
		"zh": [
			"第(三|四|五|六|n)(次|遍|回|轮)了, (都|已经|这是|这都)第(三|四|五|六|#)(次|遍|回|轮)",
			"(改|修|试|说|调|弄|折腾|搞)(了|过)(两|三|四|五|好几|几|#|多少|n|很多|无数)(次|遍|回|轮|版), 别(再|)(瞎|乱|)猜",
			"(改|修)来(改|修)去, 反复(改|修), 来回改, 原地打转, 每次都说(修|改)好, (改|修|调|试)(两|三|四)(回|轮|次)了",
			"(两|三|四|五|好几)(次|遍|回|轮)(都没|都不|了还), 都(两|三|四|五|好几)(次|遍|回|轮)了"
		]
	},
	wrong: {
		"en": [
			"(thats|that is|this is|its|it is|youre|you are|you got it|that was|all) (just|completely|totally|simply|) (wrong|incorrect|not right|not correct|not true|not it|mistaken|backwards|off)",
			"wrong answer, not what i (asked|meant|wanted|said|want|expected|need)",
			"you (misunderstood|misread|missed|broke|forgot|ignored|messed|made that up|didnt)",
			"(that|it|this) (doesnt|does not|isnt|is not) (work|look right), (doesnt|does not|not) (look|seem) right",
			"(that|this|your change|your fix) broke, are you sure, (that|this) cant be right, not quite",
			"redo (it|that|this), start over, (isnt|is not) (true|right|correct)"
		],
		"zh": [
			"不对, 错了, 不行, (搞|弄|写|改|算|理解|说|做|答)(错|反), 不是(我要|我想要|这个意思|这样|我说)",
			"你(没|没有)(理解|听懂|明白|改|看), 答非所问, (改|搞|弄)(坏|崩|挂|砸), 你(漏|忘)了, 重做, 重来, 胡说",
			"瞎(说|编|写), 你确定, 不太对, 不正确, 牛头不对马嘴, 没对"
		]
	},
	offer: {
		"about": "The agent proposes something.",
		"en": [
			"(shall|should|can|may) (i|we), (would|do) you (like|want), like me to, (i|we) (can|could)",
			"if you (want|like|wish|prefer), say the word, ready to, ok to, okay to, let me know",
			"i (suggest|recommend|propose), id (suggest|recommend|start), happy to, do you want me to, would you like me to",
			"want me to"
		],
		"zh": ["要我, 要不要, 需要我, 需不需要, 是否(要|需要|继续|开始), 我可以, 我能, 可以(帮|先|再|开始|改|把), 要的话", "如果(你|)(需要|要|愿意|同意), 确认后, 你确认, 我就, 是否要, 我建议, 我(打算|想先|准备)"],
		"opening": ["ill, i will, want, next (is|up|step is|comes), 要, 可以, 可, 建议, 接下来(是|), 下一步(是|)"]
	},
	openQuestion: {
		"about": "The agent asks which or what, and offers nothing.",
		"en": ["which, what, where, who, how, when"],
		"zh": ["哪, 什么, 啥, 谁, 还是, 怎么"]
	},
	unfinished: {
		"about": "The agent says that work lies ahead.",
		"en": [
			"next (is|up|step|ill|i will|comes), remain, remaining, (still|left) to (do|go), (are|is) left, so far, let me",
			"(ill|i will|im going to|now ill), im (now|working|running|fixing), the plan, plan",
			"(step|phase|part|stage) (#|one), in progress, halfway, todo, still (have|need|needs), not (yet|started)",
			"(whats|what is) left, next, before i (start|begin|go), to start, first, i propose, id (first|start)",
			"% (phases|stages|steps), i (suggest|recommend), id (suggest|recommend), of % (is|are) (done|finished), is next",
			"are next, in that order"
		],
		"zh": [
			"接下来, 下一步, 还剩, 剩下, 剩余, 还差, 还没, 尚未, 正在, 进行中, 我(先|来|会|将|去), 让我",
			"第(一|二|三|#)(步|阶段|批|部分), 方案, 计划, 待办, 然后再, 等待, 没(动|做|读|建|开始), 还有, 开工前, 动手前",
			"开始(之|)前, 阶段, 其余, 分%(步|期|层|块|阶段|部分), 先从, 大纲, 还需要, 接下来是, 下一步是, 我建议, 建议"
		],
		"opening": ["let me (check|look|read|see), now let me"]
	},
	finished: {
		"about": "The agent says that the work is over.",
		"en": ["done, finished, completed, is complete, implemented, fixed, committed, merged, (tests|checks) (pass|passed)", "all green"],
		"zh": ["(完成|做完|写完|改完|修完|做好|写好|改好|修好|加好)了, 已(完成|修复|修|改|实现|提交|加|上线), 全部完成", "测试(都|全部|)通过"]
	},
	formality: {
		"about": "Words of an offer that do not say what is offered.",
		"en": [
			"me, i, it, this, that, to, with, on, the, if, you, or, like, want, (look|sound) (good|right|ok), does, is, any",
			"question, change, before, implement, implementation, build, write, work, code, design, stage, phase, step",
			"make, apply, fix, them, those, same, there, now, so, all, way, approach, these, work through, go through, get",
			"tackle, good, ready, ok, okay"
		],
		"zh": ["的话, 如果, 这样, 按, 照, 这个, 设计, 实现, 实作, 开发, 写, 代码, 改, 修, 这么, 样, 怎么样, 如何, 觉得, 看", "阶段, 第(一|#)(步|阶段|批), 从, 现在, 修掉, 全部, 方向, 换"]
	},
	signOff: {
		"about": "The agent closes politely, and neither asks nor offers anything.",
		"overlaps": true,
		"en": [
			"anything else, any (other|further|more|additional) (change|adjustment|question|modification|help)",
			"any (adjustment|question|modification)",
			"let me know (if|how|what) (you see|you still|it|this|that|there|anything|the|you need|you have|you run|you encounter|you get)"
		],
		"zh": ["还有(什么|啥|别的|其他|其它)(需要|要|问题|想), (有|还有)(任何|其他|别的)(问题|需要|疑问), 再做些什么"]
	}
};
var wishes_default = {
	utmost: {
		"en": [
			"ultrathink, ultra think, megathink, think harder",
			"think (really|very|extremely|super|real) (hard|deeply|carefully), think (long and hard|your hardest)",
			"as (hard|deeply|deep|carefully|thoroughly|thorough|rigorously) as (you can|you possibly can|possible|you need|it takes|needed|necessary)",
			"(think|reason|take) (for|) as (long|much) as (you can|possible|you need|it takes|needed|necessary)",
			"(max|maximum|maximal|highest|full|utmost|deepest|top) (possible|) (effort|reasoning|thinking|brainpower|brain power|power|rigor|rigour|care|depth)",
			"(everything|all) (you have|youve got|you got|you have got)",
			"(it|this) your (all|very best|best shot|absolute best), your (absolute|very) (best|hardest)",
			"(your|) hardest thinking, pull out all the stops, (leave|) no stone unturned, spare no (effort|expense)",
			"go all (out|in), (take|use) all the (time|thinking|tokens|reasoning) (you need|in the world|)",
			"whatever it takes, exhaustively, (extremely|incredibly|maximally) (thorough|careful|rigorous)",
			"dont hold (anything|) back, hold nothing back",
			"all your (brainpower|brain power|reasoning|thinking|effort|might), every (ounce|bit) of",
			"max out (your|the) (thinking|reasoning|effort)",
			"(thinking|reasoning|effort) (to|up to|all the way) (max|the max|eleven|up), throw everything",
			"(all your|all the|your full|maximum|deepest|hardest|utmost|your best) … (brainpower|reasoning|horsepower|firepower)",
			"(all your|your full|your deepest|your hardest|your best) (possible|available|) (thinking|thought)",
			"(dont|do not|without) (cut|cutting) (any|) corners, bring your a game",
			"(crank|turn|dial) … (thinking|reasoning|effort) … up, as long and as (hard|deeply) as",
			"(crank|turn|dial) … brain … up, ultrathinking",
			"(dont|do not|never) (turn off|switch off|disable|stop|stop using|drop|cancel) (the|) (ultrathink|max effort|maximum effort|deep thinking|max reasoning|maximum reasoning)",
			"(dont|do not) turn (ultrathink|max effort|maximum effort|deep thinking|max reasoning|maximum reasoning) off"
		],
		"zh": [
			"彻底(排查|查|分析|检查|解决|搞清|弄清|想|梳理|调查|审查|根治|研究|地), 彻查, 全力, 竭尽(全力|所能)",
			"尽(你|)(最大|所能), 不遗余力, 不惜(一切|代价|时间)",
			"(最大|最高|最强|最深)(的|)(努力|力气|强度|算力|推理|思考|能力|力度|程度)",
			"(思考|推理|算力|强度|脑力|智商|火力)(强度|)(都|给我|)(拉满|开满|开到最|拉到最|调到最|全开)",
			"拉满(思考|推理|算力), 往死里(想|查), (使劲|拼命|用力|狠狠)(地|)(想|思考), 绞尽脑汁, 看家本(领|事), 浑身解数",
			"(全部|所有)(的|)(本事|实力|脑力|算力|本领), 真本事, 能(想|有|挖)多(深|仔细|细|久)",
			"(想|花)多久都(行|可以|没关系), 深度思考, 超级思考, 掘地三尺, 查个(底朝天|水落石出), 一查到底, 极其(仔细|认真)",
			"穷尽, 十二分(的|)(精神|力气|认真)",
			"(最强|最高|最深|最大|全部|所有|十成|最好)…(推理|思考|脑力|算力|实力|本事|功力|智力)",
			"(拿出|发挥|用上|使出|动用|用尽)…(最|全部|所有)…(水平|能力|状态|力气|精力), 火力全开, 全力以赴",
			"(思考|推理|脑子|脑力)…(拉满|开满|到最大|到最高|到极致|到极限), 往(死|深)里(想|查|挖), 越(深|仔细|透彻)越好",
			"(用|开|上|切到|换成|调到)(最高|max)(档|强度), 最高档",
			"(别|不要|不许|不能)(关|关掉|关闭|停|停止|取消|退出)(深度思考|最高强度|最高档|全力思考|ultrathink)"
		]
	},
	careful: {
		"en": [
			"carefully, be (very|extra|really|) (careful|thorough|rigorous|meticulous), thoroughly, rigorously",
			"meticulously, step by step",
			"think (hard|deeply|deep|it through|this through|it over|through|twice|properly|first|before), take your time",
			"in depth, deep dive, (dig|go) deep, deeply, dont rush, with care, deep (analysis|thought|thinking)",
			"(real|serious|some|careful|proper) thought, reason (through|about), pay (close|) attention",
			"(close|hard|careful) look, slowly and, think (carefully|thoroughly|step by step|it through carefully)"
		],
		"zh": [
			"仔细, 认真, 深入, 深思, 慎重, 谨慎, 细致, 严谨, 好好(想|看|查|分析|考虑|思考|检查|琢磨|研究)",
			"(一步一步|一步步|逐步)(地|来|)(想|思考|分析|推|算|来|讲|检查), 一步一步, 想(清楚|明白|透|周全|好了再)",
			"多想(想|一|), 慢慢(想|来), 别(着|)急着, 三思, 用心, 深度分析, 详细分析, 动动脑, 费点心, 深挖"
		]
	},
	easy: {
		"about": "Asks for less thought.",
		"en": [
			"(dont|do not|no need to|lets not|without) (overthink|over think|sweat|overanalyze|overanalyse|overcomplicate)",
			"no overthinking, quick and dirty, (low|minimal|minimum|least) (effort|thinking), off the top of your head",
			"gut (feel|feeling|answer|check), (dont|do not|no need to) (think|spend) (too|) (much|long), no thinking",
			"(dont|do not) think (about it|hard|deeply)",
			"(stop|quit|enough|no more|less) (overthinking|overanalyzing|overanalysing|thinking|deliberating|pondering|analyzing|analysing|dithering|ruminating)",
			"think less, (youre|you are) overthinking (it|this|), (skip|cut) the (thinking|deliberation)",
			"(dont|do not) think so (hard|much|long)",
			"(lower|reduce|drop|turn down|dial down|dial back) (the|your|) (effort|thinking|reasoning)",
			"(turn|dial) (the|your) (effort|thinking|reasoning) down, less effort"
		],
		"zh": [
			"(别|不用|不要|不必|无需|甭)(想|考虑|思考|琢磨|纠结)(太多|那么多|太久|太复杂|太深|)",
			"(别|不用|不要|不必)(多想|细想|过度思考|动脑|费脑), 随便(弄|写|搞|改|做|来), 随手, 凭(直觉|感觉), 糊一个, 少想",
			"(别|不用|不要|甭)(再|)(想|思考|琢磨|纠结|分析)了, (别|不要)再(想|思考|琢磨|纠结), (停止|不用|无需|不必)思考",
			"(强度|档位|思考|推理)(调|降|开|放)(低|小), (降低|调低)(一下|点|)(思考|推理|)(强度|档位)",
			"你想(太多|得太多|太久|复杂)了, 别想(这么|那么)(久|复杂|深)"
		],
		"opening": ["差不多就(行|好|得)"]
	},
	brief: {
		"about": "Asks for a short answer, which is another matter.",
		"en": [
			"briefly, be (brief|concise|terse), in (brief|short|a nutshell|a word|a line|a sentence|a few words)",
			"in (one|two|three|a single|#) (sentence|line|word|paragraph), (one|two) (sentence|line|word) (answer|only|max)",
			"(short|quick|brief|concise) (answer|version|reply), tldr, tl dr, concisely, just the answer, yes or no",
			"(under|within) # words, keep (it|the answer) (short|brief|concise), keep it to % (sentence|line|word), tl"
		],
		"zh": [
			"(一|两|三|几|一两)句话, 简单(说|讲|回答|解释|介绍|地说|点说|来说), 简(要|短|述|洁点|洁回答|答), 简而言之",
			"长话短说, 言简意赅, (别|不要|少)(废话|啰嗦|长篇大论|展开), 不用展开, 只(要|说|给)(结论|答案)",
			"直接(说|给)(结论|答案), #字(以|之|)内"
		]
	},
	deeper: {
		"about": "Asks for more than the last answer had.",
		"en": [
			"(go|dig|think|look|dive|drill|probe|reason|analyze|analyse) (a bit|a little|much|even|way|a lot|one level|a level|) (deeper|further)",
			"(dig|look|try|work) (a bit|a little|much|) harder, think (a bit|a little) harder",
			"think (some|a bit|a little|) (more|longer), think (it|this|) (over|through|) again",
			"think about (it|this|that) (more|again|longer|harder|properly|some more)",
			"more (depth|rigor|rigour|thought|thinking|effort|substance|thorough|thoroughly|rigorous|rigorously|carefully|deeply|in depth)",
			"(deeper|harder|closer) (look|analysis|dive|answer|pass|think|thought|explanation|review|reasoning|thinking|investigation|take|treatment)",
			"(that|this|it|answer|analysis|review|explanation|response|reply|reasoning) (is|was|feels|felt|seems|reads) (a bit|pretty|too|very|really|just|) (shallow|superficial|simplistic|lazy|sloppy|half baked|half assed|surface level|hand wavy|cursory|rushed|glib)",
			"(thats|its) (shallow|superficial|simplistic|lazy|sloppy|half baked|surface level|hand wavy|cursory|rushed)",
			"(answer|analysis|review|explanation|response|reply|thats|that was) (is|was|feels|) (way|far|) too (thin|generic|vague|basic|light|high level)",
			"(shallow|superficial|lazy|weak|sloppy|rushed|half baked|low effort|surface level|cursory) (answer|analysis|review|explanation|response|reply|take|job)",
			"(not|isnt|wasnt) (nearly|) (deep|thorough|rigorous|careful|good|detailed) enough",
			"(didnt|did not|havent|doesnt) (really|) (think|go|dig|look) (deep|hard|far|deeply) enough",
			"you (didnt|did not|havent|clearly didnt) (really|even|) think, you (barely|hardly) (thought|looked|tried)",
			"(scratched|scratches|skimmed|skims) the surface, you (just|only|) (skimmed|glossed over|rushed|phoned)",
			"(lacks|lacking|no|without any|not enough) (depth|rigor|rigour|substance), you can do (much|) better",
			"(i|) expected (more|better), put (some|more|real) (thought|effort), (give it|have) another (think|thought)",
			"(beneath|beyond|past) the surface",
			"(too|so|pretty|very|rather|quite|bit|little|kinda|kind of|really|awfully) (superficial|simplistic|hand wavy|handwavy|surface level|cursory|glib|sloppy|perfunctory|hasty)",
			"look (closer|more closely)",
			"(thats|its|that was|that seems) (too|so|pretty|very|rather|a bit|quite|way too|kinda) shallow",
			"(that|this|it|answer|analysis|review|explanation|response|reply) (is|was|feels|felt|seems) (a bit too|a little too|way too|far too|so|rather|quite|kinda|kind of) shallow",
			"(think|reason|reflect) (it through|this through|about it|about this|on it|it over) (a bit|a little|much|) (more|properly|harder|deeper|further|longer|again|seriously)",
			"(really|actually|properly) (think|dig in|dig into|analyze|analyse) (about it|about this|it through|it|this)",
			"(dig|dive|go|get|look) (in|into it|into this|into that) (a bit|a little|much|) (more|properly|deeper|further|seriously)",
			"dig (a bit|a little|some|) more",
			"(analyze|analyse|consider|examine|explore) (it|this|that) (a bit|) (more|further|properly|deeper)",
			"think properly",
			"(spend|take|put in) (a bit|some|a little|) more (time|care) (on it|on this|on that|thinking|with it|with this)",
			"something more (substantial|substantive|thoughtful|insightful|considered|serious)",
			"more (substantive|thoughtful|insightful|nuanced|nuance|insight)",
			"(thin|flimsy|generic|vague|basic|simplistic|hasty|poor|disappointing|half hearted|underwhelming) (answer|analysis|review|explanation|response|reply)",
			"(youre|you are) (only|just|) (skimming|guessing|phoning|being lazy)",
			"(dont|do not|stop) (be|being) (lazy|superficial|shallow), (only|just) the obvious, (obvious|easy) stuff only",
			"is that (really|) (all|the best) (you|youve)"
		],
		"zh": [
			"(想|挖|思考|分析|考虑|研究|琢磨|查|讲|说|看|钻)(得|的|)(再|更|)(深|深入|透|透彻|细|仔细|周全|全面)(一点|点|一些|些|一层)",
			"(再|更|更加)(深入|透彻|仔细|认真|严谨|用心|深挖)(一点|点|一些|些|地|)",
			"再(好好|认真|仔细|多|)(想想|想一想|想一下|想下|琢磨|思考|斟酌|推敲), 重新(好好|认真|仔细|)(想想|想一想|思考)",
			"多想(一会|一层|几步|一点|点), 往深(了|里|处)(想|挖|说|讲|分析|查), 深入(一点|点|一些|些)",
			"再(往下|)挖(一挖|挖|深), 敷衍, 糊弄, 应付(我|了事|差事), 肤浅, 浅显了",
			"太(草率|表面|笼统|空泛|粗浅|泛|水|浅显|潦草)了, (有点|有些|比较|过于)(草率|表面|笼统|空泛|粗浅|潦草)",
			"(回答|答案|分析|解释|答|想|讲|说|考虑)(得|的|)(也|还是|)(太|有点|比较|很|过于)(浅|简单|粗|水|粗糙|随便|空)",
			"(不够|不太|不)(深入|透彻|严谨|认真|用心|走心), (想|挖|分析|讲|说|思考)(得|的|)(还|)不够(深|细|全面|透|)",
			"(深度|思考)(还|)不够, (没|没有|缺乏|缺少|毫无)(什么|啥|)深度, (浮|流)于表面",
			"(只|停|停留)(在|看|看到|说了)(表面|皮毛), 泛泛而谈, 浅尝辄止, 蜻蜓点水, 隔靴搔痒, 没说到(点子|要害)",
			"你(根本|压根|)没(认真|仔细|好好|用心|动脑|过脑), (用|走)点(心|脑子)",
			"(考虑|想|分析)(得|的|)(还|)不(够|太|)(全面|周全|周到), 多(思考|琢磨|分析|推敲)(一下|下|一会|点|)",
			"想(得|的)(更|再)(深|细|多), (别|不要|不许)(再|)(敷衍|糊弄|应付|偷懒)",
			"重新(想|分析|考虑|琢磨|思考)(一遍|一下|下|过|)",
			"(这|你|回答|答得|答案)(也|)(太|有点|好)(随便|粗糙|简略|单薄|浅|水|马虎|偷懒), 太(粗糙|马虎|单薄|简略)了",
			"(多|再)(花|用|费)(点|些|一点)(时间|心思|心|脑子|功夫), 往(深|细)(了|里|处), 没想(透|清楚|到位|周全)",
			"(不|没)到位, 深挖(一下|下|一点), (说|讲|分析)(得|的|)(太|有点)(浅|笼统|空|泛), 都是(套话|废话|空话|表面)"
		],
		"opening": ["deeper, harder, shallow, superficial, too generic, too vague, too basic, do better, 太浅了, 不够深", "(too|so|pretty|very|rather|a bit|a bit too|way too|far too|quite|kinda) shallow"]
	},
	effort: {
		"about": "Names the effort itself.",
		"en": ["(high|extra|extended|heavy|deep) (effort|reasoning|thinking), (thinking|reasoning|max) mode"],
		"zh": ["(思考|推理)(模式|强度), 高强度(思考|推理), 深度推理"]
	},
	calmer: {
		"about": "Ends a wish for much thought. It is also what such a wish becomes beside `stopBefore` or `stopAfter`.",
		"en": ["(back to|go back to) normal (effort|thinking|reasoning)", "(turn|switch) (off|down) (the|your|) (thinking|reasoning|max), stop thinking so (hard|much|deeply)"],
		"zh": ["(恢复|回到)(正常|普通|默认)(强度|档位|思考), (关掉|关闭|关了|取消)(思考|推理)"]
	},
	stopBefore: {
		"about": "Switches off the wish that follows.",
		"overlaps": true,
		"en": [
			"(stop|quit|cease) (using|with|doing|applying|the|)",
			"(turn|switch|shut|dial|ease|lay|back|knock) (off|down|back) (on|from|), disable, deactivate, cancel, drop",
			"exit, leave, end, kill, lose, ditch, undo, remove, pause, lower, reduce, no more, enough (with|of|), done with",
			"get out of, (dont|do not) (use|need|want), no longer (need|use|want)",
			"(take|get|come) (it|us|) (off|out of) (of|), get rid of, (tone|dial|scale|cut|pull|hold) (down|back) (on|)",
			"(go easy|cool it|ease up) (on|with), less, skip, forget, avoid, unset, revert, suspend, stop it with",
			"stop with, enough, (instead|out) of, sick of, tired of"
		],
		"zh": ["取消, 关闭, 关掉, 关了, 关, 停止, 停用, 停掉, 暂停, 退出, 结束, 禁用, 去掉, 撤销, 解除, 降低, 调低", "(别|不要|不用|不必|不)(再|)(用|开|使用), 退掉, 撤掉, 收起, 省掉, 少用, 少来, 停下, 不再, 跳过, 放弃, 避免"]
	},
	stopAfter: {
		"about": "Switches off the wish before it, at the end of a clause.",
		"overlaps": true,
		"en": [
			"off, down, disabled",
			"(is|was) (overkill|unnecessary|too much|too slow|not needed|not necessary|a waste|no longer needed)",
			"(not|isnt|no longer) (needed|necessary|required), can (stop|go|end), stop",
			"(is|was|seems) (way|a bit|) (excessive|too expensive|too costly|wasteful|pointless|over the top|overkill)",
			"(can|should) be (turned off|switched off|disabled|dropped), no more, not required, cancelled, canceled, away"
		],
		"zh": [
			"关了, 关掉, 关闭, 关上, 关(一下|下), 停(了|掉|一停|一下|下|用|止), 暂停, 取消, 撤(了|掉), 去掉, 退出",
			"(不用|不要|不必|不需要|免|算|够|别开|别用|不开)了, 没必要, 用不(着|上), (调|降)(低|下来|下去|回去|回来)",
			"降(一|)(档|降|下), 太(慢|贵|费|浪费), 退(掉|了), (不用|不要|不必|不需要|先不|别|先别)(再|)(开|用|上)(了|)",
			"太(烧钱|费钱|耗时|费时|费token|贵|慢|夸张)了, 浪费, 收(了|起来|一收), 省了, 歇(了|一歇|会), 下了, 到此为止",
			"可以(关|停|撤)了, (调|降|改|切)(到|成|回)(低|高|普通|正常|默认)(档|), 大可不必, 多余"
		]
	},
	hurry: {
		"about": "Asks the agent to finish, in a clause of its own.",
		"en": [
			"hurry (up|it up|), (get a|) move on it, get a move on, chop chop, step on it, make it (quick|snappy)",
			"be quick (about it|), wrap (it|this|things|) up, cut to the chase, spit it out",
			"(im|i am|were|we are) in a (hurry|rush), (i|we) (dont|do not) have (all day|much time|time for this)",
			"(im|i am) (running|) (out of|short on) time",
			"(youre|you are|this is|its|it is|) taking (way|far|) (too long|forever|ages)",
			"(youre|you are) (way|) (too|so) slow",
			"(answer|finish|respond|reply) (already|quickly|faster|asap|right now|now), just (answer|finish) (it|me|up|)",
			"just give me (the|an) answer, get (it|this) over with, pick up the pace, (think|work|answer) faster",
			"stop (wasting time|stalling|dawdling), (just|) do it (quickly|fast|quick), get on with it",
			"(finish|wrap|answer) (it|) (up|) (quickly|fast|soon|asap), (be|move|go) (faster|quicker|quick)",
			"i need (it|this|an answer|the answer) (now|asap|right now|quickly), (its|this is) urgent",
			"times (up|running out), (stop|quit) (dragging|taking so long), whats taking so long"
		],
		"zh": [
			"(别|不要|少)(再|)(磨蹭|墨迹|磨叽|磨磨蹭蹭|拖|浪费时间), 赶时间, (很|比较|有点|挺)(急|着急|赶), 急着(要|用)",
			"等不(及|了), 没时间了, 来不及了, 抓紧(时间|点|), 搞快(点|些), 麻利(点|些), 速战速决, 你(也|)(太|好|真)慢",
			"你(能不能|能|可以|)快(点|一点|些)",
			"(快|快点|赶紧|赶快|尽快)(回答|答|结束|收尾|给结果|给答案|给结论|出结果|给我结果|给我答案|做完|弄完|改完|写完|搞完|搞定|完成)",
			"直接(给|给我|说|出)(答案|结果|结论), (想|思考)(得|的|了)(也|)(太|这么|那么)久, 怎么还没(好|完|想好|想完)",
			"(想|思考)(得|的|了|)(也|)(太|这么|那么)久(了|), (动作|手脚|速度|你倒是|倒是|给我)(快|麻利)(点|些|一点)",
			"等(了|)(半天|好久|太久)了, 十万火急"
		]
	},
	faster: {
		"about": "The same, but only at the start of a message.",
		"en": ["faster, quicker, quick, quickly, speed (it|this|things|) up, go faster, asap"],
		"zh": ["快, 快(点|一点|些|一些|点儿), (快点|赶紧)(做|弄|改|写|搞|干), 赶紧, 赶快, 加快(速度|点|), 加速, 速度(点|快点|)", "尽快"]
	},
	urging: {
		"about": "May accompany a wish without changing it.",
		"en": [
			"come on, cmon, ugh, already, a (bit|little), too slow, ffs, seriously, omg, god, (will|can|would) you, on",
			"more, it, this, about it, mode, level, tier, for me, for (all|every) (message|turn|request|thing)",
			"for everything, think, do it, again, this time, answer, now, man"
		],
		"zh": ["太慢了, 好慢, 行不行, 好不好, 好吗, 行吗, 可以吗, 能不能, 能, 吗, 点, 一点, 求你, 拜托, 想, 想想, 一想, 思考", "模式, 都, 全, 给我, 默认, 回答, 分析, 一下, 再, 研究, 考虑, 看看, 急, 倒是"]
	},
	lasting: {
		"about": "Makes a wish last.",
		"overlaps": true,
		"en": [
			"from (now|here|this point) (on|onwards|forward|on out), going forward, moving forward, henceforth, always",
			"every time, in (the|) future, by default, permanently, until (further notice|i say otherwise), starting now",
			"for the (rest|remainder) of (the|this|our) (session|chat|conversation|day)",
			"(for|in|throughout) (this|the whole|the entire|this whole|this entire) (session|chat|conversation)",
			"for (all|every) (future|following|later|remaining|) (message|turn|request)",
			"(stay|stick|keep it) (on|at|to|with)"
		],
		"zh": ["今后, 往后, 之后都, 后面都, 后续都, 接下来(都|一直|全), 从(现在|今天|今|这里|此)(开始|起|往后), 一直, 始终", "永远, 每次都, 一律, (这个|本|本次|这次|整个|当前)(会话|对话)(里|中|), 固定, 保持, 以后(都|一律|全|就|每次)"],
		"opening": ["以后"]
	},
	useLow: {
		"overlaps": true,
		"en": [
			"(use|using|on|at|to|with|run on|run at|switch to|go|default to) (the|) (low|minimal|lowest) (effort|reasoning|thinking|)",
			"(low|minimal|lowest) (effort|reasoning|thinking)",
			"(set|keep|leave|pin) (the|your|) (effort|reasoning|thinking) (to|at|on|) (low|minimal|lowest)"
		],
		"zh": ["(用|使用|开|走|按|上|在|切到|换成|调到|设为|保持)(低|最低|low)(档|档位|强度|思考强度|), (低|最低|low)(档|强度)", "(思考|推理|)(强度|档位)(都|)(用|开|调到|设为|设成)(低|最低|low)"],
		"opening": ["(low|minimal|lowest)"]
	},
	useHigh: {
		"overlaps": true,
		"en": [
			"(use|using|on|at|to|with|run on|run at|switch to|go|default to) (the|) high (effort|reasoning|thinking|)",
			"high (effort|reasoning|thinking)",
			"(set|keep|leave|pin) (the|your|) (effort|reasoning|thinking) (to|at|on|) high"
		],
		"zh": ["(用|使用|开|走|按|上|在|切到|换成|调到|设为|保持)(高|high)(档|档位|强度|思考强度|), (高|high)(档|强度)", "(思考|推理|)(强度|档位)(都|)(用|开|调到|设为|设成)(高|high)"],
		"opening": ["high"]
	},
	useMax: {
		"overlaps": true,
		"en": [
			"(use|using|on|at|to|with|run on|run at|switch to|go|default to) (the|) (max|maximum|highest) (effort|reasoning|thinking|)",
			"(max|maximum|highest) (effort|reasoning|thinking)",
			"(set|keep|leave|pin) (the|your|) (effort|reasoning|thinking) (to|at|on|) (max|maximum|highest)"
		],
		"zh": ["(用|使用|开|走|按|上|在|切到|换成|调到|设为|保持)(最高|最大|max)(档|档位|强度|思考强度|)", "(最高|最大|max)(档|强度), (思考|推理|)(强度|档位)(都|)(用|开|调到|设为|设成)(最高|最大|max)"],
		"opening": ["(max|maximum|highest)"]
	}
};
var lists$1 = {
	...glue_default,
	...talk_default,
	...wishes_default,
	...acts_default,
	...difficulty_default
};
var wordLists = lists$1;
var members = new Map(Object.entries(groups_default).map(([group, concepts]) => [group, new Set(concepts)]));
var isOf = ({ concept }, ...kinds) => kinds.some((kind) => kind === concept || members.get(kind)?.has(concept));
var newBranch = () => ({
	waiting: [],
	next: new Map(),
	meanings: new Set()
});
function place(branch, phrase, meaning) {
	const step = /^ *(?:\((.*?)\)|([a-z\d\u00c0-\u1fff\uac00-\ud7af]+|[^ ]))/u.exec(phrase);
	if (!step) return void branch.meanings.add(meaning);
	const rest = phrase.slice(step[0].length);
	if (step[1]) return step[1].split("|").forEach((choice) => place(branch, `${choice} ${rest}`, meaning));
	const word = stem(step[2]);
	if (!branch.next.has(word)) branch.next.set(word, newBranch());
	branch.next.get(word).waiting.push([rest, meaning]);
}
var sources = Object.keys(lists$1).flatMap((concept) => {
	const { en = [], zh = [], opening = [] } = wordLists[concept];
	return [
		en,
		zh,
		opening
	].map((list) => ({
		phrases: `, ${list.join(", ")},`,
		concept,
		isOpening: list === opening
	}));
});
var root = newBranch();
var planted = new Set();
function plant(word) {
	const initial = word.slice(0, 2);
	if (planted.has(initial)) return;
	planted.add(initial);
	for (const source of sources) {
		const { phrases } = source;
		for (let at = phrases.indexOf(initial); at >= 0; at = phrases.indexOf(initial, at + 1)) {
			const start = phrases.lastIndexOf(",", at) + 2;
			if (at === start || phrases[start] === "(" && "(|) ".includes(phrases[at - 1])) place(root, phrases.slice(start, phrases.indexOf(",", at)), source);
		}
	}
}
var amounts = new Set(["#", ...common_default.amounts.join(" ").split(" ").map(stem)]);
var LONGEST_AMOUNT = 4;
var LONGEST_GAP = 6;
function matchesFrom(tokens, from) {
	const { text, clause } = tokens[from];
	const matches = [];
	const wordAt = (at) => tokens[at]?.clause === clause ? tokens[at].text : "";
	function follow(branch, to, hasGap) {
		if (!branch) return;
		if (branch.waiting.length > 0) for (const [rest, meaning] of branch.waiting.splice(0)) place(branch, rest, meaning);
		for (const { concept, isOpening } of branch.meanings) matches.push({
			concept,
			isOpening,
			to,
			overlaps: hasGap || !!wordLists[concept].overlaps
		});
		if (!wordAt(to)) return;
		follow(branch.next.get(wordAt(to)), to + 1, hasGap);
		for (let at = to; at < to + LONGEST_AMOUNT && amounts.has(wordAt(at)); at++) if (at > to || !"一二半".includes(wordAt(at))) follow(branch.next.get("%"), at + 1, hasGap);
		if (branch.next.has("…")) for (let at = to; at <= to + LONGEST_GAP && wordAt(at); at++) follow(branch.next.get("…"), at, true);
	}
	plant(text);
	if (amounts.has(text)) plant("%");
	follow(root, from, false);
	return matches;
}
var beginsClause = (token, before) => before?.clause !== token.clause || before.text === standIn.block || isHan(before.text) && !isHan(token.text);
function findPhrases(own, tokens) {
	const hits = [];
	let [reach, orderAt] = [0, 0];
	for (const [from, token] of tokens.entries()) {
		if (token.isTied) continue;
		const { start, end, clause, text } = token;
		const isInflected = text.length < end - start && "sg".includes(own[end - 1]);
		const isOrder = (from === orderAt || beginsClause(token, tokens[from - 1])) && !isInflected;
		const fits = ({ isOpening, to }) => (isOrder || !isOpening) && !tokens[to]?.isTied;
		const matches = matchesFrom(tokens, from).filter(fits);
		const longest = matches.reduce((most, { to, overlaps }) => overlaps ? most : Math.max(most, to), reach);
		for (const { concept, to, overlaps } of matches) {
			if (!overlaps && (to < longest || to === reach)) continue;
			hits.push({
				concept,
				from,
				to,
				clause,
				start,
				end: tokens[to - 1].end
			});
			if (isOf({ concept }, "opener")) orderAt = to;
		}
		reach = longest;
	}
	return hits;
}
function negate(hits, tokens, isFollowed) {
	let negator;
	let reach = 0;
	return hits.flatMap((hit) => {
		const isInScope = negator && hit.from >= negator.to && hit.from <= reach;
		if (isOf(hit, "negator", "denial")) {
			negator = isInScope ? void 0 : hit;
			const opensClause = isFollowed && tokens[hit.from - 3]?.clause !== hit.clause;
			reach = hit.to + (isOf(hit, "denial") ? 0 : opensClause ? 8 : 2);
		}
		if (isOf(hit, "joiner") && isInScope && hit.from > negator.to) negator = void 0;
		if (!negator || !isInScope || !isOf(hit, "negatable")) return hit;
		if (isOf(hit, "moreThought")) return {
			...hit,
			concept: "easy",
			start: negator.start
		};
		reach = Math.max(reach, hit.to);
		return isOf(negator, "denial") ? hit : [];
	});
}
function switchOff(hit, clause, end) {
	if (!isOf(hit, "moreThought", "effort")) return hit;
	if (clause.some((other) => isOf(other, "easy") && other.from <= hit.from && hit.from < other.to)) return [];
	const isBefore = (other) => isOf(other, "stopBefore") && other.from < hit.from && other.to >= hit.from - 1;
	const isAfter = (other) => isOf(other, "stopAfter") && other.to > hit.to && other.from <= hit.to + 3;
	const stop = clause.find(isBefore) ?? clause.find((other) => isAfter(other) && other.to >= end - 2);
	if (!stop) return hit;
	return {
		...hit,
		concept: "calmer",
		start: Math.min(hit.start, stop.start),
		end: Math.max(hit.end, stop.end)
	};
}
function weighObject(hit, part, tokens) {
	const has = (...kinds) => part.some((other) => isOf(other, ...kinds));
	const follows = (...kinds) => part.some((other) => other.to <= hit.from && isOf(other, ...kinds));
	const next = tokens[hit.to]?.clause === hit.clause ? tokens[hit.to].text : " ";
	if (follows("naming")) return [];
	const isHard = has("language") ? !has("detail") : has("hardObject") && !has("smallObject");
	if (isOf(hit, "change")) return isHard ? {
		...hit,
		concept: "rework"
	} : hit;
	if (isOf(hit, "routine", "lookUp")) return "前后时完的之以就是要会却也还".includes(next) ? [] : hit;
	if (isOf(hit, "enquiry") && has("presence") && !has("hardObject")) return {
		...hit,
		concept: "lookUp"
	};
	if (!isOf(hit, "making")) return hit;
	const isAskedAbout = follows("fact") && !isHan(tokens[hit.from].text);
	return next === "的" || isAskedAbout || follows("chore") ? [] : hit;
}
var around = (hits, at) => hits.slice(Math.max(0, at - 12), at + 12);
function meant(hits, tokens) {
	const clauseEnds = new Map(tokens.map(({ clause }, index) => [clause, index + 1]));
	return [...Map.groupBy(hits, ({ clause }) => clause)].flatMap(([clause, found]) => {
		const end = clauseEnds.get(clause);
		const stated = found.flatMap((hit, at) => switchOff(hit, around(found, at), end));
		let joiners = 0;
		return [...Map.groupBy(negate(stated, tokens, end < tokens.length), (hit) => joiners += +isOf(hit, "joiner")).values()].flatMap((part) => part.flatMap((hit, at) => weighObject(hit, around(part, at), tokens)));
	});
}
var LONGEST_INSTRUCTION = 200;
function findInstruction(own, hits) {
	const [firstEnd, lastStart] = [own.search(/:(?!\d)|\n/), own.lastIndexOf("\n")];
	const lastLine = lastStart > LONGEST_INSTRUCTION / 2 ? [{
		start: lastStart,
		end: own.length
	}] : [];
	return [{
		start: 0,
		end: firstEnd
	}, ...lastLine].find(({ start, end }) => {
		const within = hits.filter((hit) => hit.start >= start && hit.end <= end);
		const has = (...kinds) => within.some((hit) => isOf(hit, ...kinds));
		if (end - start > LONGEST_INSTRUCTION || has("heavyAct") && !has("document")) return false;
		if (has("verbatim") || has("pointer") && has("edit") && has("passage")) return true;
		return has("transform", "note", "naming") && (own[end] === ":" || has("pointer"));
	});
}
var traditional_default = {
	about: "Common Traditional characters and their Simplified forms, as Unicode's Hant-Hans transform gives them.",
	from: [
		"丟並乾亂亞佈佔併來侖侶侷係俠俱倆倉個們倖倣倫偉側偵偽傑傘備傢傭傳債傷傾僅僇僑僕僞僥僱價儀億儈儉儘償優儲兇兌兒",
		"內兩冊冪凍凜凱別刪則剋剎剛剝創剷劃劇劉劊劍劑勁動務勛勝勞勢勳勵勸勻匯區協卹卻厭厲參叢吳吶呂員唸問啓啞啟喚喪喫",
		"喬單喲嗆嗎嗚嘆嘔嘗嘩嘯噓噴噸噹嚇嚐嚥嚨嚮嚴囂囑囪國圍園圓圖團執堅堯報場塊塗塢塵塹墊墜墮墳墾壇壓壘壞壟壩壯壺壽",
		"夠夢夥夾奧奪奮妝妳姊姦姪娛婁婦媽嬌嬰嬸孃孫學孿宮寢實寧審寫寬寵寶將專尋對導屆屍屜屢層屬岡島峽崑崗崙嶄嶺嶼巒巖",
		"帐帥師帳帶幀幟幣幫幹幾庫廁廂廄廈廚廟廠廢廣廬廳弔張強彆彈彌彎彙彥彿後徑從復徵徹恆恥悅悶悽惡惱愛慄慇態慘慚慣慫",
		"慮慶慼慾憂憊憐憑憚憤憫憲憶懇應懲懶懷懸懼懾戀戰戲戶拋挾捨捲掃掄掙掛採揀揚換揮搆損搖搗搶搾摟摯摺摻撈撐撓撚撢撥",
		"撫撲撻撾撿擁擄擇擊擋擔據擠擬擰擱擲擴擺擻擾攆攏攔攙攜攝攣攤攪攬敗敘敵數斂斃斬斷於昇時晉晝暈暢暫曆曉曠曬書會東",
		"柵桿條棄棗棟棧棲楊楓業極榮構槍槓槳樁樂樑樓標樞樣樸樹橋機橢橫檔檢檯檸檻櫃櫥櫻欄權欽歎歐歡歲歷歸殘殲殺殼毀毆毬",
		"氈氣氫氾汎汙決沒沖況洩洶涼淒淚淨淪淵淺渙減渦測渾湊湧湯準溝溫溼滄滅滌滬滯滲滷滾滿漁漢漣漬漲漸漿潑潔潛潤潰澀澆",
		"澗澤澱濁濃濕濘濟濤濫濬濰濱濺濾瀉瀋瀏瀕瀝瀰瀾灑灘灣灤災為烏無煉煙煥煩熒熱熾燄燈燐燒燙營燦燬燭燴燻燼爍爐爛爭爲",
		"爺爾牆牽犢犧狀狹狽猙猶獄獅獎獨獰獲獵獸獺獻現琺瑣瑤瑩瑪瑯環瓊甕甚產畝畢畫異當疇疊痙痠瘋瘍瘓瘡瘧療癒癟癡癢癥癬",
		"癱發皚皺盃盜盞盡監盤盧盪眾睏睜瞇瞞瞭矚矯砲硯碩確碼磚礎礙礦礫礬祕祿禍禦禮禱禿稅稈稜種稱穀積穎穢穩穫窩窪窮窯窺",
		"竄竅竊競筆筍箇箋箝節範築篩簍簡簽簾籃籌籐籠籤籬籮籲粵糞糧糰糾紀約紅紉紋納紐純紗紙級紛紡紮細紳紹終絃組絆結絕絛",
		"絞絡絢給絨統絲絹綁綏綑經綜綠綢綫維綱網綴綵綸綻綽綿緊緒緘線緝緞締緣編緩緬緯練緻縛縣縫縮縱縴縷總績繃織繕繞繡繩",
		"繪繫繭繳繹繼續纏纓纔纖纜缽罈罰罵罷羅羨義習翹聖聞聯聰聲聳聶職聽聾肅脅脈脣脫脹腎腦腫腳腸膚膠膩膽膿臉臍臘臟臥臨",
		"臺與興舉舊艙艦艱艷茲荊莊莖莢華菸萊萬葉著葦葷蒐蒼蓆蓋蓮蔔蔣蔥蔭蕩蕪蕭薊薑薔薦薩藉藍藝藥藷藹蘆蘇蘊蘋蘭蘿處虛虜",
		"號虧蛻蝕蝦蝨蝸螞螢蟬蟲蟻蠅蠍蠟蠱蠶蠻衆術衛衝裏補裝裡製複褲襖襪襯襲見規覓視親覺覽觀觸訂訃計訊討訓訖託記訛訝訟",
		"訣訪設許訴診註証詐評詛詞詠詢詣試詩詫詭話該詳誅誇誌認誕誘語誠誡誣誤誦誨說誰課誹誼調諄談請諒論諜諧諱諷諸諺諾謀",
		"謂謄謊謎謗謙講謝謠謬謹譁證譏識譚譜譟譯議譴護譽讀變讒讓讚豈豎豐豔豬貍貓貝貞負財貢貧貨販貪貫責貯貳貴貶買貸費貼",
		"貿賀賂賃賄資賈賊賒賓賜賞賠賢賣賤賦質賬賭賴賸賺購賽贅贈贊贍贏贓贖贛趕趙趨跡跤跼踐踴蹟蹤躊躍軀車軋軌軍軒軟軸較",
		"載輓輔輕輛輝輥輩輪輯輸輻輾輿轄轅轉轍轎轟辦辭辮辯農迴這連週進遊運過達違遙遜遞遠適遲遷選遺遼邁還邊邏郵鄉鄒鄧鄭",
		"鄰醜醞醫醬釀釁釋釐釘針釣釦釩鈉鈍鈔鈕鈞鈣鈴鈾鉀鉑鉗鉚鉛鉤鉸鉻銀銅銑銘銜銲銳銷銻鋁鋅鋇鋒鋤鋪鋸鋼錄錐錘錠錢錦錨",
		"錫錯錳錶鍊鍋鍍鍛鍬鍵鍾鎂鎊鎖鎗鎚鎢鎬鎮鎳鏈鏟鏡鏽鐘鐮鐳鐵鑄鑑鑒鑰鑲鑷鑼鑽鑿長門閃閉開閏閑閒間閘閡閣閥閨閩閱閻",
		"閾闆闊闌闖關闡闢陝陞陣陰陳陸陽隄隊階隕際隨險隱隴隸隻雖雙雛雜雞離難雲電霑霧靈靜鞏韋韌韓韻響頁頂頃項順須頌預頑",
		"頒頓頗領頤頭頰頸頹頻顆題額顏願顛類顧顫顯顱風颱颳飄飛飢飯飲飼飽飾餃餅養餌餒餓餘餞餡館餵餽餾饅饑饒饞馬馭馮馱馳",
		"馴駁駐駒駕駛駝駭駱駿騁騎騙騰騷騾驅驕驗驚驟驢骯髒體髮鬆鬍鬚鬥鬧鬨鬱魚魯鮑鮮鯉鯨鰓鱉鱗鳥鳳鳴鴉鴕鴛鴦鴨鴻鴿鵑鵝",
		"鵬鵲鶴鷗鷹鹵鹹鹼鹽麗麥麵麼麽黃點黨黴鼕齊齋齒齡齣齧齲龍龐龔龜"
	],
	to: [
		"丢并干乱亚布占并来仑侣局系侠具俩仓个们幸仿伦伟侧侦伪杰伞备家佣传债伤倾仅戮侨仆伪侥雇价仪亿侩俭尽偿优储凶兑儿",
		"内两册幂冻凛凯别删则克刹刚剥创铲划剧刘刽剑剂劲动务勋胜劳势勋励劝匀汇区协恤却厌厉参丛吴呐吕员念问启哑启唤丧吃",
		"乔单哟呛吗呜叹呕尝哗啸嘘喷吨当吓尝咽咙向严嚣嘱囱国围园圆图团执坚尧报场块涂坞尘堑垫坠堕坟垦坛压垒坏垄坝壮壶寿",
		"够梦伙夹奥夺奋妆你姐奸侄娱娄妇妈娇婴婶娘孙学孪宫寝实宁审写宽宠宝将专寻对导届尸屉屡层属冈岛峡昆岗仑崭岭屿峦岩",
		"账帅师账带帧帜币帮干几库厕厢厩厦厨庙厂废广庐厅吊张强别弹弥弯汇彦佛后径从复征彻恒耻悦闷凄恶恼爱栗殷态惨惭惯怂",
		"虑庆戚欲忧惫怜凭惮愤悯宪忆恳应惩懒怀悬惧慑恋战戏户抛挟舍卷扫抡挣挂采拣扬换挥构损摇捣抢榨搂挚折掺捞撑挠捻掸拨",
		"抚扑挞挝捡拥掳择击挡担据挤拟拧搁掷扩摆擞扰撵拢拦搀携摄挛摊搅揽败叙敌数敛毙斩断于升时晋昼晕畅暂历晓旷晒书会东",
		"栅杆条弃枣栋栈栖杨枫业极荣构枪杠桨桩乐梁楼标枢样朴树桥机椭横档检台柠槛柜橱樱栏权钦叹欧欢岁历归残歼杀壳毁殴球",
		"毡气氢泛泛污决没冲况泄汹凉凄泪净沦渊浅涣减涡测浑凑涌汤准沟温湿沧灭涤沪滞渗卤滚满渔汉涟渍涨渐浆泼洁潜润溃涩浇",
		"涧泽淀浊浓湿泞济涛滥浚潍滨溅滤泻沈浏濒沥弥澜洒滩湾滦灾为乌无炼烟焕烦荧热炽焰灯磷烧烫营灿毁烛烩熏烬烁炉烂争为",
		"爷尔墙牵犊牺状狭狈狰犹狱狮奖独狞获猎兽獭献现珐琐瑶莹玛琅环琼瓮什产亩毕画异当畴叠痉酸疯疡痪疮疟疗愈瘪痴痒症癣",
		"瘫发皑皱杯盗盏尽监盘卢荡众困睁眯瞒了瞩矫炮砚硕确码砖础碍矿砾矾秘禄祸御礼祷秃税秆棱种称谷积颖秽稳获窝洼穷窑窥",
		"窜窍窃竞笔笋个笺钳节范筑筛篓简签帘篮筹藤笼签篱箩吁粤粪粮团纠纪约红纫纹纳纽纯纱纸级纷纺扎细绅绍终弦组绊结绝绦",
		"绞络绚给绒统丝绢绑绥捆经综绿绸线维纲网缀彩纶绽绰绵紧绪缄线缉缎缔缘编缓缅纬练致缚县缝缩纵纤缕总绩绷织缮绕绣绳",
		"绘系茧缴绎继续缠缨才纤缆钵坛罚骂罢罗羡义习翘圣闻联聪声耸聂职听聋肃胁脉唇脱胀肾脑肿脚肠肤胶腻胆脓脸脐腊脏卧临",
		"台与兴举旧舱舰艰艳兹荆庄茎荚华烟莱万叶着苇荤搜苍席盖莲卜蒋葱荫荡芜萧蓟姜蔷荐萨借蓝艺药薯蔼芦苏蕴苹兰萝处虚虏",
		"号亏蜕蚀虾虱蜗蚂萤蝉虫蚁蝇蝎蜡蛊蚕蛮众术卫冲里补装里制复裤袄袜衬袭见规觅视亲觉览观触订讣计讯讨训讫托记讹讶讼",
		"诀访设许诉诊注证诈评诅词咏询诣试诗诧诡话该详诛夸志认诞诱语诚诫诬误诵诲说谁课诽谊调谆谈请谅论谍谐讳讽诸谚诺谋",
		"谓誊谎谜谤谦讲谢谣谬谨哗证讥识谭谱噪译议谴护誉读变谗让赞岂竖丰艳猪狸猫贝贞负财贡贫货贩贪贯责贮贰贵贬买贷费贴",
		"贸贺赂赁贿资贾贼赊宾赐赏赔贤卖贱赋质账赌赖剩赚购赛赘赠赞赡赢赃赎赣赶赵趋迹交局践踊迹踪踌跃躯车轧轨军轩软轴较",
		"载挽辅轻辆辉辊辈轮辑输辐辗舆辖辕转辙轿轰办辞辫辩农回这连周进游运过达违遥逊递远适迟迁选遗辽迈还边逻邮乡邹邓郑",
		"邻丑酝医酱酿衅释厘钉针钓扣钒钠钝钞钮钧钙铃铀钾铂钳铆铅钩铰铬银铜铣铭衔焊锐销锑铝锌钡锋锄铺锯钢录锥锤锭钱锦锚",
		"锡错锰表炼锅镀锻锹键钟镁镑锁枪锤钨镐镇镍链铲镜锈钟镰镭铁铸鉴鉴钥镶镊锣钻凿长门闪闭开闰闲闲间闸阂阁阀闺闽阅阎",
		"阈板阔阑闯关阐辟陕升阵阴陈陆阳堤队阶陨际随险隐陇隶只虽双雏杂鸡离难云电沾雾灵静巩韦韧韩韵响页顶顷项顺须颂预顽",
		"颁顿颇领颐头颊颈颓频颗题额颜愿颠类顾颤显颅风台刮飘飞饥饭饮饲饱饰饺饼养饵馁饿余饯馅馆喂馈馏馒饥饶馋马驭冯驮驰",
		"驯驳驻驹驾驶驼骇骆骏骋骑骗腾骚骡驱骄验惊骤驴肮脏体发松胡须斗闹哄郁鱼鲁鲍鲜鲤鲸鳃鳖鳞鸟凤鸣鸦鸵鸳鸯鸭鸿鸽鹃鹅",
		"鹏鹊鹤鸥鹰卤咸碱盐丽麦面么么黄点党霉冬齐斋齿龄出啮龋龙庞龚龟"
	]
};
var unusual = `${traditional_default.from.join("")}\u3000\u00a0’ςı`;
var usual = `${traditional_default.to.join("")}  'σi`;
var foldable = new RegExp(`[${unusual}\uff01-\uff5e]`, "g");
var FULL_WIDTH_OFFSET = 65248;
var halfWidth = (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
var substitute = (odd) => odd > "＀" ? halfWidth(odd) : usual[unusual.indexOf(odd)];
var fold = (text) => text.replaceAll("İ", "i").toLowerCase().replace(foldable, substitute);
var lists = [
	[
		"hardKeywords",
		"hard-keyword",
		"neutral"
	],
	[
		"broadKeywords",
		"broad-keyword",
		"neutral"
	],
	[
		"maxKeywords",
		"max-keyword",
		"neutral"
	],
	[
		"offKeywords",
		"off-keyword",
		"chat"
	],
	[
		"continuationKeywords",
		"continuation-keyword",
		"resume"
	]
];
function sourceOf(keyword) {
	const plain = keyword.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s{1,8}");
	const before = /^[a-z\d]/.test(keyword) ? "(?<![a-z\\d])" : "";
	const after = /[a-z\d]$/.test(keyword) ? "(?:e?s|e?d|ing)?(?![a-z\\d])" : "";
	return before + plain + after;
}
var patterns = new WeakMap();
function search(own, list) {
	if (list.length === 0) return [];
	if (!patterns.has(list)) {
		const longestFirst = list.map((word) => fold(word).replaceAll("️", "").trim()).filter(Boolean).toSorted((a, b) => b.length - a.length);
		patterns.set(list, new RegExp(longestFirst.map(sourceOf).join("|") || "(?!)", "g"));
	}
	return [...own.matchAll(patterns.get(list))].map(({ 0: word, index }) => ({
		start: index,
		end: index + word.length
	}));
}
function skipOpeners(own, prefixes) {
	const skip = (at, { start, end }) => /[\p{L}\p{N}]/u.test(own.slice(at, start)) ? at : end;
	return own.slice(search(own, prefixes).reduce(skip, 0)).padStart(own.length);
}
var findKeywords = (own, tokens, options) => lists.flatMap(([list, id, concept]) => search(own, options[list]).map(({ start, end }) => {
	const from = tokens.findLastIndex((token) => token.end <= start) + 1;
	return {
		id,
		concept,
		start,
		end,
		from,
		to: tokens.findLastIndex((token) => token.start < end) + 1,
		clause: tokens[from]?.clause ?? 0
	};
}));
var bracketed = /[[【{〔] {0,8}effort {0,8}[=:] {0,8}([\w-]{1,32}|低|高|最高) {0,8}[\]】}〕]/g;
var bare$1 = /effort(?<![\w/\\&$@#-]effort|\w[.?]effort) {0,8}= {0,8}([a-z](?:[\w-]{0,30}\w)?)(?![\w(=/&]|[.-]\w)/g;
var mentionsEffort = /[eｅ][fｆ]{2}[oｏ][rｒ][tｔ]\s{0,8}[=:＝：]/i;
var blocks = new RegExp(`${fence}|${longQuotation}`, "gm");
var logLine = /^(?:\S{1,40} )?(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL) (?=.*[a-z])(?!.*(?:, |[?\u4e00-\u9fff])).*/gm;
var courtesy = /please|pls|thanks?(?: you)?|谢谢|多谢|麻烦|请/g;
var LINE_REACH = 200;
var MOST_MARKERS = 100;
var SLOT = "";
var blank = (text) => " ".repeat(text.length);
var blankMarkers = (folded) => folded.replace(bracketed, blank).replace(bare$1, blank);
function isInProse(text, { 0: marker, index }) {
	const head = text.slice(Math.max(0, index - LINE_REACH), index);
	const before = head.slice(head.lastIndexOf("\n") + 1);
	const [after] = text.slice(index + marker.length, index + marker.length + LINE_REACH).split("\n", 1);
	const isValue = /\w ?= ?$/.test(before) || /^ *[\w.-]+: $/.test(before) && !after || /^ \w+=/.test(after);
	return before === "" || !isValue && separate(before + SLOT + after).own.includes(SLOT);
}
function bareMarkers(text) {
	const ends = clip(text, 4e3);
	const { own } = separate(ends.includes("\n") ? ends : ends.replace(/effort *= */g, "effort="));
	return [...own.matchAll(bare$1)].flatMap(({ 0: marker, 1: effort, index }) => {
		const sides = [own.slice(0, index), own.slice(index + marker.length)];
		return sides.some((side) => !/[\p{L}\p{N}]/u.test(side.replace(courtesy, ""))) && !/=\S* $/.test(sides[0].slice(-200)) && !/^ \w+=/.test(sides[1]) ? effort : [];
	});
}
function findMarkers(message) {
	if (!mentionsEffort.test(message)) return [];
	const folded = fold(message.trim().replace(/\r\n?/g, "\n").replace(logLine, "``"));
	const text = withoutContext(folded, folded).replace(blocks, "``");
	const efforts = endsOf([...text.matchAll(bracketed)], MOST_MARKERS).filter((match) => isInProse(text, match)).map((match) => match[1]);
	return efforts.length > 0 ? efforts.map((effort) => tierInChinese.get(effort) ?? effort) : bareMarkers(text);
}
var slashCommand = /^\s*\/[a-z][\w:-]{0,60}(?![\w/.])/;
var WORDS_PER_CHARACTER = .6;
var CONTEXT_REACH = 6;
function prepare(message, maxChars) {
	const text = clip(message, CONTEXT_REACH * maxChars).replace(/\r\n?/g, "\n");
	return clip(/[<＜][/／]/.test(text) ? withoutContext(text, fold(text)) : text, maxChars);
}
var inOrder = (a, b) => a.from - b.from || a.to - b.to || (a.concept < b.concept ? -1 : 1);
function readWords(own, options) {
	const all = tokenize(own.replace(slashCommand, (name) => name.replace(/[/:_-]/g, ",")));
	const reach = Math.max(200, options.judgeMaxChars / 10);
	const tokens = endsOf(all, reach);
	const keywords = findKeywords(own, tokens, options);
	return {
		own,
		tokens,
		hits: meant(endsOf([...findPhrases(own, tokens), ...keywords.filter(({ from, to }) => to > from)].toSorted(inOrder), reach / 2), tokens),
		keywords
	};
}
function read(message, options) {
	const text = prepare(message.trim(), options.judgeMaxChars);
	const { own: whole, pasted } = separate(blankMarkers(fold(text)));
	const all = readWords(skipOpeners(whole, options.politenessPrefixes), options);
	const { start = 0, end = 0 } = findInstruction(all.own, all.hits) ?? {};
	const words = end > 0 ? readWords(all.own.slice(start, end).padStart(end), options) : all;
	const present = [...new Map(words.hits.map((hit) => [hit.concept, hit])).values()];
	const has = (...kinds) => present.some((hit) => isOf(hit, ...kinds));
	const find = (...kinds) => has(...kinds) ? words.hits.filter((hit) => isOf(hit, ...kinds)) : [];
	const size = words.tokens.reduce((sum, token) => sum + (isHan(token.text) ? WORDS_PER_CHARACTER : 1), 0);
	const isTouchUp = has("detail") && has("build", "fix") && !has("feature") && size <= 16;
	const isHeavy = find("heavyAct").some((hit) => !isTouchUp || !isOf(hit, "build", "fix")) || has("symptom", "puzzle") || has("hardObject") && !has("lightAct", "detail");
	const isLight = !isHeavy && (isTouchUp || has("lightAct"));
	const isQuestion = (words.own.includes("?") || has("fact", "why", "howTo", "yesNo")) && !/\b(?:can|could|would|will) (?:you|u|we)\b/.test(words.own);
	return {
		text,
		pasted,
		...words,
		size,
		isQuestion,
		isHeavy,
		isLight,
		find,
		has
	};
}
function beyond({ tokens, find }, ...kinds) {
	const covered = new Uint8Array(tokens.length);
	for (const { from, to } of find(...kinds)) covered.fill(1, from, to);
	return tokens.filter(({ text }, index) => !covered[index] && !/^[\u2600-\u27bf\ud83c-\ud83e]/.test(text));
}
var shapes = [
	{
		"reason": "pasted-code",
		"part": "pasted",
		"anyOf": ["\\S"]
	},
	{
		"reason": "pasted-error",
		"part": "pasted",
		"anyOf": ["error|exception|traceback|panic|fatal|fail|denied|refused|cannot|undefined|not found", "segmentation|timed? ?out|killed|错误|失败|异常"]
	},
	{
		"reason": "hard-failure",
		"part": "pasted",
		"anyOf": ["deadlock|data race|sanitizer|use-after-free|out ?of ?memory|oomkilled|corrupt|double free"]
	},
	{
		"reason": "formula",
		"part": "own",
		"anyOf": [
			"\\\\(?:frac|sqrt|sum|int|cdot|times|log|sin|cos|pi|le|ge|begin|left|overline|\\[|\\()",
			"\\$[^$\\n]{1,80}\\$(?!\\w)",
			"[\\w)]\\^[\\w({]",
			"\\d! ",
			"\\b[a-z]\\([a-z\\d]\\) ?=",
			"[²³√∑∫π≤≥]"
		]
	},
	{
		"reason": "list",
		"part": "own",
		"anyOf": ["(?:\\n[ \\t]{0,8}(?:[-*•]|\\d{1,2}[.)、]) ?\\S.*){3}", "(?:、[^、\\n]{1,20}){3}"]
	},
	{
		"reason": "questions",
		"part": "own",
		"anyOf": ["\\?[^?]{4,400}\\?"]
	},
	{
		"reason": "other-language",
		"part": "own",
		"anyOf": [
			"[\\u0400-\\u1fff\\uac00-\\ud7af]{2}",
			"[α-ω]{3}",
			"[\\u3041-\\u30ff]{2}",
			"[à-öø-\\u024f].{0,60}[à-öø-\\u024f]"
		]
	},
	{
		"reason": "puzzle",
		"part": "own",
		"anyOf": [
			"(?:(?<![\\w.:/#-])\\d[\\d.]{0,8}(?![\\w.:/-])[^\\d\\n]{2,60}){2}(?:\\b(?:how (?:much|many|long|old|far)|what(?:\\'s| is))\\b|多少|几)[^\\n]{0,40}$",
			"(?:what|which|how|什么|怎么|多少|几)[^\\n]{0,30}?(?:(?<![\\w.])\\d{1,6}(?:[,、] ?| )){3}\\d",
			"(?:(?<![\\w.])\\d{1,6}(?:[,、] ?| )){3}\\d[^\\n]{0,30}(?:什么|怎么|多少|几|\\?)"
		]
	}
].map(({ reason, part, anyOf }) => ({
	reason,
	part,
	pattern: new RegExp(anyOf.join("|"))
}));
var TOKENS_AT_EACH_END = 50;
var kindOf = ({ isHeavy, isLight }) => isHeavy ? "heavy" : isLight ? "light" : "plain";
function shapesOf({ own, pasted, size, isQuestion, isHeavy, isLight, has, find }) {
	const parts = {
		own,
		pasted: isLight ? "" : pasted
	};
	const reasons = new Set(shapes.filter(({ part, pattern }) => pattern.test(parts[part])).map(({ reason }) => reason));
	if (slashCommand.test(own) && !isHeavy) reasons.add("command");
	if (isQuestion && !isHeavy && size <= 16 && reasons.size === 0) reasons.add("quick-question");
	if (has("overhaul") && has("breadth")) reasons.add("wide-change");
	if (find("foreign").length >= 2) reasons.add("other-language");
	return [...reasons];
}
function shapeFeatures(message) {
	const { size, tokens, pasted, isQuestion, isHeavy, isLight, has } = message;
	const script = 2 * tokens.filter(({ text }) => isHan(text)).length > tokens.length ? "zh" : "en";
	const variants = [
		"",
		kindOf(message) + (isQuestion ? "?" : ""),
		script
	];
	const feature = (reason, scale = .6) => variants.map((variant) => ({
		name: `=${reason}/${variant}`,
		scale,
		reason,
		spans: []
	}));
	const growth = Math.min(2.5, Math.log((size + 2) / 14));
	const seemsEasy = isLight || !isHeavy && !pasted && (isQuestion || has("detail", "pleasantry"));
	const clauses = new Set(tokens.map(({ clause }) => clause)).size;
	return [
		...shapesOf(message).flatMap((reason) => feature(reason)),
		...growth > 0 ? feature("length", growth) : seemsEasy ? feature("terse", -growth) : [],
		...clauses > 2 ? feature("many-parts", Math.min(1, .6 * Math.log(clauses / 2))) : []
	];
}
function phraseFeatures(message) {
	const scale = Math.min(1, (24 / (message.size + 1)) ** .4);
	return [...Map.groupBy(message.hits, ({ concept }) => concept)].flatMap(([concept, spans]) => {
		const { reason } = wordLists[concept];
		if (!reason || concept === "detail" && message.has("symptom")) return [];
		return ["", kindOf(message)].map((when) => ({
			name: `:${concept}/${when}`,
			scale,
			reason,
			spans
		}));
	});
}
function wordFeatures(message) {
	const tokens = endsOf(beyond(message, "chat", "brief", "calmer", "easy"), TOKENS_AT_EACH_END);
	const words = new Map();
	for (const [at, { text, start, end, clause }] of tokens.entries()) {
		const next = tokens[at + 1];
		words.set(text, isHan(text) ? [] : [{
			start,
			end
		}]);
		if (tokens[at - 1]?.clause !== clause) words.set(`<${text}`, []);
		if (next?.clause !== clause) words.set(`${text}>`, []);
		else if (isHan(text) && isHan(next.text)) words.set(text + next.text, [{
			start,
			end: next.end
		}]);
		else words.set(`${text}_${next.text}`, []);
	}
	const scale = 13 / (words.size + 16) ** .8;
	return [...words].map(([name, spans]) => ({
		name,
		scale,
		spans
	}));
}
var featuresOf = (message) => [
	phraseFeatures,
	shapeFeatures,
	wordFeatures
].flatMap((features) => features(message));
var model_default = {
	baseline: 3.7,
	weights: JSON.parse("{\"5\":\"#_comment #_on #_with #_但 :contrast/light <# <api <cluster <complet <did <electron <fail <hook <includ <job <label <load <meanwhil <measur <merg <plus <pull <random <report <stack <valu <verification <yeah <业 <会 <但 <作 <切 <功 <司 <告 <嗯 <尽 <平 <微 <机 <横 <电 <而 <英 <规 <试 <话 <邮 <需 <默 =questions/zh @_but @_the a_good a_phon a_problem adjust and_get and_whether arm balanc bank based befor_commit between bookmark break_the bring bug> build but_if but_no but_they callback can_it can_u can_you cancel chang_from chang_it cli clos closed> coded collapsed com_back com_out compos> counter curl customer daily databas depend_on desktop disk> do_thes docker_compos dont_think download earlier electron eleven estimated exit expiry family fit flicker follow for_new from> get_them giv_it graph hav_two here_is high hit_the hol hom_assistant how_long i_had i_tried in_four index is_really is_up issu_里 java> jquery kid layout log_from log_in me_how meanwhil meanwhil> messag> mind minut> modul_and monorepo> month_end mov> nearly negativ not_at numpy of_what of_ on_any onboard one_pr peopl_keep plac_wher plan_for pleas_go power pr_description pric profiler pump rac randomly rebuilt recent_commit replac_it resourc> right_now room rout run_in saa sampl> scor sec> seem set_up shell sid> sinc_last something> spot straight that_this the_bas the_conflict the_copy the_day the_follow the_form the_link the_middl the_one the_question the_sourc the_stat the_student the_wall them_out they_want thing_is think> think_we through> to to_drop to_it to_ top> touch_anything trip> two typ> undefined under_a understand unit> unreadabl> valu_ vat we_keep wheel which_are which_one with_no yaml you_the youd 一两 一件 一共 一关 一块 一晚 一轮 一项 七八 三四 三年 三月 上电 上线 下不 下来 不一 不加 不太 不通 两台 两遍 个 个礼 个脚 个读 中心 么不 了也 人做 人都 他的 们明 件有 会变 但别 充 全在 六十 其他 再开 决> 几种 分半 删> 删除 到顶 前一 割 功 加锁 务给 动出 勾选 区 区三 卓 单子 参考 又不 又好 发出 变 变> 可 司机 吃亏 各有 合并 后给 员 员> 和按 嗯 器都 四五 图是 在> 在就 在要 在跑 在还 圾 垃 垃圾 复的 多人 多的 大以 天凌 天还 夹 套> 女 安卓 定有 宝 实验 客人 对不 对我 导出 少一 就有 就要 师兄 年的 年要 应> 度是 建表 强 往一 必须 想用 意> 慢慢 成功 成四 成按 我手 我排 我有 我给 我翻 手的 手续 找不 把所 拿到 持 挂了 按日 换过 排行 接口 描件 握 撞 撳 改这 敏> 数和 文版 断网 新就 新来 日志 时区 明年 是扫 是拿 是昨 普 普通 月的 有五 有各 有同 有四 有的 有错 本也 条处 板子 查不 框 档> 档在 次不 次的 步的 毛 注入 洲 海> 消费 游 湿 滚的 灰> 点了 焦 爬 牌 独立 献 率掉 理论 用各 用着 电> 电池 的两 的做 的多 的想 的没 的自 的课 盯 着这 碎 票 突> 筛 管的 精 红> 结果 给个 给小 给新 网页 置> 置在 署 群 老数 考虑 而且 能受 能恢 能拖 能留 能进 舍 营 藏 虑 补充 补全 要手 要把 要脱 见 规律 视 角标 讲下 设定 识 译 误差 说清 请做 越好 跌 跳 跳到 踢下 车> 轨 辆车 这一 退款 适合 部统 部署 都帮 都能 醒 里连 重> 重点 钮> 钱就 银 错> 键盘 长按 长的 门的 间有 间线 降 难> 需求 面下 面去 页有 顺序\",\"6\":\"#_次 :performance/plain :scale/plain <app <batch <has <header <it <need <reload <resolv <return <simplify <spec <tried <uh <undefined <也 <写 <命 <图 <大 <崩 <拆 <插 <撤 <评 <读 <资 <降 a_format a_how a_photo a_ across_a against_main al allocat alon alon> alon_for already> anything_on approved arrays as_the as_though assistant automatically behind_the browser> by_how cancellation> chang_that checkout choos claim clearly climb clos> clos_to com_from conflict> count> default> defect definitely dig do_about does_that dont_just drain drift driv> dropdown dual early emit ended enemy engin> exist_user expiry> explain_the fall_back filter finish first_pag for_a for_ten forever form> forth> full giant got_an gym happened> hav> height> how_we i_deleted i_just i_wanna if_anything improv_the in_fiv independent inlin introduc invit ip is_red it_go it_tak it_the it_work its_on l land lat limit> localstorag look> lru major margin match_the me_if middl_of mileston mobil> mov_to moved_the mr number_in of_its offset on_and on_our one_off perf period plac> player pleas_do popup postgr> printed reach read_& ready_for recorded red> redo released_version rotat scary scen seed> seem_to setup> shar_a should_stay simplify> skill_for slip smok ssh stag> stat_fil stream> stuff> suggestion swear tak_the teacher ten_minut test_and that_# that_build that_number that_read the_caller the_client the_db the_hook the_paper the_project the_reviewer the_sit the_sync this_and thought thre_in thread_# to_not todays toggl trust_the uh wait_for watch> we_open weekend what_that whol work_offlin you_find you_should 一单 一台 三十 上来 上游 下去 不合 不掉 不来 不进 不退 个平 个机 个给 个能 中英 主机 么原 也能 也配 乱了 乱码 了后 了能 了还 事件 事都 二 些都 交易 付款 以前 以拖 们是 任意 估一 你先 依据 信里 倒> 借 儿就 先给 全> 全变 六 净> 凌 凌晨 出的 创 到> 到不 到另 到处 到过 动跑 匙 千多 单元 单卡 去重 发的 发货 叫啥 后几 后怎 后按 后要 员能 周> 和手 哋 哪就 售 啲 嘅 四分 在_mr 在客 在设 埋点 域 多 天都 奇 好几 季 定位 小时 就冇 岗 差> 己点 帮我 常 平台 年龄 序不 底不 废 开始 张 得对 怎样 性的 想自 戏 我准 我感 我抓 所有 手册 手动 打一 扫码 批 抓 折 折扣 指令 掉了 提> 支付 收> 散 数 文字 断电 明显 是_@ 是就 是把 是空 是第 是谁 晨 暂 最小 最长 有自 机器 杀> 来的 来越 查 树 格加 格的 歇 正在 死了 段时 每天 没发 泛 波_# 流水 游戏 滑 滑到 漏> 玩的 现有 理一 用旧 电量 的_app 的一 的内 的周 的商 的空 的笔 真正 着也 着用 着走 短 石 码就 示一 禁用 窗 窗口 章 第一 第二 组长 结构 继续 编 网络 置 老大 者说 能看 腾 至少 致性 虚 表情 表都 表里 要不 视频 论> 设备 话我 误 说他 读到 账号 越来 跑得 轮的 过两 这张 这段 递 遇到 都提 钥匙 销售 门店 问 限流 零> 面和 面板\",\"7\":\"#_gb #_年 :requirement/heavy :stakes/plain <$ <another <any <asan <assum <insert <r <sav <som <story <walk <we <历 <头 <往 <报 <每 <滑 <第 <组 <视 <越 <还 <进 <马 =length/ =list/ =wide-change/plain a_handful accord accord_to admin age> an_hour and_is and_neither and_som and_we are_not array asan at_any batch> bot_left burst call> cam can_see cancellation cant_reproduc chapter check_is check_that chok chok_on compar_against data> data_layer detection dig_into door exact excel exception feedback> fil> flush for_# four> friend function_ gb go_in handful handful_of hard hav_no highlight host> hous html i_got i_refresh im_not implement_it in_by install> it_properly keep kv last> lay lua manual me_through mean_for metric monthly mov must necessary new_one not_on not_sur of_all of_thes of_thing on_one outlook overflow overrid> placeholder> plug pointer policy> proper prs> public_api q real_problem redo_the refresh> region> relay replica> result review_@ rout> rul script_that seen send_a sensibly short> show_# show_nothing sinc_# sort> stabl stay_as strang strip symbol tested> the_bundl the_export the_filter the_folder the_latest the_method the_queu the_referenc the_shar the_singl the_stack the_start their_phon think_i third this_into to_load touch_the traceback traceback> tun turn_on two_year unrelated vanish> volunteer walk_me warehous we_fix web what_about whos why> with_$ with_@ wonder 一张 一打 一笔 三成 上架 不收 业 个回 个子 个库 个开 个微 个扫 个请 中间 乙 乱的 了二 二手 交的 亮 人发 他那 们的 仲 会重 低于 你 你从 你来 傅 兆 入> 公 共享 具加 兼 兼容 冇 再帮 减 几行 切了 刚接 刚收 创新 到前 到十 到电 刷一 刷在 动缩 十天 半个 半夜 卷 厨 双十 双向 只写 史> 号也 司的 呢> 啥也 啦 啦> 四百 回去 固 国 图也 图标 图表 圈> 在后 地方 圾箱 多一 天一 季度 学校 实 宿 密 寸的 导航 就会 就发 尺 尽量 局限 崩> 师傅 干净 年前 应用 开机 异步 式化 录都 彻 彻底 得上 态> 总是 想法 感 懒 我需 户要 打完 技 报修 挤 搞个 搭 播> 收货 敏 新点 新的 方的 方还 明加 易 易的 星期 昨晚 昵 昵称 月份 有几 果要 架构 查找 正文 没人 没信 渠 渠道 点都 父 版> 牌> 特别 用到 男 留最 白屏 的_key 的发 的大 看哪 看还 真机 睇下 知道 码的 碰 示_ 示今 种情 租 策略 索> 给它 续费 编辑 置会 能保 能出 能坏 能解 能退 能选 脑上 航 范 表加 要变 要接 要能 规 角加 解> 计数 语音 课 谱 贵 超了 越往 边> 过一 这期 进 逐 逻 遇 邀 邀请 那把 都不 都正 金> 钥 销量 难度 面看 页和 项 频 颜 颜色 验>\",\"8\":\"#_@ #_是 :stakes/light :weigh/ :weigh/heavy <agent <befor <bill <dat <fall <full <hes <hom <id <key <lets <monthly <research <theres <thre <wheres <共 <再 <准 <刷 <师 <引 <得 <既 <镜 =list/heavy? =pasted-code/zh =puzzle/zh @_in a_fil a_gam a_proper a_section a_week a_word access> accessibl after_i an_admin and_do and_every and_giv and_has and_nobody and_show and_tell anyon are_you arriv async> backend> backfill button_for buy by_itself cant_see class> codex copy> coupon crash_on criteria css currently deadlin decimal deleted deprecation dont_touch dropped dynamic engineer entered even_though failur feel_lik fix_that flash four fram frontend frontend> gc> given_the go_through grad handl_the happened hes hid_the if_any in_each in_ther incremental> inherited insert> interceptor ipad is_broken is_fin is_right it_split it_under its_just join location> log_and log_和 lost mak_chang miss money much> nam_are nan nested nightly nil oh> old_nam onc> operation optimal optimal> out_whats over> pagination> pay pdf> permission> pin> plugin> previous proceed rank react> read_them really_going recur replay resolv> rust> sensor server_and shouldnt_be sigsegv sigsegv> slot solver somewher sound> spec_for static stays stock student subagent sync> test_that tested the_actual the_job the_proxy the_screen the_server the_window them> they_should this_whol thos_# tim_in to_stay too> twic> uniqu upgrad> use van weight> what_it wheres wheres_the which_step whit without_any work_but you_look 一长 万个 万人 三方 三秒 上看 下单 不再 两倍 两天 个_g 个事 个二 个包 个核 个词 个选 买> 了多 了问 事> 五天 人愿 从零 代 令行 件事 件的 会出 会卡 会掉 例> 促 倍> 候别 入框 公里 再按 写成 减半 几条 几页 出了 分别 分配 划算 到上 到的 券 加三 动的 十> 却 去一 发票 变_# 和库 器里 回测 回调 国外 在我 地 声音 好再 好好 字稿 完我 定不 家一 对方 少了 尺寸 差异 店> 度条 开 开源 开的 引用 归类 当成 录也 得清 得能 心> 想按 愿意 成可 成正 截图 户的 打_tag 担 按_& 按住 换 排序 接到 提成 援 撤 支援 收到 教务 断线 方法 方都 时> 显> 暂停 暗 暴 有三 有两 有用 来应 杯 架> 某 某一 标出 概两 榜 测> 满> 点数 照> 用_# 用_any 画出 界的 的代 的正 的解 看报 秒杀 端> 笔记 算到 箱> 篇> 紧 组件 缓存 网格 置灰 考 能一 能记 能跑 航栏 范围 表的 西都 要> 要_# 要多 记忆 访 证不 说没 谁> 调度 质 起草 跑三 跟着 辑 迁到 近似 这俩 这儿 迭 迭代 逐步 都很 里打 里那 金币 阿里 隔 额 黑\",\"9\":\"#_so #_了 #_的 :refactor/ :refactor/heavy :stumped/light :surprise/ <action <block <but <click <confirm <continu <during <event <hmm <issu <keyboard <let <one <packag <past <redis <similar <the <thread <token <web <仿 <右 <底 <开 <支 <晚 <谁 <量 <阿 <领 =many-parts/heavy? =wide-change/light a_mess a_tre a_zip about_# acknowledged and_by and_goe and_says and_without app_for background> begin behind_a book by_a can_los check_on class claud_cod click_a con csv_export day_and different> document> dont_know effect end_of enter est exist failover fil_and financ float forbid gc get_rid goe_to handl> hmm hosted idl idl> if_theres in_$ in_this interval is_one is_way it_can java kernel lint llm los lot measur merg_them minut mov_everything n n_个 no_signal none not_find on_their on_to one_of other_two our_own pair plays post> problem_is production> reproduc_it restart> rid_of round rul> rust schema> script_and semantic similar_to siz> slot> smallest sold stal start> strict tak_to tenant that_can the_backend the_chart the_month the_order the_preview the_revers the_smallest the_valu think this_month thre> to_address transaction> unit valu version> version_for walk we_get what_should will_be 一个 万行 业> 两条 个多 个浏 么做 也都 也重 书> 了吧 二次 二页 亏 产 亮> 人就 人工 从哪 们要 会有 位置 像头 入法 内 内容 再也 写个 别给 到一 到后 剪 北 医 十来 千字 原出 双击 只算 器也 回的 图片 圈 在上 在写 在自 堂 塞 塞进 处 头里 夹里 字幕 家> 对的 小值 少 少的 库里 底下 度还 式 引> 张图 待 得> 得住 得有 忆 志都 快照 快的 性> 想不 成能 或 户> 户一 户说 打> 打进 扫 把页 拖拽 拟 拼 拽 指标 插 搵 摄像 撤销 教 数都 文献 料夹 方案 日历 昨天 是个 是打 有可 期还 板要 极 样本 模 正 每人 求> 没有 没过 测 的字 的文 的用 的走 的量 看着 着改 离开 竖 符串 管 线性 练习 给定 署到 老师 能不 能发 能吃 能回 能指 能用 能的 能自 能连 药 被 西> 讯 记的 讲> 许 说有 贪 费> 辑器 输 过的 还原 进来 退了 那天 都找 都看 都算 间的 页> 题的\",\"10\":\"#_row #_一 $_和 :wide/light <be <cant <client <find <mov <on <per <script <separat <sync <tim <very <刚 <啲 <外 <拼 <接 <监 <约 <网 <识 <语 =pasted-code/heavy? a_colleagu across_all agent> algorithm all_fiv also_it and_com and_handl and_sync and_when api_and arriv> bed> cach chess click codemod color> could_it count creat_a different document encod esc evaluat ever flash> follow_the gain got_a gpu i_push incremental injection interfac it_happen it_never itself lin_and locally location may migrat n> nas nativ necessary> need_an not_every not_valid nothing oauth2 of_each of_them offlin offlin> on_its on_my on_stag one_commit only_see or_not out_and panel peopl_who plac planner point_in pr_# pull_main quality queu> read_of recent reproduc sam> sam_pattern see_if see_which sens_to sentenc> sinc_i stack> suit> sur_that the_book the_gam the_pag the_phon the_whol this_to to_build token> token_ trust turn_this unexpected unexpected_token valid_json variabl want_it week> whats whats_in with_my 一秒 上有 与 个加 个大 个更 个网 京 似的 假 停的 关> 再加 准备 几十 分钱 划一 前端 加了 北京 区> 千步 原> 友 句就 周日 哪儿 唔 嗯> 团 填进 增量 复> 天会 天文 子的 字符 守 审一 容> 就不 就能 尽 屏> 帮 库存 度 开> 开口 录音 形> 忆体 成了 我弄 我还 我都 把整 报了 拆成 拍 按一 换成 接打 控> 搜索 放一 文档 断点 既 有一 来分 校验 步> 法都 温 溯 点哪 点续 现不 登录 白 百万 的备 的树 禁 离谱 稿> 站> 等> 箱子 类> 线下 结论 续传 维 能给 致> 血 要按 要自 识的 费者 车 辆 还在 进度 退回 选字 那条 部分 都改 都是 里也 里带 链 间也 预算\",\"11\":\"#_to :build/ :fault/ :fault/heavy :feature/ :replace/plain :surprise/plain <an <are <cannot <compar <custom <hav <rather <split <start <stor <库 <技 <标 <消 <该 <部 =list/light =many-parts/light =wide-change/heavy? a_skill a_spreadsheet about_onc about_to allocator an_order and_anything at_$ audit authentication befor> box break> can_they chanc chang_to complet configuration connection dependency> differ fancy fancy> fil_to fix> flow front g> googl hardwar has_a history id in_addition in_function it_seem its_all job_and keyword keyword> languag largest library los_a mac me_what mor nam_in not_mak often older on_github onc_a org paper parent poison primary prop rat> reload> revenu revers see_a separat sit_ther stag_and suit the_age the_cach the_clock the_cluster the_exact the_modal the_pdf the_session the_upgrad ther_but until_i view> we_already we_cant what_you whil whil_i win> without_the y_# 一些 三千 上周 下雨 严格 个不 个定 个样 个的 个目 也没 书 人的 人说 你觉 保 候按 做成 八十 写死 出现 到了 到别 到是 刺 十多 取消 只查 右 各的 各种 否 和分 和相 四个 回> 在一 在什 在全 处理 太长 少> 屏上 己写 市 年底 度传 往左 必 性 想给 成分 户了 抢 报表 挑 改过 整体 料> 板想 查一 查改 根因 模拟 次会 每行 比> 没找 登 的人 的任 直播 相等 看能 着变 着的 码了 码里 砍 突 突然 算 算一 络 网关 翻页 老板 而更 能下 能对 落> 落盘 识> 语 请求 读一 课> 资 赢 过十 这块 连点 选 选中 选了 选项 都没 重复 金额\",\"12\":\"#_ $_$ :replace/ <all <cover <creat <loop <query <shar <user <window <假 <列 <哪 <小 <怎 <注 <温 <过 <长 =length/heavy? =many-parts/light? @_下 a_comment a_pattern a_version against although and_# and_run android apply approach> as_possibl battery been behaviour behaviour_for both both> build_and closest colleagu confirm de die draw empty> end_in explain_how for_this gam> giv_up go_and grafana hang identical> identical_to indicator info it_says itself> link me_# mixed month no_idea nod> not> number_of on_top partial password past> payment> pop ram rebuild recovery reflect reminder> repository sam_for sit_in skill sort spr squar stat tak_# the_local the_raw the_result the_worker ther to_python to_see to_stop to_validat touched updat_& url> voic vs wal ways wev_been which_would 下会 不换 不知 不该 两份 个改 个类 么就 也一 了个 了八 了自 些能 价 修掉 偏> 内核 再提 几天 出不 出结 升级 厂 同时 响> 商 在线 定时 小区 左右 带出 应 引擎 志> 慢查 把能 拜 擎 放> 断 方 时任 是最 有这 期间 权 条不 来_# 极限 树> 格 款> 死的 每一 每周 温度 滑点 漏 画> 百个 的名 的老 监 监控 礼 礼拜 编译 节 要给 认> 认的 说话 还得 这里 里显 重放 针和 钟 降> 面要 页 页加 领导 马上 _for _and _on\",\"13\":\":build/heavy :document/ :document/heavy :requirement/plain <after <flag <leav <my <never <pip <resumabl <right <someon <前 <成 <扩 <桌 =length/plain =other-language/heavy a_session a_way account> and_send arent arm64 be_nic be_sur be_the below can_get captur cent chrom circl correct> defined_in differenc> do_you does_a flag focus_on github_repo history_and hook i_submit implementation inventory is_get json> la nois npc of_our only> pack phon_in program pull_the r recover ref region resumabl router saf> say_that security_review sign sqlit tabl that_no the_schema through_all timelin to_understand too_long treatment trial two_of ui> up_and validation verification way_to wher wher_the with_a with_test word> work_through writer 一 一倍 一分 一局 一百 一致 万> 上都 不 了四 云 会跳 余额 假设 偏 再打 分开 分钟 切换 删了 到第 加起 十一 发版 台的 同期 周的 哪些 唔好 器的 在第 型> 堆 备份 天里 太 定> 对手 就对 崩溃 差一 布 师 态 慢了 成个 我比 手里 找出 挂> 换行 搞 播 收敛 敛 是> 是要 机制 析 正确 注册 活动 溃 满 熔 熔断 界 种> 网> 能把 脑 落 西 要开 解析 询> 货> 购 跨 载 输入 里看 难 首 鼠\",\"14\":\":follow/ :follow/heavy :wide/plain <about <everything <figur <third <upgrad <扫 <步 <类 <误 <选 <防 =many-parts/heavy a_checkpoint a_customer add_test afterward afterward> against_the age agent_and and_its and_theres and_wir assum befor both_sid bundl chang_for chart deadlock draft_the every_fil explicit go_重 goroutin her> hit i_open insert iphon is_now keyboard long> mayb_we modal mor_than not_work null one_or over_the pars project read roll rotation> run_ saf scim show_the small the_doc the_largest the_total the_ui they_hav this_week to_support total trad train verification> well_as writ_test yourself zero 一圈 一篇 三个 不同 两千 两次 严 个站 个页 之后 也照 乱> 从头 价> 份是 传> 你改 候> 出来 击 到底 制> 卡的 原因 围 复制 天又 它 小> 工具 弹 总 息会 想把 我哪 我找 户那 才会 扩 摆 是上 是怎 板上 次改 每次 画面 的回 的账 短信 示_# 程序 空> 算上 统> 老的 聊天 误删 路 都给 里有 针 错的 长要 _doesnt\",\"15\":\"#_item <apply <brainstorm <created <drag <send <updat <几 <完 <昨 <权 =other-language/plain? ab also> anything_that area ask_me back> bakery baselin borrowed chang> changed clock could_we dark_mod day detect docker_imag does_ fil_is find_the first_# for_exist forty git_log has he hurt id_lik it_back item> job junk lik my no> nois> of_order off_a offer only_with overflow_and peer preview printf prod proxy reconcil released requir rud scheduler self should_not spreadsheet streak sur the_api the_audio the_complet the_entir the_expected the_fiv the_key thes_two until_the using_the want 一家 上八 不好 个存 个算 么时 也不 以后 但 保证 兄 先修 六个 内出 出去 包一 反而 取 同事 商品 器上 坏 大概 好的 子> 幕 弄个 往后 得跟 息> 想加 才_# 挂 挖 控 提醒 攒 改> 改一 是一 机> 板 案 涨> 理> 用_go 疑 的单 糊 聊 融 被改 言 调一 资料 走了 这三 都在 释一 门 面两 页面\",\"16\":\"#_of :rework/ :rework/heavy :security/ :tests/ :tests/heavy <peopl <任 <双 <名 <或 <日 <退 =length/en =length/light =list/zh =pasted-error/heavy? =puzzle/en address_the all_over apart> bed behavior cannot check_again children ci> consumer contract en export_to extension first from_scratch go_over goe_away good human in_every invoic its_own junk> let_me long map> me_know multipl nam> neither or_# outsid pick_the pip prs rat_limit reminder replac_the rotation s safari scratch> screen setup show show_up stack step> success than_one the_diff the_protocol the_query think_about this track try_it under_load watch worth 下 下个 下周 不行 不认 丢 两百 个客 串> 他自 你看 关 冇事 册 加密 卖 只有 同 善 四十 往下 德 想做 慢 房 手 换> 搜 支持 昨 机房 权限 步 法的 活 流 照这 电 电脑 的日 盘 签 签> 类型 素 结 节那 规划 还不 那部 量的 非 音的\",\"17\":\"#_step :feature/light :puzzle/ :puzzle/heavy :scale/heavy <anything <nightly <our <pick <swap <wev <时 <服 <根 <用 <登 <表 <连 =length/light? a_few and_our apply_the at_each background befor_we bit> cant_be dashboard event feedback find fork forward mileston> model next off> onc_and out_why output pagination postmortem postmortem> recently remov_all respond respons review_all sdk similar stat> submit that_mean that_work the_# the_process to_push to_work want_an wev what_happen work_with à 不动 且 个系 二月 二维 件> 会先 低> 做个 写法 刷新 加_# 后端 品 因> 夜 好 层 己 息 成立 摄 是另 月 概 模块 点两 照样 百多 的 算法 线一 绑 翻 自己 让 走> 退> 配一\",\"18\":\":system/plain <and <error <exist <next <手 @_and account ai and_let api> are_ther around_the behind commit_this condition cpu entir_codebas for_me goe_up group if_they implemented in_# issu_# item killed leak monorepo phas> point_at possibl> process> produc protocol review_# run_$ sit> specify stream test> than_the the_caus they through_the tracker turned without_a wors и 一堆 也 也得 会丢 传 俩 偶 公司 关了 列表 务器 卡 因 存 实现 对 局 工 想知 拆 整 晚上 服务 瘦 的图 算出 补> 近的 那边 销 >\",\"19\":\":contrast/plain :fix/heavy <actually <new <owner <replac <session <work <两 <各 <点 about appl assum_the audio be> be_a broken by_the can_be check_the data dead dep design feed first> g grouped had how> idea imag in_ it_is last look machin match migrat_the not_just nothing> one_for order order> overwrit paus phon photo precision raw really redis revert sec several the_liv typescript> up_to weight what_is 上 举 事 人> 修一 八点 写入 双 后一 回来 型 多了 子就 存的 就这 层> 录接 我把 接 改写 数是 无 明这 最近 果 消息 清空 现一 的模 直接 箱 线 者 要出 赶 起玩 这 通> 首页\",\"20\":\":algorithm/ :stumped/plain :why/ :why/heavy <can <pleas <查 answer apart boolean c codebas> continu> dat each_other export> fac form how_the i_did if_it input> just_sit law lik_that look_at mid notic> o2 of> pod ppl properly query> repo> reset scratch send_it speaker tak the_checkpoint the_plac to_get to_me upload vanish win work 下的 下载 个看 了六 会员 倍 做的 况> 几张 十 十万 单> 另一 同一 周 器> 带 并没 异 我在 或者 显示 样> 第几 类似 补 询 连线 那你 钱> \",\"21\":\":maths/heavy :replace/light <五 <到 =many-parts/ asset async cluster conflict custom db end_up environment expir front_end is_just issu_in jump lik_a many_peopl most onlin reflect_the replaced run_it should_say stuff the_chang the_gap too w we_dont wonder_if would 一半 个月 个项 么改 也在 会 传到 估 体架 历史 压一 史 合理 地图 头 就 平 想让 成_python 掉的 料 新增 显着 朋 朋友 架 标签 校 玩 的写 的都 的钱 秒内 系统 那儿 雨 题>\",\"22\":\"#_lin :feature/plain :requirement/ :review/ :review/heavy <both <given <set <三 <关 <带 <换 <有 <颜 a_real addressed cloud co consistent does_it everywher exampl> generation if_you integer issu layer> now_the on_# onc p50 repo select> show_a specific that_we the_app the_last the_most the_other to_pay und well ó 东 东西 个一 从 付 再给 几次 千 司 后 备 大了 库> 扰 最后 查询 波 照 的东 至 读 起 都得 飞\",\"23\":\"#_or $_is <cpu <然 =puzzle/light? a_day a_pr abandoned access agent and_only and_ther are be_good digit each> everywher> figur_out find> found from help improvement improvement> instead_of just_a lik_ liv logic mak_sens may_be note other out_how push_the servic> test_for the_main this> uv version_of 上> 不到 个人 们 分> 可能 如果 崩 找到 拖 据 求 海 的数 着 站 约 认识 译器\",\"24\":\"<now <port <review =puzzle/ approach broken> detail> doc> editor if_that is_# level me> missing path pipelin> postgr rat re ready rewrit sid someon the_ theres_a 串 了两 做一 八 出> 图 得 数有 有 用> 线上 领\",\"25\":\"<codex <from <实 <弄 advanced all_# but_it commit_and deep devic drag e> element identical if improv method nod non op owner pr_for put_it rac_condition scroll session> split sum together together> tooltip with writ 似 储 写一 别人 刷 单 存储 式> 晚 的不 直 证明 迟\",\"26\":\":performance/light :scratch/heavy <n <并 abl abl_to affected api compatibl expected fail_on for_our implementation> is_the load> merg_conflict multi pipelin plan_the robust support transcript used_to version we_need when_the 个后 互 任务 作 切 太大 屏 己的 底 据库 治 语言 走 连 金\",\"27\":\":scratch/ <could <keep <read <四 <执 <老 <迟 a_small added_a and caus> cod_chang detail evaluation few going mak_that mayb mesh raft> refresh rollback sens shar the_battery thing> typescript up use_a very we_should you_can 下这 为什 们这 入 划 半 历 变成 各 子 形 快 执 按 每 竞 要一\",\"28\":\":maths/ :surprise/light :system/heavy <with a_full and_find away becom best brainstorm catch comment> focus gap hand me_a of_a pattern> peopl> php regression street that_chang undo> 万 互相 件 客 客户 对> 往 用户 联 近 重\",\"29\":\":fix/ <a <tooltip <use <做 <它 <给 <证 all_of are_also at_# comment dont_need fix_it happen> larger my_local now of_this off p99 publish related review_the so_we stop ther_are upgrad valu_of 个点 儿 明明 没 证> 进去 量 零 音\",\"30\":\":migrate/ :migrate/heavy <e <使 =wide-change/zh and_an build_it build_me figur loop> of_it payment spec the_big then> 不出 两 引 执行 涨 的地 相 网 防\",\"31\":\":construct/ :construct/heavy <docker =many-parts/en =other-language/ =other-language/en @_$ an back continu diff never o> saml singl storag tre what_would whol_thing 全是 我想 次> 重写\",\"32\":\":concurrency/ <think all_the differenc documentation> i_hav lin> loop part python> raft says> slow the_lin to_ensur trail until up_with workspac> 一套 任 做法 原 我们 收 有个 计整 过>\",\"33\":\":performance/ :security/heavy :stakes/heavy <this <全 <现 a all do_a e giv log old pool> says siz ten then updat> when window x 了 索 错\",\"34\":\":system/ also_use be_abl bill get_the read_the schem structur the_parser theres though twic work_out 四 并 库 的> 退\",\"35\":\":fix/light <build <i <redesign <同 and_updat by by_@ crash> development folder> given has_to let you_check 好了 根\",\"36\":\"&> <一 =other-language/plain for_any pi sam 务 年 弄 还有\",\"37\":\":design/ :design/heavy <every <yes =formula/light? backend but caus fail is_not layer load pool them_in tim 新设 消 百\",\"38\":\"<doc <follow <要 =formula/ handl query rewrit_the undo\",\"39\":\"<cursor <从 and_one cod do_that per such 出 数据\",\"40\":\":algorithm/heavy :stumped/heavy <mayb <see <加 <想 checkpoint i_want nop react 去了 把这\",\"41\":\":requirement/light :scale/light and_it any big_one codebas cursor is_this memory need_a o overnight to_tak writ_a 人\",\"42\":\"<能 browser could for_it i_need in_@ nop> 不能 外 多个 法\",\"43\":\":contrast/heavy <@ <instead <rewrit <下 during the_best to_creat updat 越\",\"44\":\"< a_new input it_in mcp servic 套\",\"45\":\"<mak =many-parts/plain engin intermittent out_the over parser the_intermittent 中\",\"46\":\"#_# :concurrency/heavy =wide-change/heavy auto do_it last_# see something still through 乱 显\",\"47\":\"across é 机 通\",\"48\":\":decay/ :decay/heavy :scale/ =formula/en big that> 自动\",\"49\":\"phas_# research simplify spawn yes 老\",\"50\":\":theory/ :theory/heavy =wide-change/en our the_fix 一样 全 和 器 看看\",\"51\":\":wide/heavy each segfault\",\"52\":\"address> prov why_does 户\",\"53\":\":stakes/ <sam and_use implement out prov_that 整个\",\"54\":\"<execut review step\",\"55\":\"cant chang_in content crash everything mak_a this_is 自 钱\",\"56\":\"down_the user\",\"57\":\"<comment <look <prov\",\"58\":\":audit/ :audit/heavy :wide/ got which_is yes> 做\",\"59\":\"peopl\",\"60\":\":stumped/ end execut goe\",\"61\":\"<可 break build_a 差 找\",\"62\":\"=wide-change/ pattern sit som\",\"64\":\"execut> system\",\"65\":\"这是 都\",\"66\":\":contrast/ 下_@\",\"67\":\"<note next> 能\",\"68\":\"note> 一起 证\",\"70\":\"workspac\",\"71\":\"想\",\"73\":\"又\",\"74\":\"phas\",\"78\":\"integration\",\"79\":\"cor every\",\"83\":\"<run\",\"89\":\":elusive/ :elusive/heavy\",\"-103\":\"patch\",\"-99\":\"push\",\"-91\":\"=terse/light?\",\"-86\":\"<just 不用\",\"-82\":\"=command/plain do_i\",\"-81\":\">\",\"-79\":\"insid\",\"-78\":\"号\",\"-77\":\":presence/ is_a\",\"-75\":\"=quick-question/light? latest you\",\"-74\":\"<check just\",\"-72\":\"<why dev suggest\",\"-71\":\"commit\",\"-69\":\"=terse/ key\",\"-67\":\"readm 不要 就行 那个\",\"-66\":\"=terse/zh run_the\",\"-65\":\"error\",\"-64\":\"<should =quick-question/ extend\",\"-63\":\"$> fix_this\",\"-62\":\"加 叫 我> \",\"-61\":\"availabl ill will\",\"-60\":\"bug progress 下>\",\"-59\":\"<commit <wher number to_the 还是\",\"-58\":\"=terse/light explain git 留\",\"-57\":\"to_main todo 个>\",\"-56\":\"<which =quick-question/zh =terse/en add_the migration>\",\"-55\":\"<so border updat_the 之 名 需要\",\"-54\":\"$ <edit i_can thos 别 吧 吧> 改\",\"-53\":\":presence/light config delet mention todo> 哪\",\"-52\":\"<or <为 at_the key> number> review> supported 刚\",\"-51\":\"lin_# local nam the_top 话\",\"-50\":\"<dont me merged say supported> this_in to_$ 下面 我现\",\"-49\":\"<是 定理 看>\",\"-48\":\"<export and_also edit i section styl the_fil 放 用\",\"-47\":\"modul>\",\"-46\":\"@> dont_want latest> nic ok pag> that_a 我看 是不\",\"-45\":\"common fals it_as lin the_exist to_# try\",\"-44\":\"<is <question <whats a_doc becaus bottom don on_this pleas put 之前\",\"-43\":\"defin document_this exist> pleas> print\",\"-42\":\"<add <ther check> is_that only_the right> show_me to_@\",\"-41\":\":note/ added know lets_do this_pr 贴\",\"-40\":\"<if build> created> no_need so syntax we_are 一次 何\",\"-39\":\"cover debug description no_longer push> we_hav 今天 我自\",\"-38\":\":note/heavy <nic <try <workflow <不 <我 =quick-question/en argument provid the_command to_mak wrong 先不 去> 在这 建 我发 文 色 记 说 需\",\"-37\":\":routine/ :transform/ <giv any_other dont endpoint> the_full tru we_use what you_hav 今 刚才 啥 提 请\",\"-36\":\"$_and & :detail/light <claud <删 branch information migration so_the 成_# 我应 所以 用的\",\"-35\":\":edit/ @ as_a better clean_up context do_not does_the fil in_& it_# main mean performanc pr we_also 分支 句 打 改成\",\"-34\":\"<chang <ensur but_check did_you get_a is_@ mak_sur markdown new_pr path> product said string 够 天> 等\",\"-33\":\":edit/light <good app> clean giv_me good> header if_i mil ok_lets passed purpos quick raised referenc sur_the the_bottom to_updat 描述 生成\",\"-32\":\"an_issu and_not and_push better> stor the_@ the_first the_readm to> top url 你把 定 拿 独 的_ 绿 _in\",\"-31\":\"$_to <don <remov <todo <帮 address api_key are_no env param remot search> their whether 余 写的 到_# 加到 好像 描 是我 猫 的那 英\",\"-30\":\"&_and :transform/light <bug <its <改 a> again> and_& default error> every_tim fin hav_to need_the no object> rather that_you with_the 她 想要 是多 码> 述\",\"-29\":\":routine/light <ok <生 < are_thes concurrently control convert_# did down> for_@ for_the in_the it_be list of_& only openai question whats_the world 什么 几多 只要 哪个 如何 已 我 新 档 而不\",\"-28\":\"<drop <extend <ill <open <without <在 <跑 documentation_and dry fix_the it_and mad put_the repeat tell that_one this_lock to_hav why_is your 么 于 他 修 再说 大 成 标 看不 释 里\",\"-27\":\"<okay <别 commit_the cursor> is messag not_# object skill> sourc the_next the_plan 告 在哪 成_ 改_# 期> 本号 样的 色> 说> 连接\",\"-26\":\"<does @_is am an_error apk back_to command> context> for_now forget function github how_it it_look max the_problem titl titl> to_chang use_the work_in 一点 加上 发给 受 就好 怎 条 里加\",\"-25\":\":presence/plain <cost <plan <建 <最 <等 another check check_if config> constraint enough> featur investigat km km> lock now> on_a should_we the_& the_security the_two then_creat youv 不清 么> 体 关的 即 存在 的部 装 跳过 面加\",\"-24\":\"#_is &_to :detail/ <tick <wer <他 <先 @_# add_that bump cod_review convert dependency directory dist does for_local forc i_think is_enough metadata mov_the needed not_the okay policy question> reviewer set_the so_that specified subject task the_tool validat what_the 一份 一段 个就 发现 吗> 填 建个 所 打个 排 是哪 现在 空的 英文 马 _in\",\"-23\":\":fact/light <bump <for <修 <新 and_fix and_ ask called cleanup copy cron doesnt finished kind need_to remov_the resum> str strategy swap> the_old the_test this_as this_function to_add 个图 加一 动> 只能 咗 因为 就够 挪 条> 死锁 经 那一 里把 默\",\"-22\":\"#_mil #_分 #_秒 <convert <default <oh <sourc <今 @_to a_short and_leav and_put and_test chang_and chang_anything everything> footer french> i_know lik_to model> on_it on_that render shard simply standup> tag team thats_the wait what_was when_you would_lik you_to 上去 个表 先别 写_# 写在 出个 到这 参 及 可> 命令 多少 画个 跑一\",\"-21\":\"<tru <只 <就 <所 <请 already atomic color_in constant format great i_should im installed> is_installed it_should json leas> left nothing_to off_in orang rather_than schema script> second> so_it standup the_comment the_purpos this_session to_run use_this which with> 一> 什 令 删掉 印 它> 才 挪到 景 标题 的还 看下 系> 能> 角> 这> 默认\",\"-20\":\"#_个 #_改 <becaus <how <nvmrc <了 <这 @_里 a_lin bar button> call click_on color display don> enabl hash in_my is> its lets_go list_the me_the not npm nvmrc option past perhap post reason right seem_lik short sourc> stl summary the_footer the_user them_off think_the this_branch tick_them today tool turn_the util wait> wont 个_pr 五 写上 刚刚 区别 啥> 思 数> 杂 核 档案 没> 清 用什 着> 词 说明 跑> 面的 面这\",\"-19\":\":howTo/light <clos <etc <好 <设 <随 a_security activ also_updat as_an be_in did_that exampl failed failur> finished> fixed> from_the github_action if_not ios is_ther opt paragraph positiv redesign requirement resum root sentenc the_agent typo up> updated what_does would_that 一眼 一行 一页 了这 以了 再写 再发 即可 只 启 告诉 命 在_# 基 字 尾 录> 提到 是啥 是在 最多 然 用第 的时 的有 的第 示 立 第四 红的 线程 给_# 要的 设 诉 调> 跑\",\"-18\":\"#_点 <ah <context <list <nobody <post <renam <字 ah already_hav bullets deploy_it enough env_fil etc french how includ_the insid_the instead is_an it_up it_would licens lock_fre mermaid nam_of off_by ok> only_want option> remind remind_me shouldnt skip_the still_in team> test_the than_# the_codebas the_lockfil try_# user> was_that 住 化> 匹 去掉 受> 含 哪了 安全 对吧 排> 是这 更 替换 没问 组 绿色 而家 议 说的 请帮 调试 里写 里面 问> 齐\",\"-17\":\"#_只 <fyi <standup <提 <特 @_@ about_the always and_what be_ther block> claud compil correctly> defined drop etc> failed> fyi gitignor hav_a head in_a is_in it lin_to number_# own plain pls pls> record remember request run> runner see_it shared the_incident the_moment to_do twelv using warn was whol_test why why_did worked writ_the 不然 个是 个设 你的 免 免得 到_& 反了 句> 同步 咁 四位 块> 境 够> 审 开发 影响 成一 接受 时 模板 比较 测试 环境 生 的话 知 答 能接 试 超时 跑完 较 过了 里怎 重新 齐>\",\"-16\":\"#_error &_fil :yesNo/ <however <im <put <python <say <was <相 <经 <负 <那 @_ a_review add_ added_to aligned build_number chang_the confirmed creat documentation drop_the enabled exactly folder generat guess ids ignor install it_on kubectl lab laptop lets main> meet might notification> plugin rebas required restart_the severity signatur so_just text> the_bug they_get to_be token tomorrow> tool> tool_and trac trigger up_the utc via_@ wanted weird when_we with_that 三条 不住 个文 个时 位 住> 体验 你> 值 列一 别动 到多 听 呀 呀> 咗> 哦 士 客服 密码 导 封 已经 应该 建一 打开 旧的 星 是什 朝 欢 源 的就 真 红 红色 给 要改 觉得 认 记到 败的 跑了 过不 限制 随便 顺\",\"-15\":\"#_bullets :howTo/ <accept <also <flow <implement <squash <test <well <出 a_test a_todo about_that ago all_thos approv be_added branch> channel> chat cost did_the directory> dismiss email far from_@ from_now function> h handoff hook> however if_a is_no isnt journal md5 notification now_on option_to or_the perfect platform problem renam review_from server> should_hav six sometim start_the switch tak_it that_for the_ci thes thos_two tidy we_start week wrot 一天 不对 个_commit 个版 个简 个问 临时 些 件里 份> 会不 你帮 依赖 再跑 别提 别改 变化 号加 吓 喜 喜欢 多大 天_# 币> 报> 提示 数组 文> 时间 最低 有在 本地 每页 源> 示> 行> 要写 让你 说一 赖 起一 超 那两 那几 部改 错误 除> 面上\",\"-14\":\"#_days $_@ :note/light :presence/heavy <failed <ios <model <remind <will <太 <推 <旧 <比 <看 =command/ =terse/plain? a_branch a_look accept activ> add add_a all_this and_their as_they auth bit button c> can_hav can_past casual changed> claud> codeowner creat> csv days declared duplicat end> endpoint field> fil_in fixed footer> for_each go_mod green grep helper here> i_forget if_the import> in_order in_review incident issu_with it_still look_lik maco many midnight my_own nobody par pass pnpm port_# prompt provider> push_to screenshot second should_do speak stand start_with summary> swagger that thats thats_fin the_thread the_version ther_is tick tidy> timestamp> to_improv tonight tonight> us> use> whats_a wher_do word worry 一句 上这 个空 二的 他们 以 候是 公式 再来 勾 十条 升到 压到 可以 哪一 宽 小数 少度 就算 度_# 开头 怎么 总共 意思 成下 我写 才那 拉一 时不 是存 月_# 本身 来着 段 用动 留着 的情 的版 的输 目录 矩 简 花 表 请把 足 远 述里 透明 重启 题改 _to\",\"-13\":\":lookUp/ <kubectl <last <wait <免 <叫 <呢 <哦 <她 <拿 <构 <没 <直 @_should are> as_@ at_a b be_# becaus_i big> box> but_never cas changelog channel cherry cherry_pick commit_messag company cool deal develop docx draft_a email> fals> forget> hav_the hidden i_use icon in_that it_by it_down latex leav length logged longer looked loud loud> moment> of_# oh one_lin only_on open or_a or_only post_it properly> referenc> request_a rest result> saturday saved script src still_run system> the_word to_her to_install try_a ts two_sentenc typo_in under_the vector wiki worker> you_try zip 一遍 上限 不生 个_@ 个要 久> 了几 于_# 交了 他> 以> 你不 你在 你说 信息 像 全量 关系 写错 函数 列> 别写 剩几 原样 去开 后台 后我 唔想 喇 回他 图例 在左 基本 天到 失败 定要 小 得我 心 打印 找你 挡 排除 接转 改做 方块 明天 星号 是因 本机 检查 用做 申 申请 留空 的事 真的 矩阵 种子 算> 能测 能重 行 行就 要重 计> 诉我 说不 调 败 贴上 贴给 身 边个 退出 那份 面带\",\"-12\":\"#_instead #_not #_tim :yesNo/heavy <brilliant <correct <delet <ignor <skip <swagger <ur <封 <验 action alert analytic and_all and_i and_someon and_that annoy as as_# being brilliant brilliant> bullet by_default compact compar constant> cost> cross csv> demo dev_server doc dry_run flaky font for_futur for_next handover his i_dont i_meant i_will in_red is_it it_now it_out it_will its_# its_fin kindly label> launch licens> lik_the linter list_of log> mak_it mb me_when mit> need one_in one_sentenc one_without origin past_it pasted put_a recip> renam_the reply restart review_and sav say_its sensibl sleep slurm spelled squash stay tak_out templat that_as that_on the_dat the_debug the_head the_header the_team ther_a thes> they_are through_& tim_and to_try used we_go we_never well> with_all wouldnt x> 一下 一层 七 个_ 乘 了点 你写 加的 发> 名> 吗 和订 喺边 回头 圆 多> 多_# 够了 完 对比 少算 就可 底> 录 我了 我刚 我得 我是 我要 截 拉 挡住 换_# 掉> 搬 是_ 最大 来了 板里 案是 次就 注释 清> 炸 点_# 点是 的表 笔 筛选 粗> 组> 给三 背 背景 脚本 菜 解 解释 跟你 这么 这几 那些 部 间 面提 验版 黄 黄>\",\"-11\":\":routine/heavy <amend <compact <fix <latex <map <plain <reply <reviewer <to <单 <变 <挪 <测 <训 <转 =command/en @_和 a_bug a_two ago> amend and_@ and_can and_resolv anything> belong bind build_the carry_on changeset configured convention derived discovery forc_with from_other gas grey> guidelin hav_all how_many i_add i_get in_use install_on interrupted is_nothing it_again its_only laptop> lockfil merg_it mit must_be my_laptop next_tim next_to not_a note_in one_per or_does pass> person play possibl pr> pr_描 printer profil project> public return rfc s> say_ security_audit set set_pag should_add spanish sprint tabl> test test_suit that_i that_in thats_what the_company the_default the_linter theres_nothing tim_it to_this tomorrow two_lin valid wav who why_it with_it with_leas word_ you_use you_used you_wrot 万条 三点 上是 上的 下它 个压 个随 串口 临 久 了一 人用 人看 介 从_# 令给 会议 你刚 例 倒计 停下 再看 几> 函 分类 则 删 前十 前的 加> 匹配 只是 台 号> 咩 喺 回_main 在手 在桌 地址 址 字段 定会 审计 就说 度再 开到 影 我的 打勾 把新 把结 抽 拿掉 按自 按钮 文件 新建 日先 时也 时出 是黑 有啥 本> 来看 构建 案> 桌面 淡 演示 用了 电话 的_log 的_tag 的改 的方 的颜 看到 积 空 粗 脚 自然 花了 衣 被盖 要怎 规则 训 记一 请改 调成 轮> 载> 运 连续 释> 钮 门> 院 除 顺手 验证\",\"-10\":\"#_as <deploy <env <go <ive <ooh <pass <push <readm <turn <verify <串 <升 <参 <另 <吓 <含 <听 <回 <定 <工 <录 <灰 <留 <编 <装 <贴 <超 <错 a_great a_shared a_whol acceptabl accurat actually> add> add_mor an_email and_a and_confirm and_im and_why any_mor anybody anything are_on are_we argument> at_present be_an befor_you but_i byt can> closed compos could_be curious curv decision delet_the diff> do_this ensur_that friendly go_back group> ha ha> had_a here hour i_could in> in_both in_ is_finished is_too know_what label lag last_releas leas light littl los_the mad> mail me_that mor_information mutex not_ask odd old_one on_every onc_mor ooh prefix repro repro> reviewer> said> she shift skip something_to stick text than_ that_command that_fail the_changelog the_cod the_decision the_error the_fallback the_load the_output the_rest the_spec the_tab the_widget thing_for thing_that think_of thre_week to_use understood v valu> version_# visibl> volum wer_don what_did when_they which_version will_do with_todays workflow writ_down you_know 一版 一般 下就 下我 不> 不需 两个 个先 个坑 个对 个部 也就 了三 了的 二级 人数 以为 以及 们自 任何 体> 佢 修复 先> 先把 再出 分享 判断 别用 到地 力 十二 单独 吃 呢个 周五 啊 嘢 在_& 在每 字体 对上 小游 录下 径 快捷 怕 我再 我去 我回 我好 我放 我直 把刚 护 捷 捷键 掉下 支> 改代 放哪 放最 放着 效 断了 时序 是正 晒> 更新 有人 有效 本都 机号 查过 标准 核对 歉 水有 浅 现场 用再 畀 签名 级别 编号 者> 般 草 装一 要再 要算 觉 议> 设成 误报 贝 起来 身> 这周 这回 造 遮 锁 问题 随 面 预设\",\"-9\":\"#_rather #_too #_warn #_再 #_块 #_处 #_天 #_小 #_条 &_with <address <already <dry <ha <log <nod <rebas <record <too <word <十 <压 <受 <填 <存 <按 <收 <画 <真 <红 <说 <起 <运 @_with a_one a_sensibl a_warn add_it also_the and_hav at_all author> bf16 checklist cli_tool contributor d deal_with diagram disabled dont_go dont_push draft> els even_when featur> field function_in gh hid_it if_ther in_ci investigation is_better is_to is_wrong it_at it_when jot just_so keep_the larg last_commit left> lik_# lik_an log_lin missing> modul new_test notic of_every of_that on_@ on_window one_thing only_in output> p3 patch> pleas_put port pre progress> proto provider purpos> put_that radius reject remain report retry say> search select server should_mak shut slowest snapshot> somewher> start_a start_it tag_叫 tell_me temporarily the_assumption the_check the_commit the_description the_dev the_lab the_log the_nam the_number the_reason the_repo the_titl them_to ther_it this_app tim_# timestamp to_look to_them too_many verified warn> we webhook week_ago with_max 上我 下没 不变 不想 不过 两位 两行 个_$ 个分 个列 中的 主要 了再 了十 了吗 了哪 二个 五> 五分 产品 令> 以内 件在 仿真 作> 你这 使 保持 值都 先去 写_ 写进 刚发 到_@ 到右 到哪 制 剩 动 包含 十五 十几 午 原来 变了 变量 另外 只留 合了 合到 名叫 启> 品和 哪张 喇> 嗰啲 在内 在本 型的 境> 处> 大一 天有 头> 字改 字都 存到 学 室 封面 就改 急 性能 成英 我说 打断 按年 按这 授 授权 接一 摘 摘要 放进 效期 文的 文里 是同 最前 期 条命 果> 核> 次 欢> 步到 比我 洗 滤 灰 物 现成 用红 目前 眼> 码在 码是 等我 统一 绿的 账的 转到 还剩 这_# 这个 这行 选一 通知 遍 那三 那句 阵 限的 页以 题 题我 题目 _\",\"-8\":\"#_万 #_题 <better <cool <draft <flash <generat <logo <mark <mor <not <play <pr <skill <stop <that <thos <translat <typ <who <wrap <万 <休 <内 <助 <包 <咁 <性 <挂 <白 <的 <积 <被 <解 <记 <讲 <遮 <金 <阈 <非 <顺 a_note about_it addition addition_to again alphabet an_entry an_exampl and_if and_remov and_thats and_validat approv> assumption backup badly batch befor_it bin blu builder bullets> but_does but_leav by_hand can_i can_the cannot_be cargo changeset> commit> commit_with compar_with cool> could_not current design> directly do_we domain download_folder draft draft_pr english es event> f fact first_run flow> fold found> grab hand> hard_to hasnt help> how_does i_tak in_plac in_which is_what it_start it_was just_commit kick known leav_the link_to list> liv> mak_me mean_by no_problem normal> now_and of off_the p2 park plant problem> pull readm> releas_note rest_of rol run_@ sha256 something_i squash_merg stay_put stored surviv tab> term test_or that_it that_to thats_not the_dialog the_four the_label the_only the_option the_previous the_printer the_standard the_summary the_token thos> thread tim_i to_check to_restart todays_dat translat ttl u ui up_on use_@ use_that user_to was> was_the week_and whatever which_two within yesterday> yet> you_do you_mean your_in zip> 一列 一截 七个 不可 不见 两点 个_sql 个_zip 个参 个档 个连 中文 为啥 么弄 么把 些> 仓库 以不 以拿 们只 件库 会跟 但是 位的 你弄 例子 修> 做什 全一 内网 再把 再改 写两 决 出一 列给 到_gitignor 到_ 前三 十个 单的 即系 原始 参数 口径 台湾 叶 号换 各几 后的 吓死 哦我 哪几 啊> 嗰边 回_# 图上 在那 坑 壁 复了 大家 大点 姐 字太 存一 存成 存里 它的 安 完了 导致 小于 小程 就写 左边 己去 帧 干嘛 库的 张表 征 志级 忘 忘了 想了 懂> 戏> 成_@ 我本 我用 手> 打成 把那 报的 报错 持续 按_# 改为 放上 文是 文案 斜 日期 明> 是跟 是还 是都 晒 最上 有冇 有冲 有十 有表 条码 来就 档里 检 横 死 死我 没关 没来 湾 灰度 特征 用管 的_sql 的三 的直 看起 答案 累 给你 续 要显 要用 评论 该是 调到 负 赖> 起> 跑下 跟 迁 过滤 运维 这样 这边 道 重要 闪 问下 附 集 页要 额>\",\"-7\":\"#_for #_hour #_就 #_月 #_页 <b <bf16 <cherry <copy <data <fixup <got <great <group <imag <progress <revert <select <sort <then <交 <光 <公 <原 <周 <左 <干 <摘 <文 <明 <版 <离 <落 <调 a4 a_# a_constant a_local a_markdown a_reason a_separat a_singl a_trail a_transaction after_a all> all_good and_delet and_she and_you anything_yet anywher anywher> app applied artifact at> at_least at_this bad big_is blank board boot> bump_the can_we check_in checked column counted cours cuda cut_off d> dat_in databas_and delet> description> differenc_between discord dns dockerfil doing down_a during_the each_item election even exit_cod fixup from_# get_an giv_the healthy hold> how_big however> i_am i_keep i_noticed i_say i_wonder if> if_its in_an insid_a is_& is_on it_doesnt it_fail its_a its_an keep_its kept know_about lead leav_it less let_you lie lower mac_上 map mark_the markdown_tabl market matrix matrix> md meant mention_the moment myself neighbour note_and of_us on_purpos one otherwis out_which packag> percent photo> pick_a pleas_add pleas_review point point_to poll portal prefix> present python quarter rais_the rang reader> readm_里 record> relation replica request_chang resolv_the retain run_use scal se skip> skipped smaller snapshot solv spell squash_the stand> summer surprised tag_# that_an that_flag the_$ the_differenc the_laptop the_modul the_story the_tag the_text theorem throw ticked till timeout tmux to_know to_pick to_show to_test too_much triangl uncommitted under under_# ur weather whatever_is whats_left with_every work_now wrap year> you_dont z 三角 上_ 上编 上那 下季 下测 下然 下那 两种 个_changeset 个_python 个变 个字 个得 个标 个省 为_# 了什 五个 今年 你加 俾我 做_ 先放 其实 分两 分之 利 别> 别自 到个 前缀 加个 务端 勾> 十次 协议 单位 印的 叠> 另存 只看 同学 同类 同门 后上 后五 后就 听> 启动 吵 吵> 周一 和_ 哈> 唔使 圆的 在做 在能 复杂 天天 如> 委 姨 字> 字了 字写 存泄 安装 完> 定成 家 寄 将 就别 序的 底部 式的 得多 怪 息就 想从 成中 成表 我先 我打 我试 户端 才说 打出 打的 把_@ 按下 换一 排期 接贴 搬去 改到 改叫 改得 效果 数名 方> 是半 是让 是说 期的 杂度 条_branch 标成 梦 次序 次有 每月 渲 点不 烦 用分 用每 留一 登记 的吗 的我 的给 秒一 程> 符号 系 给客 给我 缀 缺的 而 补上 装依 要动 角形 警 认下 记得 试> 试环 请在 跑起 距 路径 转 转一 转给 输出 边那 过去 这句 这次 远程 道歉 那 那五 那张 那段 都加 都用 里了 重构 铁 键的 问我 阈 阈值 阿姨 隆 馆 高亮 高度 > _和 _的\",\"-6\":\"# #_commit #_now #_passed #_不 #_要 &_里 :detail/heavy <call <car <currently <explain <hold <launch <perfect <request <sampl <search <status <sub <tag <zip <中 <信 <后 <商 <啊 <应 <恢 <感 <描 <放 <档 <种 <空 <窗 <结 <缺 <论 <迁 <问 @_的 a_better a_known a_log a_stabl a_tim abov actually add_an add_to again_and ahead alignment allowed an_empty and_add and_drop and_no and_now and_output and_remember and_see and_they ansibl ansibl_rol anyway badg binary bold book> bottom> branch_and broker buf bump_to but_dont but_on call_the car certificat clang clang_format clippy clippy> codeowner> com created defined> delivery develop> doc_comment docker domain> eslint every_singl explain_why fill_the for_an for_us fre> german gitignor> go> go_red go_with got_this grey hash> hav_one hir horribl hot if_im if_thats ill_do in_front in_two is_going it_for it_goe jar last_month long_is longest merg_when needed> never_used new_fil next_person note_on one_and onlin> optional or overlap pag panda passed> past_the permission pin pleas_run png> present> profil> push_that pushed pushed> put_in put_ readm_的 releas replication requir_a review_的 root_caus run run_through sav_that section> sery sery> shall should_lik sinc so_pleas split_it temp templat> that_and that_need the_archiv the_author the_cli the_engin the_playwright the_real the_sam the_sort the_timestamp then_the ther_should this_one this_point thru ticket timeout> to_review twenty two> uncommitted> unknown usag use_ visibl want_the warmup we_can wer when> whether_the will_hav will_it window> with_# with_ workflow> year you_just you_mov you_think your_summary zip_it 一律 一排 一的 一齐 上了 上加 上次 下_& 下今 两三 两句 个_tag 个依 个合 个名 么会 么写 么看 么给 义 之间 也算 也要 了_@ 了重 事吧 二天 二点 人可 仓 们内 们用 价格 会自 位小 住了 佢> 便 便告 保存 信 信> 健康 关键 内部 再做 再在 写清 几号 凭 出事 分以 判 别的 别重 加粗 务不 动画 助 十份 千行 单测 印出 压测 发送 口> 右下 合同 合适 名称 后才 咁> 咋 响 哦哦 啥区 嘛 器不 回一 回给 图换 在看 增 太慢 始> 孩 完就 定金 宠 宠物 审核 家的 宽度 对外 对齐 导一 导成 小孩 就一 就十 工单 己编 康 康检 开个 开会 开看 录以 往上 径> 很好 惯 想> 想在 想看 意一 成_png 成的 我个 我昨 我该 打卡 抄 把_$ 把你 报告 拿去 按> 据是 排查 接用 推了 提出 断> 新加 旧 时现 明 是 是你 是干 景> 曲 曲线 有八 有办 有多 有时 有点 朗 本不 本把 来我 板> 查出 栏 次提 此 段的 每个 每秒 没事 法是 注明 消> 烦> 烧 然后 照抄 照着 画的 留_# 略图 的_csv 的提 的是 的标 的样 着没 移动 稳 空着 简单 粘贴 给他 给开 给这 统计 绿了 缩略 行了 补个 被打 角 论文 论里 设_# 译成 起的 转成 较好 辨 达 过来 运行 近_# 这种 远不 追 适> 道的 都别 配> 释里 里自 里要 重试 问问 闻 限 面> 面那 面都 题都 饼 饼图 验 _is\",\"-5\":\"#> #_没 #_篇 #_节 <by <changelog <execution <fin <heres <in <limit <mention <no <pin <propos <remember <rerun <show <slurm <theyr <titl <total <your <人 <什 <佢 <发 <审 <密 <把 <流 <热 <目 <答 <统 <行 <远 <遇 <页 @_这 a_littl a_second a_ticket a_user additional advisory against_a allowed_to alpha amend_the and_commit and_creat and_fil and_id and_just announcement anything_els as_to avoid belong_to body> both_to bound branch_for bucket budget buffer> but_the can_this cap colour> column> commit_it commit_what compaction complaint computer concurrency contact count_as cousin cpu> crontab dba deadlock> design_a development> didnt differently discuss do> does> does_not dto du e2e_test each_of edit> effort emoji> error_in fall fmt for fraction> futur> generat_a go_into h5 half> hardcoded has_the heres_my history> homepag how_do how_this i_do id> implement> in_doc in_your info> into issu_and it_all it_lik it_locally just_need just_tell k> kitchen know_which lambda last_one letter lin_on link> local> lock> logged_in me_whether mention_that merg> music must_not myself> nit notebook number_for of_ old_and on_thursday one_on or_is p parameter pend pick_it piec png point> post_that print_it put_# quietly read_only real> recip reconciliation refund remember_that replac replaced_with report> resiz return_a say_the scanner security> see_the send_me send_one session_id shar_the shared> ship_it should_be sigterm so_no sort_key steam stop> stopped stopped> story> sub t_# talk than that_befor that_only that_theres the_admin the_board the_design the_migration the_on the_parent the_path the_record the_row the_six the_step the_third the_thre the_ think_its this_on thos_are thre_thing ticket_for tim> tim_you to_each to_end to_go to_mov to_read to_say told_me top_# under_@ variabl> via watcher weather> what_changed what_we wher_does wher_you whether_it why_the worktre writ_it writ_me wrong_one yet you_add you_say 一格 一要 七天 三次 三百 三行 上也 上面 下一 下午 下有 下看 不够 不算 两家 个_issu 个上 个写 个函 个各 个地 个很 个意 个换 个有 个模 个测 个试 中断 主 么办 也加 也带 习惯 了> 了没 事情 二> 些是 交上 今日 他一 件名 件放 优化 会上 会把 体设 你对 候 做完 允 允许 先_commit 先写 免费 全局 全选 具里 再动 写出 冲 几位 分 刊 列个 别出 到_main 到几 到小 到登 剔掉 加不 动重 包> 半天 单号 占 卫 压缩 反过 发一 发者 口 只需 叫_ 台能 号改 各个 合 合的 同样 后新 呢 和_@ 咪 啥不 回复 回报 回答 在多 在是 在有 在网 大模 天是 太短 头的 奖 存_# 完整 定的 客气 对数 对象 小字 小的 少个 少字 就把 居 带过 干 年> 广 序 序> 张照 心里 必填 志 息的 想确 成_latex 成我 我上 我对 我已 手了 才的 才这 扔 把> 把今 把分 把现 拆开 择 挺好 接> 接上 推 推上 推到 撑不 操 操作 收起 改动 改回 数上 数的 新下 新开 方有 旁 旁边 日> 时候 是为 是他 是写 是有 替 有什 有六 有关 有到 有感 有要 期刊 机上 来> 来一 来吗 来是 来有 果是 标记 栏位 桌 楚> 概要 模型 正> 段话 母> 每种 每隔 水 汇 没底 没推 没装 注解 涨了 港 滚> 点就 照片 状态 独一 用写 用现 用这 留个 白> 的业 的出 的分 的按 的画 的结 的网 的要 目标 直觉 看代 磁 磁盘 示例 社 称 站点 粘 系咪 练的 群里 翻成 翻译 能改 能正 能被 节> 补到 表和 表结 警告 计时 让他 讲 讲为 词> 话改 说是 说这 贴到 赛 轮询 边也 过程 返 还没 迟到 选择 遮住 那行 都有 里就 里没 里补 钟_# 键词 问号 问的 险 面写 面是 音> 页的 预 风险 骨 骨架 高 黑的 _is\"}"),
	chineseWords: " 一万 一下 一下子 一个 一串 一些 一人 一件 一件事 一份 一位 一倍 一共 一分 一切 一千 一千个 一半 一句 一只 一台 一号 一周 一回 一回事 一圈 一块 一堆 一声 一大 一天 一套 一定 一定能 一家 一封 一层 一年 一张 一弹 一律 一截 一批 一排 一是 一条 一样 一根 一次 一步 一段 一波 一点 一片 一百 一直 一直在 一眼 一种 一秒 一章 一篇 一致 一致性 一般 一节 一节课 一行 一起 一路 一轮 一边 一遍 一部分 一闪 一阵 一项 一颗 一题 一齐 七个 七天 七成 万一 万人 万份 三万 三个月 三份 三位 三十 三千 三句话 三台 三块 三天 三家 三年 三成 三条 三次 三步 三百 三秒 三角形 上下 上下文 上个 上了 上千 上午 上去 上周 上报 上有 上来 上架 上次 上游 上班 上线 上课 上限 上面 下一步 下个月 下午 下去 下周 下手 下来 下次 下游 下班 下线 下载 下降 下雨天 下面 不一致 不上 不上去 不了 不会 不住 不做 不停 不全 不再 不准 不出来 不到 不加 不动 不去 不受 不变 不可 不吃 不合理 不同 不在 不够 不太 不好 不存在 不对 不小心 不少 不得 不想 不懂 不成立 不掉 不敢 不是 不清 不然 不用 不看 不着 不知道 不算 不管 不能 不行 不要 不见了 不许 不该 不足 不过 不进去 不通 不错 不限 不需要 专家 专案 世界 业主 业务 东西 丢失 丢掉 两下 两分钟 两千 两次 两百 两秒 两遍 严格 个人 中午 中心 中文 中断 中的 中途 中间 临时 为了 为什么 主任 主动 主意 主机 主管 主要 主要是 主角 之二 之前 之后 之间 九十 也不 也不是 也不能 也可以 也在 也想 也是 也有 也没 也没有 也能 也要 习惯 乡镇 书名 书面 乱了 乱码 了一 了三 事件 事儿 事务 事后 事情 事项 二十 二手 二月 二次 二级 互相 五分钟 五十 五千 五天 五年 五条 五百 五秒 交代 交卷 交叉 交易 产品 产生 产量 人家 人工 人数 人民 人物 人的 什么 什么时候 今天 今年 今日 今早 今晚 从头 从来 仓库 他们 他的 付款 付钱 代码 以上 以下 以为 以内 以前 以及 以后 价格 任何 任务 任意 仿真 企业 休息 优先 优惠 优雅 会不会 会变 会员 会场 会掉 会议 会话 会问 传上去 传感器 传给 传输 估计 但是 位置 低于 低端 体系 体验 作业 作答 作者 你在 你好 你是 你来 你的 使用 使用者 例外 例子 供应 依据 依赖 侦测 侧边 保住 保存 保护 保持 保留 保证 信任 信号 信息 信里 修了 修复 修改 修正 倒是 候补 值得 倾向 假日 假期 假设 偏差 偏移 做了 做到 做完 做成 做法 做的 停下 停不下来 停了 停在 停止 停用 停诊 健康 健身房 偶尔 储存 儿子 允许 充电 先从 先去 先手 先把 先用 先看 光速 免得 免费 入口 全局 全文 全是 全称 全程 全部 全都 全量 全靠 全面 八个 八十 八千 八成 八百 公众 公共 公司 公告 公平 公开 公式 公示 公里 六十 六百 共享 共同 共用 关了 关于 关掉 关系 关联 关键 关闭 其中 其他 其余 其实 其实是 兼容 内存 内容 内部 再做 再出 再把 再按 再接 再来 再生 再看 再补 再试 再说 再配 冒出来 写个 写到 写在 写成 写法 写的 写过 写进 写错 冲刺 冲突 决定 冷却 冻结 准备 准确 凌晨 减半 几下 几个 几乎 几份 几十个 几千 几天 几年 几支 几次 几点 几百 几秒 几笔 几页 凭证 出个 出了 出去 出口 出来 出现 函数 分享 分别 分割 分布 分开 分得清 分成 分批 分支 分数 分析 分段 分类 分组 分配 分钟 分隔 切成 切换 划分 划算 列出 列表 刚刚 刚才 创建 创新 初二 删掉 删除 判断 利率 利用 别人 别再 别把 别用 别的 别给 到了 到处 到处都 到底 到底有 到晚 到期 制造 刷新 前台 前后 前提 前端 前面 剩下 剩余 副本 办公 办法 功率 功能 功课 加上 加个 加了 加到 加密 加班 加粗 动了 动作 动态 动手 动画 动静 助手 助教 助理 勾了 包含 包括 北京 匹配 区分 区别 区间 医生 医院 匿名 十一 十万 十二 十二个 十五 十几个 十分 十分钟 十名 十年 十条 十次 十秒 千万 升到 升级 半夜 半天 半年 半截 协议 单位 单体 单元 单子 单字 单独 单词 占了 占位 卡住 卡片 卫星 印刷 即可 即将 即时 厂商 历史 压到 压缩 原因 原地 原始 原文 原本 原来 原样 原理 原生 厨房 去了 去年 去掉 参会 参数 参考 又是 又有 又能 双击 双向 反例 反复 反应 反而 反过来 反馈 发个 发出 发布 发条 发现 发生 发票 发起 发送 发音 取代 取消 受访者 变化 变成 变更 变量 口头 口径 口气 口试 句号 另一 另外 只做 只写 只加 只在 只想 只收 只是 只有 只查 只用 只留 只看 只能 只要 只读 召回 可以 可是 可用 可能 可能是 台湾 右上角 右下角 右边 号码 司机 吃了 吃亏 吃完 吃掉 吃饭 各个 各位 各家 各有 各种 各自 合作 合同 合并 合成 合格 合法 合计 合适 同一 同事 同名 同学 同意 同时 同期 同样 同步 同类 名单 名叫 名和 名字 名称 后台 后面 向量 启动 启用 告警 告诉 员工 周一 周三 周二 周五 周四 周报 周日 周期 周末 命令 命名 咖啡 咱们 品牌 品种 哈哈 响应 哥哥 哪一 哪个 哪些 哪儿 哪来 哪里 唯一 商品 商家 商店 喜欢 嗯嗯 四位 四十 四周 四百 回到 回去 回复 回头 回家 回归 回报 回收 回来 回答 回覆 因为 因素 团长 团队 固定 国外 国家 国庆 图书 图形 图片 图表 在一起 地区 地图 地址 地形 地方 地板 地点 地铁 场地 场景 坐席 坐标 垃圾 垃圾箱 型号 城市 培训 基于 基准 基本 基础 堆栈 填了 填写 增删 增加 增强 增量 声音 处理 处的 备份 备注 备用 复习 复制 复杂 复现 外部 外面 多个 多久 多加 多大 多少 多少个 多少钱 多次 多选 夜班 夜里 夜间 大事 大家 大小 大概 大碗 大部分 天天 天气 太多 太大 太少 太快 太慢 太短 太空 太长 太阳 失效 失败 奇数 奖励 奶茶 她们 好了 好像 好像是 好几 好啊 好多 好好 好的 好看 如下 如果 姓名 子孙 子弹 字体 字典 字号 字型 字幕 字母 字符 存储 存在 存档 存量 季度 学习 学员 学期 学校 学生 孩子 它们 它的 安全 安排 安装 完了 完全 完成 完整 定义 定位 定理 实习 实例 实施 实现 实际 实验 宠物 审批 审查 审核 审计 客人 客户 客气 室友 家里 家长 容器 容易 容量 宽度 密码 对不对 对不起 对外 对应 对手 对方 对比 对照 对话 对象 对面 导入 导出 导师 导致 导航 封面 小区 小字 小孩 小数 小数点 小时 小米 小组 少了 少数 尖峰 就不 就好 就得 就把 就是 就有 就用 就算 就要 尺寸 尽快 尽量 局限 屏幕 展开 展示 属于 属性 岗位 峰值 崩溃 工作 工具 工时 工程 工资 左上角 左下角 左右 左边 差一点 差不多 差异 差得 差旅 差点 已有 已经 已经有 市场 师傅 希望 带个 带来 帮忙 常用 常见 常量 干净 干脆 平台 平均 平时 平板 年份 年底 年薪 年限 年龄 并且 并发 并存 广告 序列 库存 应用 应该 底下 底层 底色 底部 店长 废了 延迟 建立 建议 开个 开会 开关 开到 开发 开口 开启 开头 开始 开工 开放 开机 异常 异步 异议 弄到 弄成 引入 引导 引擎 引用 弟弟 张力 弹性 归档 当前 当场 当天 当成 当月 录音 形式 影响 彻底 往上 往下 往前 往后 往左 往里 很久 很多 很好 很小 很慢 得到 循环 微调 心跳 心里 必要 必须 志愿 忘了 忘记 快了 快捷 快照 怀疑 怎么 怎么说 怎样 思路 急着 性别 性的 性能 怪怪 总共 总数 总是 总结 总部 总量 恢复 您好 情况 情形 情景 想做 想再 想到 想在 想想 想把 想法 想用 想看 想要 意义 意思 意见 感觉 感谢 愿意 慢慢 懂了 成了 成功 成员 成本 成立 我不 我也 我们 我再 我去 我又 我在 我妈 我家 我想 我把 我是 我有 我来 我没 我的 我看 我看到 我知道 我要 我试 我还 我还没 或是 或者 截止 房间 所以 所有 手上 手册 手写 手头 手工 手感 手指 手机 手续 手里 才对 才有 才算 才能 打不开 打个 打分 打到 打包 打卡 打印 打字 打完 打开 打成 打架 打电话 打算 打进 打通 扣分 执行 扩到 扩展 扫描 批量 找不到 找出 找到 找回来 找着 技术 技能 抓取 投了 投票 折扣 护士 报价 报到 报名 报告 报表 报警 抱怨 抽出 抽奖 抽成 抽样 担心 拆开 拉到 拍板 拍的 拒绝 拖到 招聘 括号 拼音 拿到 拿去 拿掉 拿来 持续 挂了 挂号 指令 指出 指南 指定 指导 指标 指派 按住 按钮 挡了 挡住 挺好 换个 换了 换到 换掉 换算 换过 授权 掉了 掉到 排名 排在 排序 排成 排版 排班 排行榜 排课 排队 排除 探索 接了 接到 接受 接口 接手 接着 控制 控制台 推到 推送 描述 提个 提了 提交 提供 提出 提到 提前 提成 提示 提醒 握手 搜寻 搜索 搬到 摄像 摘要 撤回 撤销 播放 操作 支付 支出 支持 支援 收了 收件人 收入 收到 收回 收工 收成 收拾 收藏 收费 收起来 改不了 改了 改做 改写 改到 改名 改得 改成 改掉 改用 改过 改进 放不下 放到 放在 放大 放进 放进去 政府 政策 故障 效果 敌人 敏感 教室 散在 数值 数字 数据 数量 整个 整体 整套 整数 整整 整理 文件 文字 文本 文案 文献 文章 斜着 断电 新书 新人 新增 新建 新手 新旧 新来 新的 新闻 方便 方向 方式 方案 方法 方程 旁边 无关 无所谓 无法 无限 既然 日内 日历 日志 日报 日期 日本 日程 旧版 早上 时候 时序 时机 时钟 时间 明天 明年 明明 明显 明白 明确 明细 星期 昨天 昨晚 是不 是不是 是否 是啥 是在 是有 昵称 显示 晚上 普通 暂停 暂时 暴露 曲线 更新 替换 最上面 最优 最低 最前面 最后 最多 最大 最好 最好的 最小 最小值 最少 最新 最短 最近 最长 月份 月底 有一 有一套 有三 有了 有些 有人 有关 有效 有效期 有时 有权 有点 有用 有道理 有限 朋友 服务 期中 期刊 期望 期间 期限 未来 末尾 本人 本地 本文 本来 本次 本身 机上 机制 机器 机构 杀掉 权限 材料 条件 来个 来回 来源 来看 来着 来自 板子 极限 架构 某一 某某 查不到 查到 查找 查询 标准 标定 标点 标签 标记 标识 标题 栏位 校准 样子 样式 样本 核实 核对 核心 根因 根据 根本 格子 格式 格式化 框架 桌上 桌面 档名 档案 检查 检测 检索 检验 概念 概率 概要 模型 模式 模拟 模板 模糊 横着 橙色 次序 次数 欢迎 欧洲 正则 正在 正好 正常 正式 正文 正确 正经 步骤 死了 段落 每一 每个人 每人 每周 每天 每家 每年 每日 每晚 每月 每次 每秒 每行 每间 每隔 每题 比例 比分 比如 比对 比赛 比较 毕业 毛病 毫秒 水印 水平 永远 没了 没关系 没变 没填 没开 没收 没有 没法 没用 法务 波形 波特 注入 注册 注意 注明 注解 注释 注音 活动 活跃 流水 流程 流量 测试 浏览 海报 消失 消息 消费 涉及 涨了 涨价 深色 清单 清楚 清洗 清理 渠道 温度 渲染 游戏 湿度 滑到 滚到 滚动 满了 满足 漏了 漏掉 漏洞 演示 激活 灰色 点了 点到 点数 焦点 然后 照常 照抄 照样 照片 爬虫 父亲 片头 版本 牛肉 物业 特别 特征 特殊 状态 独立 玩家 玩的 环境 现在 现场 现成 现有 现象 班次 理由 理论 琴房 生产 生命 生成 生效 生日 用例 用到 用户 用途 用量 申诉 申请 电压 电池 电流 电源 电脑 电视 电话 电量 画布 画面 界面 留下 留个 留了 留存 留意 留空 留言 略图 番茄 登录 登记 白天 白板 百万 百分 百分比 的是 的话 盖掉 目前 目录 目标 直接 直播 直线 直觉 相似 相关 相同 相机 省事 省份 省市 省得 省略 看一下 看不 看不出 看不到 看不见 看了 看到 看完 看懂 看板 看看 看见 看起来 看错 真实 真正 真的 着急 着用 矛盾 知识 知道 矩阵 短信 研发 研究 破坏 硬件 硬盘 确定 确认 碰到 磁盘 示例 礼拜 社区 禁用 离开 离职 离谱 私有 种子 科学 积分 移动 程序 程度 程式 稳定 稿子 空格 空白 空着 空间 突然 窗口 立刻 立即 站在 章节 端的 笔记 符号 第一 第一次 第一节 第七 第三 第三个 第三章 第二 第二个 第二次 第几 第四 第四章 等于 等待 等级 答案 答辩 策划 策略 筛选 签了 签名 简介 简单 简历 简短 简讯 算上 算了 算出 算法 管理 箭头 箱子 类似 类别 类型 粘贴 粤语 系数 系统 索引 紧张 红点 红的 红色 约定 级别 纪要 线上 线性 线段 线索 练习 组合 组织 组长 细胞 细节 终端 经常 经济 经理 经过 结合 结尾 结局 结束 结构 结果 结算 结论 绝对 统一 统计 继承 继续 续借 维修 维护 维持 绿色 编了 编号 编码 编译 编辑 缩写 缩到 缩图 缩成 缺的 网上 网址 网站 网络 网页 置信 美元 翻了 翻到 翻成 翻译 老人 老大 老师 老是 老板 考勤 考核 考虑 而不是 而且 聊天 职位 联想 联系 肯定 背包 背景 能不能 能否 能手 能看 能跑 脑袋 脚本 自动 自己 自建 自然 自行 至少 节点 花了 花钱 若干 英文 英文版 英里 苹果 范围 草稿 菜单 营业 落地 落款 蓝牙 蓝色 融合 行不行 行为 行政 补丁 补偿 补充 补课 表情 表明 表格 表达 被人 被打 裁剪 要写 要带 要是 要有 要求 要注意 要用 覆盖 见过 规划 规则 规定 规律 规格 规模 规范 视为 视图 视觉 视频 觉得 角度 角色 解决 解析 解释 触发 警告 计划 计数 计算 订单 订阅 认证 认识 讨论 训练 讯息 记下来 记住 记录 记得 记忆 记账 论文 论证 设备 设定 设成 设置 设计 访问 证书 证明 评估 评审 评论 识别 试剂 试用 试过 话说 详情 语气 语法 语言 语音 误差 说得 说明 说清楚 说的 说话 说谎 请假 请先 请在 请求 读写 读者 课时 课程 课表 课题 谁在 调了 调度 调整 谢谢 负数 负责 贡献 财务 责任 账单 账本 质量 贪心 购物 贴到 贵了 费用 资料 资源 走了 走到 赶上 起来 起草 超出 超过 越好 越权 越来越 趋势 跑下 跑出来 跑到 跑得 跑起来 距离 跟上 跟住 跟着 路径 路线 跳到 跳跃 跳过去 踢掉 身份 身分 车间 轨迹 轮换 轮播 软件 载入 输入 输出 辛苦 辨识 边界 迁移 过不了 过去 过期 过来 过渡 过滤 过的 过程 运营 运行 运费 近似 返回 还原 还好 还想 还是 还有 这下 这个 这么 这些 这儿 这样 这次 这种 这类 这边 这里 进去 进度 进来 进程 进行 远程 连上 连不上 连接 连结 连续 连锁 迟到 迭代 追加 追溯到 追踪 退出 退化 退回 退回去 退款 送出 适合 选字 选择 选项 透明 逐条 逐步 逗号 通知 通话 通过 速度 造成 逻辑 逾期 遇到 道歉 遮住 遮罩 邀请 那一 那个 那么 那些 那份 那儿 那几 那几个 那句 那台 那天 那就 那批 那样 那种 那边 那里 邮件 邮箱 部分 部署 部门 都不 都不是 都不能 都会 都做 都在 都好 都很 都想 都是 都有 都没 都没有 都能 都要 都还 配置 采样 采购 采集 里加 里面 重做 重印 重叠 重复 重建 重拍 重新 重点 重现 重要 量的 量表 金币 金额 钟头 钥匙 银行 销售 销量 锁定 错误 键盘 镜头 长度 长得 长条 门槛 问到 问号 问答 问题 间歇 间隔 队列 队友 防止 阶段 阿姨 阿拉伯语 阿里 附件 附录 降到 降水 降级 限制 除以 随便 随意 随时 随机 隐私 隐藏 隔离 障碍 难度 集团 集群 零点 雷达 需求 需要 静态 非常 面上 面板 面积 音乐 音字 音效 页码 项目 顺便 顺序 顺手 预测 预算 预约 领导 频率 题目 颜色 风格 风险 飞了 食谱 首次 首页 马上 驱动 驳回 验收 验证 骨架 高亮 高度 麻烦 黄色 黑白 默认 "
};
var shipped;
function loadModel() {
	const weights = new Map();
	for (const [hundredths, names] of Object.entries(model_default.weights)) for (const name of names.split(" ")) weights.set(name, Number(hundredths) / 100);
	return {
		baseline: model_default.baseline,
		weights
	};
}
var exact = (points) => Number(points.toFixed(6)) + 0;
var sumOf = (findings) => exact(findings.reduce((sum, { weight }) => sum + weight, 0));
var WORTH_CITING = .1;
function gatherWords(words, phrases) {
	const weight = sumOf(words);
	const agrees = (finding) => finding.weight * Math.sign(weight) >= WORTH_CITING && finding.spans.length > 0;
	const heaviest = (all) => all.filter(agrees).toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
	const [main] = heaviest(phrases);
	if (main) return {
		id: main.id,
		weight,
		spans: []
	};
	const taken = phrases.flatMap(({ spans }) => spans);
	const isFree = (word) => !taken.some(({ start, end }) => start < word.end && word.start < end);
	const spans = heaviest(words).flatMap((word) => word.spans.filter(isFree));
	return {
		id: weight > 0 ? "hard-topic" : "easy-topic",
		weight,
		spans
	};
}
function weigh(message, { baseline, weights } = shipped ??= loadModel()) {
	const all = featuresOf(message).filter(({ name }) => weights.has(name)).map(({ name, scale, reason: id = "", spans }) => ({
		id,
		weight: scale * weights.get(name),
		spans
	}));
	const [words, named] = [all.filter(({ id }) => !id), all.filter(({ id }) => id)];
	const findings = [...Map.groupBy([...named, gatherWords(words, named)], ({ id }) => id)].map(([id, parts]) => ({
		id,
		weight: Math.round(sumOf(parts) * 10) / 10,
		spans: [...new Set(parts.flatMap(({ spans }) => spans))]
	}));
	return [{
		id: "baseline",
		weight: baseline,
		spans: []
	}, ...findings.filter(({ weight }) => weight !== 0)];
}
var TAIL_CHARS = 400;
var sentenceEnd = /(?<=[。!?\n]|\D\.\s)/;
var optionLabel = /(?<![^\s*[(:;,。…])([1-5a-e][.):\]、]|[a-e] (?=[\u4e00-\u9fff]))(?!\d)/;
var optionIndex = (word) => common_default.options.findIndex((names) => names.split(" ").includes(word));
var readPart = (part) => read(part, defaultOptions);
var isQuestion = ({ own }) => /\?[\s*_~]*$/.test(own);
function menuOf(text) {
	const [, ...parts] = text.split(optionLabel);
	const menu = [];
	for (let at = 0; at < parts.length; at += 2) menu[optionIndex(parts[at][0])] = parts[at + 1].trim().split("\n")[0];
	return [...menu];
}
function offerIn(sentence) {
	const [offer] = sentence.find("offer");
	if (offer) return readPart(sentence.text.slice(offer.end));
	return isQuestion(sentence) && !sentence.has("fact", "howTo", "why", "openQuestion") ? sentence : [];
}
var namesWork = (offer) => beyond(offer, "emptyOffer").some(({ text }) => text !== "#");
function digest(text, tierOf) {
	const closing = text.split(sentenceEnd).filter((sentence) => /[a-z\u00c0-\u1fff\u3041-\ud7af]/.test(sentence)).slice(-3).map(readPart).filter(({ has }) => !has("signOff"));
	const offers = closing.flatMap(offerIn);
	const work = offers.findLast(namesWork);
	const unfinished = offers.some((offer) => !namesWork(offer) && offer.has("proceed", "start", "resume", "construct")) || closing.some(({ has }) => has("unfinished"));
	function tierOfOffer(offer) {
		const tier = tierOf(offer);
		if (offer.isHeavy) return tier === "low" && !offer.has("detail", "note") ? "high" : tier;
		return (offer.has("chore", "detail") || offer.isLight && offer.size <= 4) && offer.size <= 8 || tier === "max" || !unfinished ? tier : null;
	}
	const menu = menuOf(text).map((option) => option ? tierOfOffer(readPart(option)) : null);
	return {
		asks: closing.some(isQuestion),
		offers: offers.length > 0,
		unfinished,
		finished: closing.some(({ has }) => has("finished")),
		offered: work ? tierOfOffer(work) : null,
		menu
	};
}
function noteReply(memory, reply, options, model) {
	const end = clip(reply.trimEnd(), 4 * TAIL_CHARS).replace(/\r\n?/g, "\n");
	const tierOf = (work) => tierAt(sumOf(weigh(work, model)), options);
	return {
		...memory,
		reply: end ? digest(fold(end.slice(-400)), tierOf) : null
	};
}
var MASK = "•••";
var secretName = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])pass|pwd|secret|token|credentials?|signature|cookie|(?:api|access|secret|private|account|app|[a-z]_)[ _-]?key|密码|密碼|密钥|密鑰|秘钥|口令|令牌)`;
var quotedValue = String.raw`"[^"\n]{1,400}"|'[^'\n]{1,400}'`;
var bareValue = String.raw`[!#-%(-+\--:<-~]+`;
var oddValue = String.raw`(?=[a-z]{0,64}[\d@#$%^*_+=/!]|[a-z]{1,64}[ \t]{0,8}(?:$|[，；。]))${bareValue}`;
var secrets = [
	/(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[^]*?(?=-----END|$)/g,
	/(:\/\/[^\s/:@]{0,100}:)(?!\d{1,5}(?:[/?#\s]|$))\S{1,200}(?=@[\w[])/g,
	/(\w:)[^\s:]{1,200}(?=@tcp\()/g,
	/(\bbearer +|authorization["']?: *["']?(?:basic|token) +)(?=\S{0,20}[\d=]|\S{20})[\w.~+/=-]{6,}/gi,
	new RegExp(`(${secretName}["']? ?[=＝] ?|--${secretName} (?!-))(?:${quotedValue}|(?!=)${bareValue})`, "gi"),
	new RegExp(`(${secretName}["']? ?(?:[:：]|是|为|is (?=\\S{0,64}\\d)) ?)(?:${quotedValue}|${oddValue})`, "gim"),
	/(\bmysql\w{0,5} [^\n]{0,100}?-p(?! )|\bsshpass -p ?|\bcurl [^\n]{0,200}?(?:-u|--user) [^\s:]{1,64}:)\S+/g,
	/()\b(?:[sr]k[-_](?=live|test|proj|ant|[\w-]{0,30}\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{7,}\w/g
];
var readable = /^(?=.{0,4}$)|^[a-z]{0,24}(?:[A-Z]{1,5}[a-z]{2,24}){0,12}[A-Z]{0,24}\d{0,14}$/;
var LONGEST_ODD_NAME = 15;
var oddParts = (run) => run.split(/[/_+=-]/).filter((part) => !readable.test(part));
var maskSecrets = (text) => secrets.reduce((masked, secret) => masked.replace(secret, `$1${MASK}`), text).replace(/(?<![\w+/-])[\w+/-]{20,}={0,2}/g, (run) => oddParts(run).join("").length > LONGEST_ODD_NAME ? MASK : run);
function matchWords(text, words, options = defaultOptions) {
	const { own } = read(text, options);
	return words.filter((word) => search(own, [word]).length > 0);
}
var commonWords = new Set(common_default.words.join(" ").split(" ").map(stem));
var isCommon = (word) => commonWords.has(stem(word));
function wordsIn(prose) {
	return [...new Intl.Segmenter("zh", { granularity: "word" }).segment(prose)].map(({ segment }) => segment).map((word) => word.length === 1 && isHan(word) && !isCommon(word) ? word : ` ${word} `).join("").split(" ");
}
function tellingWords(message) {
	const { text, own, find } = read(maskSecrets(message), defaultOptions);
	const acts = find("noTopic").map(({ start, end }) => own.slice(start, end));
	const words = wordsIn(own.replace(/(?<![\w-])[\w-]*(?:[./\\@_:][\w-]+)+/g, " ")).filter((word) => /^(?:[a-z][a-z\d]{2,23}|[\u3400-\u9fff]{2,4})$/.test(word)).filter((word) => !isCommon(word) && !acts.some((act) => act.includes(word)));
	const letters = ([word = ""]) => word.length * (isHan(word) ? 3 : 1);
	return [...Map.groupBy(words, stem).values()].toSorted((a, b) => b.length - a.length || letters(b) - letters(a)).slice(0, 5).map(([word = ""]) => text.slice(own.indexOf(word)).slice(0, word.length).toLowerCase());
}
var MOST_WORDS = 4;
var LONGEST_CITATION = 40;
var isChineseWord = (word) => model_default.chineseWords.includes(` ${word} `);
var pathOrAddress = /[\w.~][/\\:]+[^\s]|\w\.[a-z]{2}|@|[\u4e00-\u9fff]\.[a-z]/i;
function wholeWord(own, span, isPhrase) {
	const { start, end } = span;
	if (!isHan(own[start]) || end - start > 2) return isPhrase || !isCommon(own.slice(start, end)) ? span : void 0;
	const word = [
		span,
		{
			start: start - 1,
			end
		},
		{
			start,
			end: end + 1
		},
		{
			start: start - 1,
			end: end + 1
		}
	].find((place) => isChineseWord(own.slice(place.start, place.end)));
	if (isPhrase) return word ?? (end - start > 1 || !isHan(own[end] ?? "") ? span : void 0);
	return word && !isCommon(own.slice(word.start, word.end)) && !isCommon(own[word.start]) ? word : void 0;
}
function citer({ text, own }) {
	const masked = maskSecrets(text);
	return (spans) => {
		const words = [];
		for (const span of spans.slice(0, 12)) {
			const place = "id" in span ? span : wholeWord(own, span, "concept" in span);
			const word = place ? text.slice(place.start, place.end) : "";
			if (!word || word.length > LONGEST_CITATION || words.some((earlier) => earlier.includes(word))) continue;
			if (!(pathOrAddress.test(word) || /[\ue000-\ue003]/.test(own.slice(span.start, span.end))) && masked.includes(word)) words.push(word);
		}
		return words.slice(0, MOST_WORDS);
	};
}
var bare = (kind, hits) => ({
	kind,
	hits,
	isBare: true
});
var isOption = ({ text }) => /^[#a-e一二三四和]$/.test(text);
function isAwaited({ has }, { reply, task, isFixing }) {
	if (has("resolved")) return !!reply?.offers && !has("chat") && !isFixing;
	return reply?.offers || !has("chat") && (reply ? reply.asks || reply.unfinished : task !== null);
}
var smallTalk = (message, memory) => {
	const { has, find } = message;
	if (beyond(message, "pleasantry").length > 0 || has("resume")) return false;
	const said = find("chat", "resolved", "assent");
	if ((has("assent") || said.length === 0 && has("filler")) && isAwaited(message, memory)) return false;
	return (said.length > 0 || !has("proceed", "still")) && bare("small-talk", said);
};
var refusal = (message, { reply, isFixing }) => {
	const [no] = message.find("decline");
	if (!no) return false;
	const [more] = beyond(message, "pleasantry", "decline");
	if (!more) return (reply?.offers || !(reply?.asks || isFixing && message.has("still"))) && bare("declined", [no]);
	return !message.isHeavy && !message.isLight && !message.isQuestion && message.size <= 16 && more.clause > no.clause && no.to - no.from > 1 && !!reply?.offers && bare("declined", [no]);
};
function complaints({ find, has, size, isQuestion, isLight }, { isFixing, easyTurns }) {
	const isShort = size <= 8;
	const followsFix = isFixing && !isQuestion && !isLight && !has("build", "resolved", "weigh");
	const hits = easyTurns === 0 && !isQuestion && size <= (isFixing ? 8 : 4) && !has("edit", "detail", "fix") ? find("fault", ...followsFix && size <= 4 ? ["missing"] : []) : [];
	if (easyTurns === 0 || isFixing || isShort) hits.push(...find("unchanged"));
	if (isShort || !(isQuestion || has("build", "design"))) hits.push(...find("wrong"));
	if (followsFix && (size <= 16 || has("fault"))) hits.push(...find("still"));
	return hits.filter(({ concept, from }) => from < (concept === "still" ? 8 : 16));
}
var failure$1 = (message, memory) => {
	const { has, find, size, isHeavy, isLight } = message;
	const hits = memory.last ? complaints(message, memory) : [];
	const attempts = (hits.length > 0 || memory.isFixing || has("fault", "unchanged") || size <= 8) && !isLight ? find("manyAttempts") : [];
	if (attempts.length > 0) return {
		kind: "failure",
		hits: attempts,
		isBare: false
	};
	const namesTheFix = has("unchanged") ? has("edit") && has("detail") : isLight || has("detail", "naming");
	return hits.length > 0 && (isHeavy || !namesTheFix) && {
		kind: "failure",
		hits,
		isBare: false
	};
};
var plainGoAhead = (message, { reply }) => {
	const { has, find } = message;
	if (!beyond(message, "approval").every(isOption)) return false;
	const isWaiting = has("resume", "start", "choice", "utmost", "careful") || reply?.offers || reply?.unfinished;
	if (has("resolved", "chat") && !isWaiting) return bare("small-talk", find("resolved", "chat"));
	return !(has("routine") && !has("resume") && !reply?.offers) && bare("go-ahead", find("goOn", "assent"));
};
var goAheadAmongWords = (message, { reply }) => {
	const { has, find, size, tokens, isHeavy, isLight } = message;
	if (message.isQuestion || has("fault") || size > 16) return false;
	const busy = new Set(beyond(message, "approval").flatMap((token) => isOption(token) ? [] : token.clause));
	const alone = (...kinds) => find(...kinds).filter(({ clause }) => !busy.has(clause));
	const atEnds = has("detail") ? [] : find("resume").filter(({ from, to }) => from <= 3 || to >= tokens.length - 1);
	const hints = [
		...alone("proceed", "choice"),
		...reply?.offers ? alone("assent") : [],
		...atEnds
	];
	const hits = alone("resume").concat(isLight ? [] : find("start"), isLight || isHeavy && size > 8 ? [] : hints);
	return hits.length > 0 && {
		kind: "go-ahead",
		hits,
		isBare: false
	};
};
var response = ({ has, size, isQuestion, isHeavy, isLight }, { reply, last }) => {
	if (!reply || isQuestion || has("chore", "fault", "resolved", "chat")) return false;
	if ((reply.asks ? reply.offers : reply.unfinished && !isLight) && size <= 3 && !has("decline", "negator")) return bare("go-ahead", []);
	const takesOffer = !has("decline") && (has("choice", "proceed") || reply.unfinished);
	const isShort = size <= (isLight ? 8 : 24);
	if (!last || !reply.asks || !isShort || reply.offers && !takesOffer) return false;
	return {
		kind: "answer",
		hits: [],
		isBare: !isHeavy && size <= 8
	};
};
var recognisers = [
	smallTalk,
	refusal,
	failure$1,
	plainGoAhead,
	goAheadAmongWords,
	response
];
function moveOf(message, memory) {
	const { own, pasted, size, keywords } = message;
	if (!own.trim() && !pasted) return bare("no-text", []);
	const namesTopic = keywords.some(({ concept }) => concept === "neutral");
	const isTalk = !pasted && !slashCommand.test(own) && size <= 32;
	for (const recognise of isTalk ? recognisers : [failure$1]) {
		const move = recognise(message, memory);
		if (move) return {
			...move,
			isBare: move.isBare && !namesTopic
		};
	}
	return {
		kind: "request",
		hits: [],
		isBare: false
	};
}
function offeredTier({ message: { tokens, own, size }, memory: { reply } }) {
	const picks = tokens.map(({ start, end }) => optionIndex(own.slice(start, end))).filter((index) => index >= 0);
	if (!reply || picks.length === 0 || reply.menu.length < 2 || size > 8) return reply?.offered ?? null;
	return picks.length === 1 ? reply.menu[picks[0]] ?? null : null;
}
function awaitedWork(turn) {
	const { message, move, memory } = turn;
	const { reply } = memory;
	const resumes = message.has("resume", "start");
	const open = (resumes || message.has("proceed") || reply?.unfinished || memory.easyTurns === 0 ? memory.task : null) ?? memory.last ?? "high";
	const offered = offeredTier(turn);
	const takesChore = offered === "low" && !(resumes && reply?.unfinished);
	if (offered === "max" || takesChore) return {
		id: "offered-work",
		tier: offered
	};
	if ((memory.isFixing && memory.failures < 2 && offered || reply?.finished && !reply.unfinished) && reply?.offers && !resumes) return {
		id: "offered-work",
		tier: "high"
	};
	return {
		id: move.kind,
		tier: offered || reply?.offers || reply?.unfinished ? higher(open, "high") : open
	};
}
var conversation = (turn, tier) => {
	const { kind, hits, isBare } = turn.move;
	if (kind === "request" || kind === "failure" || maxKeyword(turn, tier)) return false;
	if (kind === "no-text") return {
		id: kind,
		tier: turn.options.defaultEffort ?? "high"
	};
	const ruling = kind === "go-ahead" || kind === "answer" ? awaitedWork(turn) : {
		id: kind,
		tier: "low"
	};
	const keyword = turn.message.keywords.find(({ concept }) => concept === (kind === "small-talk" ? "chat" : "resume"));
	return (isBare || isAbove(ruling.tier, tier)) && {
		id: keyword?.id ?? ruling.id,
		tier: ruling.tier,
		spans: hits
	};
};
var noSignal = ({ message, move, memory, length, options: { shortThreshold, defaultEffort } }) => {
	if (move.kind !== "request" || message.keywords.length > 0 || shapesOf(message).length > 0) return false;
	if (message.hits.some(({ concept }) => wordLists[concept].reason)) return false;
	if (length < (shortThreshold ?? 0) && memory.last) return {
		id: "short-message",
		tier: memory.last
	};
	return !!defaultEffort && {
		id: "default-tier",
		tier: defaultEffort
	};
};
var irreversible = ({ message: { find, has, tokens } }, tier) => {
	const [[act], [target]] = [find("destroy"), find("live")];
	if (!act || !target || has("fact", "howTo")) return false;
	const reach = isHan(tokens[act.from].text) ? 1e400 : Math.max(act.to, target.from);
	return !find("detail").some(({ from }) => from < reach) && tier !== "max" && {
		id: "irreversible",
		tier: "high",
		spans: [act, target]
	};
};
var failure = ({ message, move: { kind, hits }, memory }, tier) => {
	if (kind !== "failure") return false;
	if (message.has("manyAttempts") || memory.failures > 0) return {
		id: "repeated-failure",
		tier: "max",
		spans: hits
	};
	const open = message.size <= 8 && memory.easyTurns === 0 ? memory.task : null;
	return {
		id: "correction",
		tier: higher(higher(tier, "high"), open ?? "high"),
		spans: hits
	};
};
var resent = ({ message, move, memory: { last, reply }, isRepeat }, tier) => {
	const { has, own, size, isLight, isHeavy } = message;
	const isChore = slashCommand.test(own) || isLight && has("routine", "lookUp") || size < 5 && !isHeavy;
	if (!isRepeat || !last || move.kind !== "request" || isChore || reply?.unfinished && !reply.finished) return false;
	return {
		id: "resent",
		tier: higher(tier, tierUp(last))
	};
};
var maxKeyword = ({ message }) => {
	const spans = message.keywords.filter(({ id }) => id === "max-keyword");
	return spans.length > 0 && {
		id: "max-keyword",
		tier: "max",
		spans
	};
};
var wish = (id, concept, grant) => (turn, tier) => {
	const granted = turn.message.has(concept) && grant(tier, turn);
	return granted && {
		id,
		tier: granted,
		spans: turn.message.find(concept)
	};
};
var aboveLast = (tier, turn) => higher(tier, tierUp(turn.lastSent ?? turn.memory.last ?? "low"));
var withCare = (tier, turn) => beyond(turn.message, "careful", "filler", "urging").length === 0 ? aboveLast(tier, turn) : higher(tier, "high");
var isAtAnEnd = ({ find, tokens }, concept) => find(concept).some(({ from, to }) => from < 16 || to > tokens.length - 16);
var rules = [
	conversation,
	noSignal,
	({ length, options }) => length > (options.longThreshold ?? 1e400) && {
		id: "long-message",
		tier: "max"
	},
	irreversible,
	failure,
	resent,
	wish("wish-easy", "easy", (tier, { message }) => !message.has("moreThought") && tierDown(tier)),
	wish("wish-easy", "calmer", (tier) => lower(tier, "high")),
	wish("wish-careful", "careful", withCare),
	wish("wish-brief", "brief", (tier, { message }) => tier === "max" && isAtAnEnd(message, "brief") && "high"),
	wish("wish-deeper", "deeper", aboveLast),
	wish("wish-utmost", "utmost", () => "max"),
	maxKeyword
];
var MOST_EASY_TURNS = 4;
var KEYWORD_POINTS = {
	"hard-keyword": 2,
	"broad-keyword": 3
};
var LENGTH_POINTS = [
	0,
	1,
	2,
	4
];
function withLengthTiers(findings, { own }, options) {
	const { length } = own.replace(/\s{2,}/g, " ").trim();
	const passed = ({ lengthTiers }) => Math.min(3, lengthTiers.filter((limit) => length > limit).length);
	const weight = exact(sumOf(findings.filter(({ id }) => id === "length")) + LENGTH_POINTS[passed(options)] - LENGTH_POINTS[passed(defaultOptions)]);
	return [...findings.filter(({ id }) => id !== "length"), ...weight > 0 ? [{
		id: "length",
		weight,
		spans: []
	}] : []];
}
function scoreFor(tier, from, { scoreHigh, scoreMax }) {
	if (tier === "max") return scoreMax;
	if (tier === "low") return Math.min(from, scoreHigh - 1);
	return from < scoreHigh ? scoreHigh : Math.max(scoreHigh, scoreMax - 1);
}
function findingsOf(turn, model) {
	const { message, move, options } = turn;
	const findings = move.isBare ? [] : withLengthTiers(weigh(message, model), message, options);
	for (const [id, weight] of Object.entries(KEYWORD_POINTS)) {
		const spans = message.keywords.filter((keyword) => keyword.id === id);
		if (spans.length > 0) findings.push({
			id,
			weight,
			spans
		});
	}
	for (const rule of rules) {
		const score = sumOf(findings);
		const ruling = rule(turn, tierAt(score, options));
		if (!ruling) continue;
		const weight = ruling.tier === tierAt(score, options) ? 0 : exact(scoreFor(ruling.tier, score, options) - score);
		findings.push({
			id: ruling.id,
			weight,
			spans: ruling.spans ?? []
		});
	}
	return findings;
}
function fingerprintOf({ text }) {
	const letters = fold(text).replace(/[\s!-/:-@。、]+/g, "");
	let hash = 0x811c9dc5;
	for (let i = 0; i < letters.length; i++) hash = Math.imul(hash ^ letters.charCodeAt(i), 16777619);
	return hash;
}
var describesFault = ({ has, pasted, isHeavy }) => !has("newWork") && (has("faultWork") || !!pasted || !(isHeavy || has("requirement", "system")));
function remember({ message, move: { kind }, memory, isRepeat }, tier) {
	const before = message.has("resolved") && kind !== "failure" ? {
		...memory,
		failures: 0,
		isFixing: false
	} : memory;
	if (kind === "no-text" || kind === "small-talk" || kind === "declined") return before;
	const easyTurns = memory.easyTurns + 1;
	if (tier === "low") return {
		...easyTurns > MOST_EASY_TURNS ? emptyMemory : before,
		last: tier,
		easyTurns
	};
	const working = withOpenTask(before, tier);
	if (kind === "failure") return {
		...working,
		isFixing: true,
		failures: memory.failures + 1
	};
	return kind !== "request" || isRepeat || message.has("deeper") ? working : {
		...working,
		isFixing: describesFault(message),
		failures: 0
	};
}
function judgeTurn({ text, lastSent }, memory, options, model) {
	const message = read(text, options);
	const fingerprint = fingerprintOf(message);
	const move = moveOf(message, memory);
	const turn = {
		message,
		move,
		memory,
		options,
		lastSent,
		isRepeat: fingerprint === memory.fingerprint,
		length: text.trim().length
	};
	const findings = findingsOf(turn, model);
	const score = sumOf(findings);
	const tier = tierAt(score, options);
	const cite = citer(message);
	const reasons = findings.map(({ id, weight, spans }) => ({
		id,
		weight,
		words: cite(spans)
	}));
	const accepted = move.kind === "go-ahead" || move.kind === "answer" ? memory.reply : null;
	return {
		verdict: {
			tier,
			score,
			reasons
		},
		memory: {
			...remember(turn, tier),
			fingerprint,
			reply: null,
			accepted
		}
	};
}
export { maxValue as $, byTier as A, boolean as B, withoutAttempt as C, trim as Ct, tierAt as D, variant as Dt, isStatedWish as E, value as Et, tierInChinese as F, forward as G, checkItems as H, tierSchema as I, is as J, getDotPath as K, tierUp as L, isAbove as M, isTier as N, triggerOf as O, lower as P, maxLength as Q, tiers as R, withOpenTask as S, transform$1 as St, isSmallTalk as T, unknown as Tt, custom as U, check as V, fallback as W, literal as X, isValiError as Y, looseObject as Z, noteCall as _, safeParse as _t, noteReply as a, nullable as at, emptyMemory as b, toMaxValue as bt, findMarkers as c, object as ct, clip as d, parseJson as dt, message as et, defaultOptions as f, pick as ft, followWork as g, regex as gt, emptyWork as h, record as ht, maskSecrets as i, normalize as it, higher as j, OUTPUT_RATIO as k, fold as l, optional as lt, optionsSchema as m, pipe as mt, matchWords as n, nonEmpty as nt, beyond as o, nullish as ot, judgeOptions as p, picklist as pt, integer as q, tellingWords as r, nonNullish as rt, read as s, number as st, judgeTurn as t, minValue as tt, isOf as u, parse as ut, workSchema as v, strictObject as vt, hasUserKeyword as w, union as wt, memorySchema as x, toMinValue as xt, defaults as y, string as yt, array as z };

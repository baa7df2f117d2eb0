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
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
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
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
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
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? optional(schema.entries[key]) : schema.entries[key];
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
var isAbove = (a, b) => tiers.indexOf(a) > tiers.indexOf(b);
var higher = (a, b) => isAbove(a, b) ? a : b;
var lower = (a, b) => isAbove(a, b) ? b : a;
var tierUp = (tier) => tier === "low" ? "high" : "max";
var tierDown = (tier) => tier === "max" ? "high" : "low";
function once(build) {
	let value;
	return () => value ??= build();
}
var traditionalPairs = [
	"丟丢並并乾干亂乱亞亚佈布佔占併并來来侖仑侶侣侷局係系俠侠俱具倆俩倉仓個个們们倖幸倣仿倫伦偉伟側侧偵侦偽伪傑杰傘伞",
	"備备傢家傭佣傳传債债傷伤傾倾僅仅僇戮僑侨僕仆僞伪僥侥僱雇價价儀仪億亿儈侩儉俭儘尽償偿優优儲储兇凶兌兑兒儿內内兩两",
	"冊册冪幂凍冻凜凛凱凯別别刪删則则剋克剎刹剛刚剝剥創创剷铲劃划劇剧劉刘劊刽劍剑劑剂勁劲動动務务勛勋勝胜勞劳勢势勳勋",
	"勵励勸劝勻匀匯汇區区協协卹恤卻却厭厌厲厉參参叢丛吳吴吶呐呂吕員员唸念問问啓启啞哑啟启喚唤喪丧喫吃喬乔單单喲哟嗆呛",
	"嗎吗嗚呜嘆叹嘔呕嘗尝嘩哗嘯啸噓嘘噴喷噸吨噹当嚇吓嚐尝嚥咽嚨咙嚮向嚴严囂嚣囑嘱囪囱國国圍围園园圓圆圖图團团執执堅坚",
	"堯尧報报場场塊块塗涂塢坞塵尘塹堑墊垫墜坠墮堕墳坟墾垦壇坛壓压壘垒壞坏壟垄壩坝壯壮壺壶壽寿夠够夢梦夥伙夾夹奧奥奪夺",
	"奮奋妝妆妳你姊姐姦奸姪侄娛娱婁娄婦妇媽妈嬌娇嬰婴嬸婶孃娘孫孙學学孿孪宮宫寢寝實实寧宁審审寫写寬宽寵宠寶宝將将專专",
	"尋寻對对導导屆届屍尸屜屉屢屡層层屬属岡冈島岛峽峡崑昆崗岗崙仑嶄崭嶺岭嶼屿巒峦巖岩帐账帥帅師师帳账帶带幀帧幟帜幣币",
	"幫帮幹干幾几庫库廁厕廂厢廄厩廈厦廚厨廟庙廠厂廢废廣广廬庐廳厅弔吊張张強强彆别彈弹彌弥彎弯彙汇彥彦彿佛後后徑径從从",
	"復复徵征徹彻恆恒恥耻悅悦悶闷悽凄惡恶惱恼愛爱慄栗慇殷態态慘惨慚惭慣惯慫怂慮虑慶庆慼戚慾欲憂忧憊惫憐怜憑凭憚惮憤愤",
	"憫悯憲宪憶忆懇恳應应懲惩懶懒懷怀懸悬懼惧懾慑戀恋戰战戲戏戶户拋抛挾挟捨舍捲卷掃扫掄抡掙挣掛挂採采揀拣揚扬換换揮挥",
	"搆构損损搖摇搗捣搶抢搾榨摟搂摯挚摺折摻掺撈捞撐撑撓挠撚捻撢掸撥拨撫抚撲扑撻挞撾挝撿捡擁拥擄掳擇择擊击擋挡擔担據据",
	"擠挤擬拟擰拧擱搁擲掷擴扩擺摆擻擞擾扰攆撵攏拢攔拦攙搀攜携攝摄攣挛攤摊攪搅攬揽敗败敘叙敵敌數数斂敛斃毙斬斩斷断於于",
	"昇升時时晉晋晝昼暈晕暢畅暫暂曆历曉晓曠旷曬晒書书會会東东柵栅桿杆條条棄弃棗枣棟栋棧栈棲栖楊杨楓枫業业極极榮荣構构",
	"槍枪槓杠槳桨樁桩樂乐樑梁樓楼標标樞枢樣样樸朴樹树橋桥機机橢椭橫横檔档檢检檯台檸柠檻槛櫃柜櫥橱櫻樱欄栏權权欽钦歎叹",
	"歐欧歡欢歲岁歷历歸归殘残殲歼殺杀殼壳毀毁毆殴毬球氈毡氣气氫氢氾泛汎泛汙污決决沒没沖冲況况洩泄洶汹涼凉淒凄淚泪淨净",
	"淪沦淵渊淺浅渙涣減减渦涡測测渾浑湊凑湧涌湯汤準准溝沟溫温溼湿滄沧滅灭滌涤滬沪滯滞滲渗滷卤滾滚滿满漁渔漢汉漣涟漬渍",
	"漲涨漸渐漿浆潑泼潔洁潛潜潤润潰溃澀涩澆浇澗涧澤泽澱淀濁浊濃浓濕湿濘泞濟济濤涛濫滥濬浚濰潍濱滨濺溅濾滤瀉泻瀋沈瀏浏",
	"瀕濒瀝沥瀰弥瀾澜灑洒灘滩灣湾灤滦災灾為为烏乌無无煉炼煙烟煥焕煩烦熒荧熱热熾炽燄焰燈灯燐磷燒烧燙烫營营燦灿燬毁燭烛",
	"燴烩燻熏燼烬爍烁爐炉爛烂爭争爲为爺爷爾尔牆墙牽牵犢犊犧牺狀状狹狭狽狈猙狰猶犹獄狱獅狮獎奖獨独獰狞獲获獵猎獸兽獺獭",
	"獻献現现琺珐瑣琐瑤瑶瑩莹瑪玛瑯琅環环瓊琼甕瓮甚什產产畝亩畢毕畫画異异當当疇畴疊叠痙痉痠酸瘋疯瘍疡瘓痪瘡疮瘧疟療疗",
	"癒愈癟瘪癡痴癢痒癥症癬癣癱瘫發发皚皑皺皱盃杯盜盗盞盏盡尽監监盤盘盧卢盪荡眾众睏困睜睁瞇眯瞞瞒瞭了矚瞩矯矫砲炮硯砚",
	"碩硕確确碼码磚砖礎础礙碍礦矿礫砾礬矾祕秘祿禄禍祸禦御禮礼禱祷禿秃稅税稈秆稜棱種种稱称穀谷積积穎颖穢秽穩稳穫获窩窝",
	"窪洼窮穷窯窑窺窥竄窜竅窍竊窃競竞筆笔筍笋箇个箋笺箝钳節节範范築筑篩筛簍篓簡简簽签簾帘籃篮籌筹籐藤籠笼籤签籬篱籮箩",
	"籲吁粵粤糞粪糧粮糰团糾纠紀纪約约紅红紉纫紋纹納纳紐纽純纯紗纱紙纸級级紛纷紡纺紮扎細细紳绅紹绍終终絃弦組组絆绊結结",
	"絕绝絛绦絞绞絡络絢绚給给絨绒統统絲丝絹绢綁绑綏绥綑捆經经綜综綠绿綢绸綫线維维綱纲網网綴缀綵彩綸纶綻绽綽绰綿绵緊紧",
	"緒绪緘缄線线緝缉緞缎締缔緣缘編编緩缓緬缅緯纬練练緻致縛缚縣县縫缝縮缩縱纵縴纤縷缕總总績绩繃绷織织繕缮繞绕繡绣繩绳",
	"繪绘繫系繭茧繳缴繹绎繼继續续纏缠纓缨纔才纖纤纜缆缽钵罈坛罰罚罵骂罷罢羅罗羨羡義义習习翹翘聖圣聞闻聯联聰聪聲声聳耸",
	"聶聂職职聽听聾聋肅肃脅胁脈脉脣唇脫脱脹胀腎肾腦脑腫肿腳脚腸肠膚肤膠胶膩腻膽胆膿脓臉脸臍脐臘腊臟脏臥卧臨临臺台與与",
	"興兴舉举舊旧艙舱艦舰艱艰艷艳茲兹荊荆莊庄莖茎莢荚華华菸烟萊莱萬万葉叶著着葦苇葷荤蒐搜蒼苍蓆席蓋盖蓮莲蔔卜蔣蒋蔥葱",
	"蔭荫蕩荡蕪芜蕭萧薊蓟薑姜薔蔷薦荐薩萨藉借藍蓝藝艺藥药藷薯藹蔼蘆芦蘇苏蘊蕴蘋苹蘭兰蘿萝處处虛虚虜虏號号虧亏蛻蜕蝕蚀",
	"蝦虾蝨虱蝸蜗螞蚂螢萤蟬蝉蟲虫蟻蚁蠅蝇蠍蝎蠟蜡蠱蛊蠶蚕蠻蛮衆众術术衛卫衝冲裏里補补裝装裡里製制複复褲裤襖袄襪袜襯衬",
	"襲袭見见規规覓觅視视親亲覺觉覽览觀观觸触訂订訃讣計计訊讯討讨訓训訖讫託托記记訛讹訝讶訟讼訣诀訪访設设許许訴诉診诊",
	"註注証证詐诈評评詛诅詞词詠咏詢询詣诣試试詩诗詫诧詭诡話话該该詳详誅诛誇夸誌志認认誕诞誘诱語语誠诚誡诫誣诬誤误誦诵",
	"誨诲說说誰谁課课誹诽誼谊調调諄谆談谈請请諒谅論论諜谍諧谐諱讳諷讽諸诸諺谚諾诺謀谋謂谓謄誊謊谎謎谜謗谤謙谦講讲謝谢",
	"謠谣謬谬謹谨譁哗證证譏讥識识譚谭譜谱譟噪譯译議议譴谴護护譽誉讀读變变讒谗讓让讚赞豈岂豎竖豐丰豔艳豬猪貍狸貓猫貝贝",
	"貞贞負负財财貢贡貧贫貨货販贩貪贪貫贯責责貯贮貳贰貴贵貶贬買买貸贷費费貼贴貿贸賀贺賂赂賃赁賄贿資资賈贾賊贼賒赊賓宾",
	"賜赐賞赏賠赔賢贤賣卖賤贱賦赋質质賬账賭赌賴赖賸剩賺赚購购賽赛贅赘贈赠贊赞贍赡贏赢贓赃贖赎贛赣趕赶趙赵趨趋跡迹跤交",
	"跼局踐践踴踊蹟迹蹤踪躊踌躍跃軀躯車车軋轧軌轨軍军軒轩軟软軸轴較较載载輓挽輔辅輕轻輛辆輝辉輥辊輩辈輪轮輯辑輸输輻辐",
	"輾辗輿舆轄辖轅辕轉转轍辙轎轿轟轰辦办辭辞辮辫辯辩農农迴回這这連连週周進进遊游運运過过達达違违遙遥遜逊遞递遠远適适",
	"遲迟遷迁選选遺遗遼辽邁迈還还邊边邏逻郵邮鄉乡鄒邹鄧邓鄭郑鄰邻醜丑醞酝醫医醬酱釀酿釁衅釋释釐厘釘钉針针釣钓釦扣釩钒",
	"鈉钠鈍钝鈔钞鈕钮鈞钧鈣钙鈴铃鈾铀鉀钾鉑铂鉗钳鉚铆鉛铅鉤钩鉸铰鉻铬銀银銅铜銑铣銘铭銜衔銲焊銳锐銷销銻锑鋁铝鋅锌鋇钡",
	"鋒锋鋤锄鋪铺鋸锯鋼钢錄录錐锥錘锤錠锭錢钱錦锦錨锚錫锡錯错錳锰錶表鍊炼鍋锅鍍镀鍛锻鍬锹鍵键鍾钟鎂镁鎊镑鎖锁鎗枪鎚锤",
	"鎢钨鎬镐鎮镇鎳镍鏈链鏟铲鏡镜鏽锈鐘钟鐮镰鐳镭鐵铁鑄铸鑑鉴鑒鉴鑰钥鑲镶鑷镊鑼锣鑽钻鑿凿長长門门閃闪閉闭開开閏闰閑闲",
	"閒闲間间閘闸閡阂閣阁閥阀閨闺閩闽閱阅閻阎閾阈闆板闊阔闌阑闖闯關关闡阐闢辟陝陕陞升陣阵陰阴陳陈陸陆陽阳隄堤隊队階阶",
	"隕陨際际隨随險险隱隐隴陇隸隶隻只雖虽雙双雛雏雜杂雞鸡離离難难雲云電电霑沾霧雾靈灵靜静鞏巩韋韦韌韧韓韩韻韵響响頁页",
	"頂顶頃顷項项順顺須须頌颂預预頑顽頒颁頓顿頗颇領领頤颐頭头頰颊頸颈頹颓頻频顆颗題题額额顏颜願愿顛颠類类顧顾顫颤顯显",
	"顱颅風风颱台颳刮飄飘飛飞飢饥飯饭飲饮飼饲飽饱飾饰餃饺餅饼養养餌饵餒馁餓饿餘余餞饯餡馅館馆餵喂餽馈餾馏饅馒饑饥饒饶",
	"饞馋馬马馭驭馮冯馱驮馳驰馴驯駁驳駐驻駒驹駕驾駛驶駝驼駭骇駱骆駿骏騁骋騎骑騙骗騰腾騷骚騾骡驅驱驕骄驗验驚惊驟骤驢驴",
	"骯肮髒脏體体髮发鬆松鬍胡鬚须鬥斗鬧闹鬨哄鬱郁魚鱼魯鲁鮑鲍鮮鲜鯉鲤鯨鲸鰓鳃鱉鳖鱗鳞鳥鸟鳳凤鳴鸣鴉鸦鴕鸵鴛鸳鴦鸯鴨鸭",
	"鴻鸿鴿鸽鵑鹃鵝鹅鵬鹏鵲鹊鶴鹤鷗鸥鷹鹰鹵卤鹹咸鹼碱鹽盐麗丽麥麦麵面麼么麽么黃黄點点黨党黴霉鼕冬齊齐齋斋齒齿齡龄齣出",
	"齧啮齲龋龍龙龐庞龔龚龜龟"
].join("");
var lookalikes = "　 \xA0 ’'ςσıi";
var fullWidthOffset = 65248;
var substitutes = once(() => {
	const table = new Uint16Array(65536);
	const pairs = traditionalPairs + lookalikes;
	for (let i = 0; i < pairs.length; i += 2) table[pairs.charCodeAt(i)] = pairs.charCodeAt(i + 1);
	for (let code = 65281; code <= 65374; code++) table[code] = code - fullWidthOffset;
	return table;
});
function fold(text) {
	const lowered = text.replaceAll("İ", "i").toLowerCase();
	if (!/[^\0-\x7f]/.test(lowered)) return lowered;
	const table = substitutes();
	const units = Buffer.from(lowered, "utf16le");
	for (let i = 0; i < lowered.length; i++) {
		const substitute = table[lowered.charCodeAt(i)];
		if (substitute) units.writeUInt16LE(substitute, 2 * i);
	}
	return units.toString("utf16le");
}
var anyOf = (patterns) => patterns.map(({ source }) => source).join("|");
var borrowed = `(?<block>${anyOf([
	/````[^]*?(?:````|(?![^]))/,
	/```[^]*?(?:```|(?![^]))/,
	/^~~~[^]*?(?:^~~~|(?![^]))/
])})|(?<code>${anyOf([/``[^`\n]+(?:`[^`\n]+){0,8}``/, /`[^`\n]+`/])})|(?<quote>${anyOf([
	/(?<!\d)"[^"\n]*"/,
	/^"[^"]*"/,
	/“[^“”]*”/,
	/「[^「」]*」/,
	/『[^『』]*』/,
	/《[^《》\n]*》/,
	/‘[^‘\n]{1,200}?'(?![a-z])/,
	/(?<![a-z\d])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z\d])/,
	/^ {0,3}>.*/
])})|(?<url>${anyOf([/(?:https?|file|ftp|wss?):\/\/[!#-'*-;=?-Z\\^_a-z|~]*/, /www\.[!#-'*-;=?-Z_a-z~]+/])})`;
var marker = anyOf([/[[【{〔][ \t]{0,8}effort[ \t]{0,8}[=:][ \t]{0,8}(?<inBrackets>[\w-]{1,32})[ \t]{0,8}[\]】}〕]/, /effort(?<!(?:[\w/\\&$@#-]|\w\.|[/=]\?|\/\w{1,32}\?)effort)[ \t]{0,8}=[ \t]{0,8}(?<bare>\w(?:[\w-]{0,30}\w)?)(?![\w(=/&]|[.-]\w)/]);
var standIn = {
	block: "",
	code: "",
	quote: "",
	url: ""
};
var borrowedOrMarker = new RegExp(`${borrowed}|${marker}|\\[(?:image|pasted text) ?#?\\d{0,3}\\]`, "gm");
var logLine = new RegExp(`^(?:${anyOf([
	/\[?\d{2,4}[-/]\d\d[-/]\d\d[ t]\d\d:|\[?\d\d:\d\d:\d\d/,
	/.{0,32}?(?:\[(?:info|warn|warning|error|debug|trace|fatal)\]|\d (?:info|warn|error|debug|trace|fatal) )/,
	/(?:info|warn|warning|debug|trace|fatal|panic|caused by|hint|remote)(?:\[\w{1,12}\])?: /,
	/(?:info|warn|warning|error|debug|trace|fatal) {1,4}(?:\[|[\w.]{1,40}=)|(?:time|ts|level|lvl)=/,
	/at [\w$.<>/]{1,200}(?: ?\(|:\d)|file .{1,200}, line \d|traceback \(|#\d{1,3} {1,4}0x|goroutine \d|npm (?:err|warn)/,
	/\$ |ps [a-z]:\\|[\w.-]{1,32}@[\w.-]{1,32}[: ].{0,80}[$#%] |@@ |diff --git|[+-]{3} [ab]\/|[|│┃├└┌]/,
	/[\w./\\-]{1,120}:\d{1,6}:\d{1,4}/
])})`);
var codeStart = /^(?:(?:const|let|var) [\w{[].{0,60}=|(?:def|func|fn|function|class) [\w.]{1,60} ?[(:{]|import .{1,80} from |from [\w.]{1,60} import |import [\w.]{1,60};?$|#include|\/\/|\/\*|<\/?[a-z][\w-]{0,20}[ >]|[\w.[\]]{1,60} [:+]?= |select .{1,200} from )/;
var codeEnd = /(?:[{}]|[)\]];|[}\]],|\):)$/;
var longestPhrase = 60;
var han = /[\u4e00-\u9fff]/;
var errorMessage = /(?:error|exception)(?:\[\w{1,8}\]| [a-z]{1,3}\d{3,5})?: [ -~]*/g;
function isPastedLine(line) {
	if (logLine.test(line)) return true;
	if (han.test(line.slice(0, 6))) return false;
	return codeStart.test(line) || codeEnd.test(line.slice(-2)) && !/^(?:[a-z']{1,20},? ){3}/.test(line);
}
var blank = (length, mark = standIn.block) => mark.padEnd(length);
function separate(folded) {
	let pasted = "";
	const takePasted = (text) => {
		pasted += `${text}\n`;
		return blank(text.length);
	};
	const takeBorrowed = (text, ...rest) => {
		const { block, code, quote, url } = rest.at(-1);
		if (block || quote && text.length > longestPhrase) return takePasted(text);
		return blank(text.length, code ? standIn.code : quote ? standIn.quote : url ? standIn.url : " ");
	};
	return {
		own: folded.replace(borrowedOrMarker, takeBorrowed).replace(/.{2,}/g, (line, start) => isPastedLine(line.trim()) ? takePasted(folded.slice(start, start + line.length)) : line).replace(errorMessage, takePasted),
		pasted
	};
}
var tier = nullable(picklist(tiers));
var count = pipe(number(), integer(), minValue(0));
var memorySchema = object({
	last: tier,
	task: tier,
	asides: count,
	discussing: boolean(),
	mending: boolean(),
	failures: count,
	fingerprint: number()
});
var emptyMemory = {
	last: null,
	task: null,
	asides: 0,
	discussing: false,
	mending: false,
	failures: 0,
	fingerprint: 0
};
var placeholder = {
	number: "#",
	file: "@",
	name: "$"
};
var latinWord = /[a-z\d_@~](?:[a-z\d_]|['./\\@-](?=[a-z\d_.]{0,2}[a-z\d_])|:(?=\d))*/y;
var otherWord = /[\u00c0-\u02af\u0370-\u1fff\uac00-\ud7af]+|[^]/uy;
var hanFileName = /[\u4e00-\u9fff][\u4e00-\u9fff\w-]{0,20}\.[a-z]{1,4}(?![a-z])/y;
var breaksClause = new Set(",.;:!?()\n。、…—【】");
var ignored = new Set("*-_\"'`#~[]{}<>=+|/\\&%^$@“”‘·•   ​‌‍\u2028\u2029 ️﻿");
var notInflected = new Set("this his yes its was has does thing nothing something anything everything string bring during morning evening missing plus status always perhaps as is us https redis news lets thats whats hows wheres theres heres pls ios dns cors tls aws css xss less nope note here there where use the one done none same sure fine".split(" "));
function stem(word) {
	if (word.length < 4 || notInflected.has(word)) return word;
	let root = word;
	if (root.endsWith("ies")) return `${root.slice(0, -3)}y`;
	if (root.endsWith("s") && !root.endsWith("ss")) root = root.slice(0, -1);
	if (root.length > 5 && root.endsWith("ing") && !notInflected.has(root)) {
		root = root.slice(0, -3);
		return root.at(-1) === root.at(-2) && !"lsfd".includes(root.at(-1)) ? root.slice(0, -1) : root;
	}
	return root.length > 3 && root.endsWith("e") && !notInflected.has(root) ? root.slice(0, -1) : root;
}
var startsIn = (text, first, last) => text.charCodeAt(0) >= first && text.charCodeAt(0) <= last;
var isHan = (text) => startsIn(text, 13312, 40959);
var isLatin = (text) => startsIn(text, 97, 122);
var isOtherScript = (text) => startsIn(text, 192, 8191) || startsIn(text, 12353, 12543) || startsIn(text, 44032, 55215);
function wordText(word) {
	if (/^[a-z']+$/.test(word)) return stem(word.replaceAll("'", ""));
	if (/^v?\d[\d.:/-]*[a-z]{0,3}$/.test(word)) return placeholder.number;
	if (/^(?:e\.g|i\.e)$/.test(word)) return "eg";
	if (/[./\\@]/.test(word)) return placeholder.file;
	return word.includes("_") || word.length > 12 ? placeholder.name : word;
}
var isCompound = (word) => word.includes("-") && /^[a-z][a-z\d-]{1,60}$/.test(word);
function matchAt(pattern, text, index) {
	pattern.lastIndex = index;
	return pattern.test(text) ? text.slice(index, pattern.lastIndex) : void 0;
}
function tokenize(own) {
	const tokens = [];
	let clause = 0;
	function add(text, start, length, hyphenated = false) {
		const end = start + length;
		const inflected = text.length < length && (own[end - 1] === "s" || own[end - 1] === "g");
		tokens.push({
			text,
			start,
			end,
			clause,
			hyphenated,
			inflected
		});
		return length;
	}
	function addHan(at) {
		if (own[at - 1] === " " || own[at - 1] === "/") {
			const fileName = matchAt(hanFileName, own, at);
			if (fileName) return add(placeholder.file, at, fileName.length);
			if (own[at - 1] === " " && isHan(tokens.at(-1)?.text ?? "")) clause++;
		}
		return add(own[at], at, 1);
	}
	function addLatin(word, at) {
		if (!isCompound(word)) return add(wordText(word), at, word.length);
		let start = at;
		for (const part of word.split("-")) start += 1 + (part ? add(wordText(part), start, part.length, start > at) : 0);
		return word.length;
	}
	function take(at) {
		const character = own[at];
		if (isHan(character)) return addHan(at);
		const joins = character === ":" && isLatin(own[at - 1] ?? "") && isLatin(own[at + 1] ?? "");
		if (breaksClause.has(character) && !joins) clause++;
		else if (character < "") {
			const word = character > " " && matchAt(latinWord, own, at);
			if (word && !ignored.has(word)) return addLatin(word, at);
		} else if (!ignored.has(character)) {
			const word = matchAt(otherWord, own, at);
			return add(word, at, word.length);
		}
		return 1;
	}
	for (let at = 0; at < own.length;) at += take(at);
	return tokens;
}
var endsOf = (tokens, count) => tokens.length > count ? [...tokens.slice(0, count / 2), ...tokens.slice(-count / 2)] : tokens;
var kinds = (...concepts) => new Set(concepts);
var lightActs = kinds("routine", "lookUp", "fact", "howTo", "edit", "transform", "note");
var heavyActs = kinds("construct", "build", "tests", "document", "fix", "why", "explain", "review", "weigh", "design", "refactor", "migrate", "audit", "theory");
var wishes$2 = kinds("utmost", "careful");
var negatable = kinds("security", ...wishes$2, ...lightActs, ...heavyActs, "brief", "destroy", "proceed", "resume", "wide");
var chores = kinds("routine", "lookUp");
var governing = kinds("routine", "lookUp", "transform", "note", "fact");
var governable = kinds("construct", "build", "tests", "document", "fix", "review", "design", "refactor", "migrate", "audit", "theory");
var determiners = new Set([
	"the",
	"a",
	"an",
	"my",
	"our",
	"this",
	"that",
	"me",
	"all"
]);
var describing = new Set("前后时完的之以就是要会却也还");
var negationReach = 2;
function applyNegation(hits) {
	let negator;
	let reach = 0;
	let easeEnd = 0;
	return hits.flatMap((hit) => {
		if (hit.concept === "easy") easeEnd = hit.to;
		if (wishes$2.has(hit.concept) && hit.from < easeEnd) return [];
		const inScope = negator?.clause === hit.clause && hit.from >= negator.to && hit.from <= reach;
		if (hit.concept === "negator" || hit.concept === "denial") {
			negator = inScope ? void 0 : hit;
			reach = hit.to + (hit.concept === "negator" ? negationReach : 0);
		}
		if (hit.concept === "joiner" && inScope && hit.from > negator.to) negator = void 0;
		if (!negator || !inScope || !negatable.has(hit.concept)) return [hit];
		if (wishes$2.has(hit.concept)) {
			reach = hit.to;
			return [{
				...hit,
				concept: "easy",
				start: negator.start
			}];
		}
		if (negator.concept === "denial") return [hit];
		reach = hit.to;
		return [];
	});
}
function dropObjects(hits, tokens) {
	let governor;
	let naming;
	return hits.filter((hit) => {
		if (hit.concept === "joiner") governor = naming = void 0;
		if (naming?.clause === hit.clause && hit.from >= naming.to) return false;
		if (hit.concept === "naming") naming = hit;
		if (governable.has(hit.concept) && tokens[hit.to]?.text === "的" && tokens[hit.to + 1]?.clause === hit.clause) return false;
		if (chores.has(hit.concept) && describing.has(tokens[hit.to]?.text ?? "") && tokens[hit.to].clause === hit.clause) return false;
		if (governor?.clause === hit.clause && hit.from >= governor.to) return !(governable.has(hit.concept) && (governor.concept !== "fact" || !isHan(tokens[hit.from]?.text ?? ""))) && !(hit.concept === "fault" && determiners.has(tokens[governor.to].text));
		if (governing.has(hit.concept)) governor = hit;
		return true;
	});
}
var isParticle = ({ concept, from, to, clause }, tokens) => concept === "resolved" && to - from === 2 && "好行".includes(tokens[from].text) && tokens[from - 4]?.clause === clause;
var meant = (hits, tokens) => dropObjects(applyNegation(hits), tokens).filter((hit) => !isParticle(hit, tokens));
var takesText = kinds("transform", "note");
var longestInstruction = 200;
function findInstruction(own, hits) {
	const introduces = (start, end, needsPointer) => {
		if (end - start > longestInstruction) return false;
		const within = hits.filter((hit) => hit.start >= start && hit.end <= end);
		const has = (concept) => within.some((hit) => hit.concept === concept);
		if (within.some(({ concept }) => heavyActs.has(concept) && concept !== "document" && concept !== "build")) return false;
		if (has("verbatim") || has("pointer") && has("edit") && has("passage")) return true;
		if (has("build")) return has("pointer") && has("passage");
		return (within.some((hit) => takesText.has(hit.concept)) || has("naming")) && (!needsPointer || has("pointer"));
	};
	const headEnd = own.search(/:(?!\d)|\n/);
	if (headEnd > 0 && introduces(0, headEnd, own[headEnd] === "\n")) return {
		start: 0,
		end: headEnd
	};
	const lastLine = own.lastIndexOf("\n");
	if (lastLine > longestInstruction / 2 && introduces(lastLine, own.length, true)) return {
		start: lastLine,
		end: own.length
	};
}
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
var conceptOfList = [
	["hardKeywords", "hardKeyword"],
	["broadKeywords", "broadKeyword"],
	["maxKeywords", "utmost"],
	["offKeywords", "chat"],
	["continuationKeywords", "resume"]
];
function sourceOf(keyword) {
	const plain = keyword.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s{1,8}");
	const before = /^[a-z\d]/.test(keyword) ? "(?<![a-z\\d])" : "";
	const after = /[a-z\d]$/.test(keyword) ? "(?:e?s|e?d|ing)?(?![a-z\\d])" : "";
	return before + plain + after;
}
var patterns = new WeakMap();
function patternOf(list) {
	let pattern = patterns.get(list);
	if (!pattern) {
		const longestFirst = list.map((keyword) => fold(keyword).replaceAll("️", "").trim()).filter(Boolean).toSorted((a, b) => b.length - a.length);
		patterns.set(list, pattern = new RegExp(longestFirst.map(sourceOf).join("|") || "(?!)", "g"));
	}
	return pattern;
}
function skipOpeners(own, prefixes) {
	if (prefixes.length === 0) return own;
	let end = 0;
	for (const match of own.matchAll(patternOf(prefixes))) {
		if (/[\p{L}\p{N}]/u.test(own.slice(end, match.index))) break;
		end = match.index + match[0].length;
	}
	return own.slice(end).padStart(own.length);
}
function findKeywords(own, tokens, options) {
	const hits = [];
	for (const [list, concept] of conceptOfList) {
		if (options[list].length === 0) continue;
		let from = 0;
		for (const { 0: text, index: start } of own.matchAll(patternOf(options[list]))) {
			const end = start + text.length;
			while (from < tokens.length && tokens[from].end <= start) from++;
			let to = from;
			while (to < tokens.length && tokens[to].start < end) to++;
			hits.push({
				concept,
				from,
				to,
				start,
				end,
				clause: tokens[from]?.clause ?? 0
			});
		}
	}
	return hits;
}
var acts = {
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
      try again with`,
		zh: `提交 推送 推(上去|一下|到|吧|下) 拉(取|一下|下|最新|代码) 合(并|入|进|到|一下) 切(到|回|换到|分支|个分支)
      (建|开|拉|新建|创建)(个|一个|)(新|)(分支|pr|issue|文件夹|目录|mr) 提(个|一个|)(pr|mr|issue)
      打(个|一个|)(tag|包|标签) 暂存 克隆 回滚 撤销 撤回 还原 回退 运行
      跑(一下|下|一遍|一次|起来|个|跑|测试|一把|吧|遍) (再|重|重新)跑 执行(一下|下) 启动 重启
      重新(启动|运行|安装|编译|构建|打包|部署|加载|生成|提交|执行|拉|导出|发) 起(一下|个|一个|服务|来看) 停掉 停止
      关掉 关闭 杀掉 杀了 安装 装(一下|下|个|上|一个|依赖) 卸载 重装 编译 构建一下 部署(一下|到|下) 发布 发版
      发(一下|给|到|我) 保存 存(成|到|为|一下|一份) 另存 复制 拷(贝|到|一份) 备份(一下|一份|下) 解压 压缩(成|一下)
      下载 上传 清(一下|下|空|掉|除|理一下|缓存) 导(出|)(成|为|一份|一下) 刷新一下 更新(一下|下|)依赖 跑一跑 开跑
      出(个|一个|一版)(包|apk) 关了 撤掉 推一下 存一(份|个|下) 打(个|)包 截(个|一张|张|)图 发(吧|条|个|上去) 提(吧|了)
      传(吧|到|上去) 导(成|个) 停(了|掉) 干掉 撤了`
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
      给我(个|一个|)(命令|指令|sql|例子|链接) 拉一下 给一下 列给我 列个 做到哪 说到哪 跑到哪 再看(一|)(次|下|遍|眼)`
	},
	fact: {
		en: `(whats|what is|what are|what was|what were|what does|what did|what do),
      what (version|port|time|file|day|branch|command|line|year|language),
      (wheres|where is|where are|where do|where does|where did|where can|where was),
      which (file|version|port|branch|one is|line|command|folder|directory|function|package|model|flag),
      how (many|much|long|big|old|large), who (is|was|wrote|made|owns), when (was|is|did|does), stand for, meaning of,
      definition of, syntax (for|of), (command|shortcut|flag) (for|to), difference between, quick question,
      capital of, whats left, what is left, which (one|key|of|is|are|was|did)`,
		zh: `是(什么|啥|多少|几|哪|谁|干嘛|干什么|做什么|干啥) 什么是 啥是
      (什么|啥)(意思|含义|作用|用|区别|时候|版本|命令|格式|名字|单位) 在(哪|什么地方|什么位置)
      哪(里|儿|个文件|一行|年|个目录|个版本|个分支|个函数|天) 多少 多(大|久|长) 几(个|点|号|行|条|次|天|种|位)
      叫(什么|啥) 全称 缩写 等于 的(区别|命令|快捷键|语法|意思|含义) 怎么(读|拼|念|说) 默认(值|是) (星期|周)几 指的是
      用的(什么|啥|哪) 几(秒|笔|张|分钟|版|年|岁) 来着 存在哪 有多 有哪些 有(啥|什么)(区别|不一样|不同|用)
      哪(次|边|个命令|个库|几个)`
	},
	howTo: {
		en: `how to, how (do|can|would) (i|you|we)`,
		zh: `怎么(写|装|用|看|查|开|关|删|退出|设置|配|启动|运行|跑|安装|打开|切|改|导出|进|起|加|转|取|输入|调用)
      如何(查看|安装|使用|启动|运行|设置|退出|删除|打开) 咋(写|装|用|看|开|关|弄)`
	},
	yesNo: {
		verbs: `is (it|that|this|there|the), are (we|there|they|these|those|the), did (you|it|we|the|that),
      (do|have) (we|i|you), does (it|this|that|the), has (it|the), was (it|that|the), can i, any,
      (do|will) (we|i) (need|have) to`,
		zh: `吗 是不是 有没有 对吧 是吧 了没 是否 对不对`
	},
	edit: {
		en: `instead of, should (be|say|read), get rid of, a (bit|little|tad|touch) (more|less|), slightly, bigger,
      smaller, larger, wider, narrower, taller, shorter, darker, lighter, brighter, thicker, thinner,
      too (big|small|wide|narrow|dark|bright|long|large|loud|tall), can (go|be removed|be deleted),
      (we|i) dont need (the|that|this), (id|i would) rather, i prefer, i meant, the other way (round|around)`,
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
      换(个|下|一下)(位置|顺序) 往(上|下|左|右)`
	},
	detail: {
		en: `typo, spelling, misspelled, wording, colour, color, font, padding, margin, spacing, border, radius, shadow,
      opacity, background, icon, logo, favicon, emoji, title, heading, label, caption, placeholder, tooltip, footer,
      copyright, text, sentence, word, line, blank line, newline, whitespace, comma, semicolon, period, port,
      version (number|), variable, constant, name, import, unused, comment, docstring,
      (log|print|debug) (line|statement), gitignore, license, licence, badge, link, width, height, size, px,
      uppercase, lowercase, italic, red, blue, green, grey, gray, black, white, yellow, orange, purple, pink,
      one liner, one line, trivial, tiny, minor, nit, little, small, pixel, alias, message, prefix, suffix, digits,
      decimal, year, date, threshold, interval, limit, gap, quotes`,
		zh: `错别字 错字 拼写 笔误 措辞 文案 文字 颜色 (红|蓝|绿|灰|黑|白|黄|橙|紫|粉|底|深|浅)色 字(体|号) 间距 边距 行距
      边框 圆角 阴影 透明度 背景 图标 标题 标签 占位符 提示语 页脚 页码 版权 (这|那|一)(句|行|个词|个字)
      第(#|一|二|三)(行|句|段|列|页) 空行 空格 换行 缩进 逗号 句号 分号 标点 引号 端口 版本号 变量(名|) 常量 名字 名称
      文件名 函数名 注释 (一|个|行|条)日志 链接 宽度 高度 大小 尺寸 像素 (大|小)写 斜体 小数 日期 年份 表头 列名
      默认值 阈值 没用(到|)的 多余的 小改 微调 序号 单位 邮箱 电话 称呼 落款 编号 千分位 符号 图例 水印 上限`
	},
	transform: {
		en: `(in|into|to) (english|chinese|french|german|spanish|japanese|plain english),
      (as|into|to|in) (a|) (table|json|yaml|csv|markdown|bullets|bullet points|list|latex),
      fix the (grammar|spelling|typo|punctuation|indentation|formatting),
      how many (lines|words|characters|rows|times does), word count,
      add (some|a|) (doc|inline|) (comments|docstrings|jsdoc)`,
		verbs: `translate, reformat, format, prettify, pretty print, reword, rephrase, proofread, spellcheck, shorten,
      summarize, summarise, sum up, sort (this|these|the|them|it), alphabetize, alphabetise, dedupe, transcribe,
      polish, tidy, condense, convert (this|these|it|that), turn (this|these|the|that) (into|to)`,
		zh: `翻译 翻(成|一下|下) 译(成|为) 英文(版|怎么) 用(中|英)文 格式化 排(一下|下|个)(版|序) 排版 润色 改写
      缩(写成|成|短|到) 精简 总结 概括 摘要一下 转(成|为|换成|换为) 整理成
      (加|补|写)(上|点|个|一下|下|些|)(中文|英文|)注释 校对 (改|查|检查|看看有没有)(一下|下|)(错别字|语法|拼写) 语气
      口语化 (正式|客气|委婉|随意|简洁)(一点|点|些) 多少(行|字|个字) 几行 字数 提取出 顺一下 压成
      改(得|)(口语|正式|通顺|简洁) (做|列|排)成(表|清单|列表) 转(pdf|word|png|图片)`
	},
	note: {
		en: `readme, changelog, release notes, todo list, (to|in|into) the (docs|doc|notes|todo|backlog), for later,
      pr (description|title), a (note|reminder|reply),
      (add|leave|drop|write|put) a (short|quick|brief|little|) (note|comment|todo|line|reminder|message|entry|sentence),
      fyi, just so you know, for your information, heads up,
      (add|put|write|save) (it|that|this|those|them|these) (to|in|down),
      (create|make|open|file) (a|an|%) (task|ticket|issue|todo)`,
		verbs: `note, jot, remember, record, mention, write (that|this|it) down, reply, respond`,
		zh: `记(一下|下|到|住|录一下|录到|录下|进|在|上) 写(进|到|入) 补(到|进|一句|充到) 加(到|进|一句|一行) 备注
      更新(一下|下|)(文档|日志|记录) 日报 周报 待办 回(一句|复一下|个) 写(一|两|几)句 (起|取|想)(个|几个)(名|标题)
      整理(到|进) 追加到 跟(他|她|他们)说 记吧 写(一段|个|条)(回复|消息|请假条|备注)`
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
      make … (work|configurable|optional|responsive|sortable|searchable|editable|collapsible|draggable|async|reusable|accessible|testable|resumable)`,
		zh: `实现 实作 开发 搭(建|个|一个|一套|一下) (做|写|弄|搞|整|来|建|加|出|画|配|补)(一|)(个|份|套|版|篇|张) 新增
      增加 添加 加(上|入) 支持 接(入|上|一下|个) 对接 集成 整合 封装 编写 生成 创建 构建 制作 扩展 引入 适配 兼容
      配置一下 批量 定时 爬 抓取 训练 做(成|一下|下) (能不能|可不可以|能否|可以)(让|加|做|把|按|自动|给)
      (我|)(想|希望)(要|让|做|加|弄|搞|能) 要能 让(用户|它|他们) 想(在|让|把|用) 自动(化|把|发|生成|同步|备份)`
	},
	construct: {
		verbs: `implement, develop, integrate, architect, design, debug, diagnose, investigate, troubleshoot, refactor,
      optimize, optimise, migrate, audit, prove`,
		zh: `搭建 排查 重构 实现 开发 设计 优化 调试 实作`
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
      功能`
	},
	tests: {
		en: `(add|write|create|need|missing|more) (a|an|some|the|) (unit|integration|e2e|regression|explicit|new|) test,
      tests for, test (coverage|cases|suite|plan), coverage, (unit|integration|e2e|property) test`,
		zh: `(写|补|加|补充|补上|增加|添加)(一下|下|个|点|些|一些|几个|上|)(单元|集成|回归|)(测试|单测|用例) 单元测试 单测
      测试用例 覆盖率 集成测试 压测`
	},
	document: {
		en: `documentation, tutorial, guide, essay, article, blog post, proposal, spec, specification, prd, rfc, adr,
      runbook, postmortem, white paper, presentation, slides, slide deck, chapter, thesis, cover letter, lesson plan,
      business plan, literature review`,
		zh: `教程 指南 手册 论文 文章 报告 方案书 计划书 需求文档 设计文档 技术文档 接口文档 综述 ppt 教案 讲稿 演讲稿
      发言稿 简历 大纲 提纲 标书 合同 复盘 策划 剧本 小说 试卷 问卷 申请书 #字`
	},
	fix: {
		en: `troubleshoot, diagnose, investigate, investigation, root cause, (figure|find|work) out, (look|dig) into,
      track down, get to the bottom, whats (wrong|going on|happening|causing), what (happened|went wrong|causes),
      merge conflict, conflict, bugfix, the cause, reproduce, (to|im|am|been) debug, backport`,
		verbs: `fix, repair, resolve, solve, sort (this|it|that) out, deal with, take care of, tackle, trace, bisect,
      rebase, debug, correct (the|this|it), address`,
		zh: `修复 修(一下|下|好|掉|正|一修|了|修) 解决 排查 调试 定位 诊断 查(查|清|明|出|原因|一查)
      (找|查|分析)(一下|下|出|找|到|)(原因|问题) 原因 根因 根源 处理(一下|下|掉) 怎么(回事|办|解决|修|处理|搞的)
      咋(回事|办|整) (什么|啥)(情况|问题|原因|毛病) 哪(里|儿)(有问题|错|不对|出) 问题(出|)在哪 冲突 复现 搞清楚 弄清楚`
	},
	why: {
		en: `why, how come, how (can|could|does|did) (this|that|it) (happen|be)`,
		zh: `为什么 为啥 为何 怎么(会|就|还|又|没|不|这么|那么|都|是|变|老|总|一直|只|有|全|少|多|成)
      咋(就|还|又|没|不|这么|会) 凭什么`
	},
	explain: {
		en: `explain, explanation, walk me through, help me understand, (want|trying|need) to understand,
      how (does|do|is|are) (the|this|it|these|that|our), how (it|this|that) works,
      what (would|will|) happens (if|when), what if, under the hood, implications, teach me, tell me about, overview,
      describe`,
		zh: `解释 讲(讲|一下|下|解|清楚) 说明(一下|下) 说说 介绍 原理 (怎么|如何)(工作|实现|运作|做到|运行|算|串|走|处理)的
      梳理 捋 理(一下|清|一理) 解读 看不懂 没看懂 不理解 会不会 会怎么样 会怎样 来龙去脉 科普`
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
      压(一下|下) 测(一下|下|试一下)`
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
      可行性 更好的 有(没有|)办法 推荐 优先级 有(啥|什么)影响 划算 靠不靠谱`
	},
	discuss: {
		en: `discuss, discussion, brainstorm, talk (it|this|) through, interview me, ask me`,
		zh: `讨论 探讨 头脑风暴 聊聊 商量`
	},
	design: {
		en: `architecture, architectural, redesign, rearchitect, re architect, rethink, roadmap, system design, data model,
      a (design|plan), (come up with|propose|need|want) a strategy, how should we (design|structure|architect)`,
		verbs: `design, architect, plan, propose, devise, spec out, map out, figure out how, model (the|a|our|this)`,
		zh: `设计 架构 规划 (出|给|做|定|写|想|拿)(个|一个|一份|一套|套|份|出|我个|我一个)(方案|计划)
      (技术|整体|完整|迁移|改造|解决|实施)方案 路线图 建模 (怎么|如何)(保证|做到|设计|规划|拆|组织|避免|确保) 体系
      怎么(划|分|布) 想个(办法|方案) 理(顺|清楚) 重新(划|理|想|弄) (怎么|如何)防`
	},
	refactor: {
		en: `refactor, refactored, restructure, rework, decouple, modularize, duplication, duplicated, technical debt,
      tech debt, optimize, optimise, optimization, speed (it|this|) up, faster`,
		verbs: `extract, split, break (up|out|down), consolidate, unify, simplify, clean up, cleanup, reorganize,
      reorganise, improve, abstract, generalize, deduplicate, reduce, factor, pull out, tune, harden`,
		zh: `重构 抽(出|成|取|离|象|到|一个) 拆(分|成|开|出|一下|掉) 解耦 复用 简化 优化 改进 改善 完善 提速 加速 提(升|高)
      降低 整理(一下|下) 模块化 组件化 重复代码 技术债 屎山 太乱 美化`
	},
	migrate: {
		en: `migrate, rewrite, re write, reimplement, overhaul, revamp, modernize, modernise, replatform, cut over,
      cutover, (move|moving|get) (us|everything|it all|) (off|away from), (port|porting) (it|this|the|our|everything),
      rip out, legacy, monolith`,
		verbs: `upgrade, convert (the|our|all|everything), switch (from|the|our|us)`,
		zh: `迁(移|到|过去|走|出) 重写 重新(设计|实现|写|规划|架构|做) 改造 移植 搬(到|迁|过去) 升(级|到) 推倒 大改
      换(框架|引擎|数据库|技术栈) (整体|全部|整个|全都|全)(换|改|切|搬|转) 老(系统|项目|代码) 旧系统 遗留 祖传 单体
      分库 分表 上云 并成 推倒重来 私有化`
	},
	destroy: {
		en: `drop, truncate, wipe, purge, delete, erase, destroy, nuke, overwrite, force push, push force, reset hard,
      rm rf, rewrite (the|git|) history, revoke, rotate, decommission, tear down, terminate, remove, alter, backfill,
      flush, flushall, prune, clear (out|), shut down, (run|apply) (the|this|) migration, reformat the, restore, rm,
      kill, reset, empty, restart, migrate, update all`,
		zh: `删 删(掉|了|除|库) 清(空|掉|除|理|了) 抹掉 销毁 覆盖 强推 强制(推|覆盖) 重置 格式化 吊销 轮换 下掉 干掉 注销
      释放 批量(改|更新|修改) 回滚 (执行|跑)(一下|下|)迁移 改表 刷数据 清 关掉 停掉 drop truncate`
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
      远(程|端)(分支|仓库)`
	}
};
var difficulty = {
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
      同时(点|改|写|下单|提交|抢|在线|编辑|操作|请求|跑|用) %(个|)人…(一起|同时) 不重不漏`
	},
	performance: {
		en: `slow, slower, slowly, slowdown, sluggish, laggy, lag, latency, p99, p95, throughput, performance, perf,
      bottleneck, cpu, fps, frame (rate|drops), (takes|took) (forever|ages|%), spike, qps, rps, scale, scalability,
      high load, gc, n # queries`,
		zh: `慢 卡顿 (很|太|好|特别|有点|巨|非常|就|变)卡 延迟 耗时 吞吐 性能 瓶颈 掉帧 帧(率|数) 飙 (打|占|跑|吃)(满|光)
      (扛|撑|顶)(不住|得住|住|不下) 要(等|跑|)(好久|半天|很久) (要|等|跑了|要等|要跑)%(秒|分钟|小时|个小时) 毛刺 积压
      堆积 发烫 耗电 (压|降|缩短|控制)(到|在)% %(毫秒|秒)(以|之|)内`
	},
	security: {
		en: `security, secure, vulnerability, vulnerable, exploit, attack, attacker, injection, xss, csrf, ssrf, rce, cve,
      privilege escalation, threat model, pentest, hacked, breach, breached, compromised, malware, malicious, hostile,
      bypass, encryption, encrypted, cryptographic, crypto, plaintext, sandbox, untrusted, gdpr, hipaa, pci,
      compliance, tamper, threat`,
		zh: `安全 漏洞 注入 越权 提权 渗透 入侵 被(黑|盗|刷|薅|拖库|挖矿) 黑客 坏人 恶意 木马 挖矿 后门 勒索 泄露 绕过 破解
      加密 明文 私钥 敏感 沙箱 合规 等保 伪造 篡改 作弊 外挂 风控 薅羊毛 钻空子 盗刷 隐私 (被|遭|防|网络|重放)攻击
      攻击(者|面) 威胁模型 冒充 不(花|付)钱 白嫖 防(重放|刷|爬|盗) 重放 防…攻击`
	},
	audit: {
		en: `audit, (find|list) (all|every) (the|) (bug|vulnerability|flaw|hole|problem|way), line by line,
      production (ready|grade), (validate|check|review|verify) (everything|every thing),
      (review|go through|go over|analyse|analyze) (the|this|our) (whole|entire),
      (security|full|complete|comprehensive|thorough) (review|check|analysis|pass)`,
		zh: `审计 (全面|完整|系统|整体|全量|系统性)(地|的|)(检查|审查|排查|梳理|体检|评估|分析|审|查|过)
      逐(行|个|条|一)(检查|审|查|核|过|排查) (所有|全部|一切)(的|可能的|潜在的|)(漏洞|隐患|风险|问题|坑)
      (都|全)(给我|帮我|)(查|过|审|翻|捋|筛|想|摸|盘|确认)(一遍|一下) (都|全)(给我|帮我|)(找|翻|揪|挖|理)出来 体检
      摸底 里里外外 前前后后 从(里|前|上)到(外|后|下) 通读 从头(读|看|查|过) 所有可能`
	},
	theory: {
		en: `prove, proof, theorem, lemma, conjecture, derive, derivation, counterexample, np (hard|complete),
      (lower|upper|tight) bound, asymptotic, amortized, convergence, converges, invariant, formally,
      formal verification, optimality, undecidable, if and only if, show that, closed form, olympiad, polynomial time,
      soundness, isomorphic, (is|provably) optimal`,
		zh: `证明 求证 (严格|帮我|怎么|试|会)证 证(一下|下|出) 严格(说明|论证) 定理 引理 猜想 推导 反例 (上|下)界 渐近 均摊
      收敛 不变(式|量) 形式化 最优(解|性|的|策略|) 当且仅当 充要 充分必要 通项 闭式 解析解 竞赛 奥(数|赛) 压轴 正确性
      对(任意|所有|一切) 是否存在 无穷多 求所有 (恒|还|都|仍)成立 唯一性 存在性 论证 必(胜|败) 稳赢 任意(n|%) n个
      正整数 (是否|是不是|为什么)…(一定|总能|都能|总有|必然)`
	},
	algorithm: {
		en: `algorithm, complexity, dynamic programming, solver, heuristic, scheduling, scheduler, constraint,
      optimization problem, pathfinding, allocator, garbage collector, type (inference|checker|system), simd, cuda,
      kernel, numerical, simulation, bytecode, jit, protocol, state machine, b tree, log n, minimize, maximize,
      reverse engineer, bayesian, causal`,
		zh: `算法 复杂度 动态规划 贪心 求解器 启发式 调度 排(班|课|产|程) 约束 寻路 路径规划 图论 线段树 网络流 分配器
      垃圾回收 类型(推导|系统|推断) 内核 数值 仿真 模拟 字节码 协议 状态机 最(短|少|小化|大化|省|公平|划算) 逆向
      反编译 贝叶斯 因果 内生性 归因 方程 时限 撮合 数据范围 有限元 装箱`
	},
	system: {
		en: `(a|an|own|new|full|complete|whole) (web|mobile|desktop|ios|android|saas|multiplayer|full stack|) (app|application|platform|system|product|game|website|service|framework),
      platform, marketplace, saas, crm, erp, cms, mvp, clone of, e commerce, ecommerce, online (store|shop),
      social network, compiler, interpreter,
      (game|search|storage|rules|query|physics|matching|sync|workflow|rendering|recommendation|database) engine,
      programming language, emulator, virtual machine, microservices,
      (booking|billing|inventory|payment|management|ticketing|trading|reservation|plugin|permission) system,
      data (warehouse|lake), key value store, infrastructure, full stack, admin (panel|console|portal), portal,
      a … (system|platform|application)`,
		zh: `系统 平台 商城 电商 网站 小程序 应用 软件 app 游戏 中台 后台
      (管理|用户|商家|司机|骑手|老师|学生|家长|客户|手机|电脑)端 门户 社区 论坛 编译器 解释器 引擎 框架
      (编程|脚本|门)语言 模拟器 虚拟机 微服务 数(据|)仓(库|) 网关 进销存 一(整|)套 整套 全套 全栈 产品 仿(照|一个|个)
      (类似|像|个)…那(样|种) 知识库 (鸿蒙|安卓|ios|桌面|网页)版`
	},
	scratch: {
		en: `from (scratch|the ground up|zero|nothing), end to end, top to bottom, greenfield, (my|our) own,
      front (end|) and back (end|), frontend and backend`,
		zh: `从(零|头|#到#|无到有|根上) 端到端 全(链路|流程) 前后端 前端(和|加|)后端 自研 自己(写|实现|造|做|搭|弄)(一|个)
      (想|要)自己(做|写|搭) 手(写|撸|搓) 一条龙 从头到尾 完整的 不(用|依赖|借助)(现成|第三方|任何)
      (啥|什么|一个)都(还|)没有`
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
      %(个|套|条)(系统|服务|产品线|仓库|项目|部门|平台)`
	},
	scale: {
		en: `million, billion, terabyte, petabyte, tb,
      % (services|microservices|repos|tables|modules|packages|endpoints|nodes|servers|tenants|screens|components|regions|stores|warehouses|queries),
      # (lines|loc) of, (years|decade) old, per second, % years of`,
		zh: `(%|上|数|)(十|百|千)(多|来|几|余|)(个|张|台|家|套|处|种|人|门|辆|页|份|位|块) 亿 海量 每秒 日活
      (十|八|七|六|五|多)年(的|前|了) (十|百|千)(多|来|)万 万(行|条|人|用户|单|个|台|份|辆|字|并发) 千行 (十|百)倍
      #(个|张|台|家|套)(服务|微服务|表|模块|仓库|接口|页面|节点|机器|门店|系统)`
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
      (别|不要)(丢数据|停机|出错|弄错|算错)`
	},
	requirement: {
		en: `must, (needs|has|have) to, should (also|not|never|always|only), make sure, requirements, acceptance criteria,
      including, as well as, plus, unless, otherwise, depending on, so that`,
		zh: `必须 要求 需求 还(要|得|能|需要|不能) (也|都|得|又)(要|得|能) 要(能|有) 不能 (能|要)(让|看|按|支持) 包括 包含
      以及 并且 而且 同时(要|还) 此外 否则 既要 考虑 涉及`
	},
	replace: {
		en: `replace … with, (move|switch|convert|go) … from … to`,
		zh: `从…(换|改|搬|切|转|升|迁)(到|成) (全|整个|整体|所有|全部)…(换|改|搬|切|转|弄)(到|成)
      (想|要|得|打算)把…(换|改|搬|做|弄)(到|成) (想|要|打算)(换|搬|并|改)(到|成)`
	}
};
var glue = {
	filler: {
		en: `please, pls, plz, kindly, just, now, then, and, also, so, well, but, first, next, finally, maybe, perhaps,
      actually, again, quickly, simply, only, hmm, hm, um, uh, oh, ah, ahh, btw, anyway, dude, man, mate, bro, buddy,
      friend, claude, deepseek, codex, there, (can|could|would|will) (you|u|we), lets, let us,
      (i|we) (want|need|would like|have) (you|) to, id like (you|) to, (we|you) (should|can|could|need to|must|may),
      help me (to|), i think, i guess, try (to|and), go and, time to, need to, for me, for now, right now, if you can,
      when you can, feel free to, be sure to, after that, (dont|do not) forget to, remember to, while youre at it,
      one more thing, by the way, at all, mind, would you mind`,
		zh: `请 请你 麻烦 麻烦你 帮我 帮忙 给我 你 您 我 我们 咱们 那 那就 那么 就 先 再 然后 还有 另外 顺便 对了 现在 直接
      也 都 吧 啊 呀 呢 啦 了 哈 嘛 哦 噢 喔 哟 咯 喽 呗 哇 诶 欸 哎 唉 呃 额 滴 的 一下 下 老师 兄弟 大佬 老哥 亲
      同学 劳驾 拜托 快 赶紧 赶快 那个 就是 真 太 很 非常`
	},
	negator: {
		en: `dont, do not, no need (to|for), without, neednt, dont (need|have|want) (you|) to, dont bother,
      not asking (you to|for), skip (the|), rather than, wont need, (doesnt|does not) (need|require|call for),
      (dont|do not) need, not worth, shouldnt need, (this|it|that) (isnt|is not) (a|an), not (a|an)`,
		zh: `不用 不要 不必 不需要 无需 无须 别 甭 没必要 用不着 不是(要|让)(你|) 先不 暂不 不想 不做 不是 不涉及 不打算
      不考虑`
	},
	denial: {
		en: `no, not, never`,
		zh: `不 没 免`
	},
	pointer: {
		en: `this, these, following, below, above`,
		zh: `下面 以下 如下 上面 以上 这(段|篇|封|句|些|几|份|个)`
	},
	passage: {
		en: `text, paragraph, sentence, passage, copy, blurb, notice, snippet, prompt, description, bio`,
		zh: `这(段|句|篇|封|行) 文案 提示词 通知 名单 (一|这)段话 说明 提示`
	},
	verbatim: {
		en: `verbatim, as (is|written), word for word, (just|) paste (it|this), use this as, exactly as`,
		zh: `原样 原封不动 照(着|)(替换|贴|抄|改即可) 一个字(都|也)(别|不) 贴到 内容(别|不要)(改|动)`
	},
	naming: {
		en: `called, named, titled, entitled, (call|name|title) it, (with|) (the|) (commit|) message, saying,
      to (say|read), should (say|read), that says,
      (title|heading|label|text|name|caption|placeholder|tooltip|description|subject) to, the (word|phrase|string),
      (grep|search) for`,
		zh: `叫(做|作) 名(叫|为) 命名为 改名(为|叫|成) 改叫 (信息|消息|备注|说明|标题|message)(就|)(写|用|填) 写上
      (标题|文案|名字|名称|文字|提示语)(改成|改为|换成|叫|设为) 搜(一下|下)`
	},
	joiner: {
		en: `and, then, but, also, so, because, after, before, if, when, until`,
		zh: `并 并且 然后 再 后 顺便 同时 但 但是 以及 还要 就 时 的时候 看看 才`
	},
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
      from now on, (do|did|apply) the same (thing|)`,
		zh: `别的 别人 别名 区别 特别 分别 级别 类别 识别 性别 个别 告别 不过 不然 不同 不少 不仅 不管 不如 不久 不止
      差不多 要不 不好意思 对不起 不客气 设计(稿|图|师) 错误(提示|信息|码|处理|日志|文案|页) 操作系统 系统提示
      文件系统 架构图 提交(按钮|表单|订单|时|后) 点(了|击|)提交 启动(时|后|页) 运行时 打开(后|时|以后) 显示器 执行力
      卡片 显卡 网卡 打卡 银行卡 选项卡 关卡 会员卡 挂载 挂号 慢慢 空格 空行 空间 重点 重要 一直到 测试环境 安全区
      开发者 开发环境 (在职|收入|实习|离职)证明 漏斗 千万(别|不|要|得) 原封不动 别的不动 其他不动 不用动
      (太|好|顺|快|强)多了 对比度 检查器 超时(时间|率|设|改|调|也) 标点 一点点 最多 迁移文件 下次 没用(到|的|过) 别把
      还是算了 还是(用|叫|改回|换回|选|按|先) 扩展名 整个(页面|屏幕|窗口|文件|文件夹|目录|替换|句子|单词|按钮|房间)
      优化器 (那|这|最后|前|后|少|多|的|好)几(个|天|条|位|行|次|张|种)`
	},
	foreign: { en: `que, por, para, una, los, las, el, cuando, pero, uma, com, le, les, des, une, est, pas, pour, dans, avec,
      pourquoi, und, der, das, ist, nicht, bitte, ein, eine, mit, warum, che, non, il, della, het, een, niet, waarom,
      yang, dan, tidak, untuk, bir, neden, nie, jest, och, inte, se, la, de` }
};
var replies = {
	offer: {
		en: `(shall|should|can|may) (i|we), (would|do) you (like|want), like me to, (i|we) (can|could),
      if you (want|like|wish|prefer), say the word, ready to, ok to, okay to, let me know,
      i (suggest|recommend|propose), id (suggest|recommend|start), happy to, do you want me to, would you like me to,
      want me to`,
		zh: `要我 要不要 需要我 需不需要 是否(要|需要|继续|开始) 我可以 我能 可以(帮|先|再|开始|改|把) 要的话
      如果(你|)(需要|要|愿意|同意) 确认后 你确认 我就 是否要 我建议 我(打算|想先|准备)`
	},
	mayOffer: {
		en: `ill, i will, want, next (is|up|step is|comes)`,
		zh: `要 可以 可 建议 接下来(是|) 下一步(是|)`
	},
	askedValue: {
		en: `(what|which) (name|port|colour|color|path|url|license|licence|size|value|file|folder),
      (provide|paste|give me) the`,
		zh: `叫什么 哪个(端口|文件|目录|颜色) 用什么(名字|颜色)`
	},
	formula: {
		en: `me, i, it, this, that, to, with, on, the, if, you, or, like, want, (look|sound) (good|right|ok), does, is,
      any, question, change, before, implement, implementation, build, write, work, code, design, stage, phase, step,
      make, apply, fix, them, those, same, there, now, so, all, way, approach, these, work through, go through, get,
      tackle, good, ready, ok, okay`,
		zh: `的话 如果 这样 按 照 这个 设计 实现 实作 开发 写 代码 改 修 这么 样 怎么样 如何 觉得 看 阶段
      第(一|#)(步|阶段|批) 从 现在 修掉 全部 方向 换`
	},
	openQuestion: {
		en: `which, what, where, who, how, when`,
		zh: `哪 什么 啥 谁 还是 怎么`
	},
	unfinished: {
		en: `next (is|up|step|ill|i will|comes), remain, remaining, (still|left) to (do|go), (are|is) left, so far, let me,
      (ill|i will|im going to|now ill), im (now|working|running|fixing), the plan, plan,
      (step|phase|part|stage) (#|one), in progress, halfway, todo, still (have|need|needs), not (yet|started),
      (whats|what is) left, next, before i (start|begin|go), to start, first, i propose, id (first|start),
      % (phases|stages|steps), i (suggest|recommend), id (suggest|recommend), of % (is|are) (done|finished), is next,
      are next, in that order`,
		zh: `接下来 下一步 还剩 剩下 剩余 还差 还没 尚未 正在 进行中 我(先|来|会|将|去) 让我
      第(一|二|三|#)(步|阶段|批|部分) 方案 计划 待办 然后再 等待 没(动|做|读|建|开始) 还有 开工前 动手前 开始(之|)前
      阶段 其余 分%(步|期|层|块|阶段|部分) 先从 大纲 还需要 接下来是 下一步是 我建议 建议`
	},
	finished: {
		en: `done, finished, completed, is complete, implemented, fixed, committed, merged, (tests|checks) (pass|passed),
      all green`,
		zh: `(完成|做完|写完|改完|修完|做好|写好|改好|修好|加好)了 已(完成|修复|修|改|实现|提交|加|上线) 全部完成
      测试(都|全部|)通过`
	}
};
var symptoms = {
	fault: {
		en: `bug, buggy, error, errored, exception, crash, crashed, fail, failed, failure, broke, broken, wrong, incorrect,
      incorrectly, wrongly, invalid, glitch, problem, issues with, panic, segfault, hang, hung, frozen, froze, stuck,
      dies, died, times out, timed out, blank, garbled, gibberish, flicker, jitter, stutter, overlap, overflow,
      misaligned, cut off, clipped, truncated, disappear, disappeared, vanish, vanished, (is|are) gone,
      (is|are|went|goes) missing, (is|are|comes back) empty, undefined, nan,
      (does|do|did|is|finds|shows|returns) nothing, nothing (happens|happened|shows|appears|loads),
      no (response|output|results|sound|data), stopped (working|), no longer (works|),
      (doesnt|does not|dont|do not|didnt|did not|wont|will not|isnt|is not|arent|are not|not|never|cant|cannot|can not|couldnt) (work|load|show|open|start|save|update|render|run|compile|build|connect|respond|appear|fire|match|display|pass|scroll|close|return|trigger|find|log in|login|add up|finish|arrive),
      i (dont|do not|cant|cannot) see, unable to, off by, out of (sync|order), duplicates, spins, rejected, denied,
      refused, not found, stack trace, traceback, mismatch, stale, infinite loop, blows up, weird, strange,
      unexpected, unexpectedly, (is|are|went) red, complains, breaks (when|the|on|if|after),
      (it|that|this|which) breaks, breaking (when|on),
      (fires|runs|sent|sends|appears|shows|shown|called|rendered|charged|listed|printed|submits) twice,
      (it|that|which|now) throws, throws (an|a|on|when), (it|app|ui|page|browser|screen) freezes,
      (noticed|found|there is|theres|have|hit) an issue, exits (with|right away|immediately), upside down,
      stops (when|after|working|updating|responding), (is|are) off,
      (is|are|looks|look) (messed up|mangled|blurry|distorted|squashed|stretched), (isnt|arent|not) being,
      never (gets|get|ends|stops|goes),
      (is|are|gets|get) (ignored|lost|skipped|dropped|cleared|reset|overwritten|logged out|swallowed), doesnt seem to,
      regressed, mangles, garbles, (theres|there is) no way to`,
		zh: `报错 出错 错误 异常 崩 闪退 失败 故障 毛病 (有|出|有点|有个|有些)问题 坏了 挂(了|掉) 宕机
      卡(住|死|在|了|着|进) 死机 死循环 (白|黑|花|蓝)屏 空白 乱码 超时 转圈 一直转
      没(有|)(反应|响应|声音|显示|数据|生效|效果|出来|更新|保存|收到|触发|对齐|动静|变|了|对上|跟) 无(响应|反应|法)
      没法 失(效|灵)
      不(生效|显示|工作|更新|刷新|响应|触发|正常|一致|准|见了|动了|能用|亮|响|转|走|弹|同步|匹配|收敛|出声|跳转|兼容|通过|认|灵|加载|跟)
      不(了|开|上|去|到|出|动|住|进|起来|过去|下来|掉|全|清|通|回|齐|着|见) 对不上 消失 丢(了|失|掉) 漏(了|掉|算|发)
      错(位|乱|行|开) 乱(了|跳|掉|套|跑|飞) 重叠 (遮|挡|盖|压)(住|着) 溢出 超出 截断 变形 拉伸 压扁 抖 闪
      穿(过|模|墙|透) 掉(下去|出|线|进) 飞(出|了|走) 弹(回|出去|飞) 跳(回|到了) 漂移
      (歪|偏|反|糊|串|断|炸|黑|白|空|爆|裂)了 重复(了|扣|发|提交|出现|执行|插入) 负(数|的) 是(空|白|黑|乱|反|旧)的
      变成了 被(拒|踢|打回|覆盖|清|吞|截|顶|挤) 奇怪 怪(怪的|事) 诡异 不对劲
      自己(就|会|又|)(关|跳|动|变|断|停|重启|回来) 退出了 飘红
      (出现|执行|发|扣|触发|弹|收到|收|提交|加|算|记|做)了(两|三|好几)(次|遍|条|份) (多|少)(算|扣|出来) (少|差)了
      全(是|都是)(空|黑|白|乱|#) 全(黑|白|空) 模糊 方(框|块) 问号 什么鬼 (认|算)(错|成) (读|识别|显示|记)成
      混(进|在一起) 跑(到|偏|掉) 串(位|行) 偏(到|移) bug mle tle 没出现 怎么才`
	},
	surprise: {
		en: `even (though|when|after|if|with), although, but (it|its|the|when|now|i|not|only|then|nothing|no|there|they),
      supposed to, expected, used to, anymore, any more, suddenly, somehow, for some reason, whenever, every time,
      as soon as, (after|when) (i|you|we), ever since, since (the|we|i), shouldnt, i noticed, seems (to|like),
      it (says|shows|returns|gives|keeps), keep (getting|seeing|failing), until i`,
		zh: `明明 却 居然 竟然 反而 但是 可是 结果 按理 本来 (之前|以前|昨天|上周|原来)(还|是|都)(好|正常|能|可以) 突然
      忽然 一直 老是 总是 每次 就会 会(被|把|变|跳|卡|掉|多|少|先|从|自己) 的时候 (之|以)后 发现 好像 感觉
      (用户|客户|玩家|同事|测试|运营|有人)(说|反馈|反映|投诉) 只(有|剩|能|显示|出)
      一(按|开|刷新|打开|切|进|滚|拖|点击) 就(没|不|变|会|回|跑|跳|卡) 也(会|不|没|能) 又(能|会|是|回) 还(是|在|能|会)
      比…(多|少|高|低|快|慢)`
	},
	elusive: {
		en: `intermittent, intermittently, flaky, flakey, flakiness, sporadic, sporadically, occasionally, occasional,
      randomly, at random, random (crashes|failures|times|hangs), sometimes, (every|) now and (then|again),
      (every|) once in a while, every so often, from time to time, rarely, nondeterministic, non deterministic,
      heisenbug, (one|once|#) (run|time|request|) (in|out of) (every|a|) %,
      (once|twice|% times) (a|every|this) (day|week|month|night|few),
      every (few|couple of|other|third|%) (days|hours|weeks|runs),
      (cant|cannot|can not|unable to|hard to|couldnt|never) (reproduce|repro|trigger), (no|any) (pattern|repro),
      after (a|) % (of|) (hours|days|weeks), under (heavy|high|peak|) load, different … (each|every) (time|run),
      (some|a few|a handful) (of|of the|of our|) (users|customers|requests|nodes|machines),
      some (mornings|days|nights|runs), keeps coming back`,
		zh: `偶(发|尔|现|然) 时不时 有(时|时候|几率|概率|机会|一定概率) 时(好时坏|有时无|灵时不灵|快时慢|对时错)
      随机(出现|失败|崩|挂|报|丢|断|卡|地) 概率性 (小|低)概率 不定(时|期) 不(稳定|固定) (没|毫无|找不到|看不出)…规律
      (无法|难以|很难|不能|不好|没法)(复现|重现) (复现|重现)不(了|出) 隔三(差|岔)五
      (每|)隔(%|一段|个把)(天|周|小时|个月|时间) 每(过|隔)一 三天两头 冷不丁 动不动 莫名 无缘无故 玄学 灵异 零星 极少
      (一|每)(天|周|个月|月|星期)…(两|三|四|五|几)(次|回|单|笔)
      (个别|少数|部分|一小部分|几款|有的|某些|某几)(用户|机器|请求|订单|设备|客户|手机|玩家|节点|安卓|人|天)
      (跑|用|时间)(久|长|一长)了 时间一长 用着用着 跑着跑着 每(次|回)…(不一样|不同) 不是(每次|回回|次次)
      间歇(性|地|出现) (千|万)分之 就(那么|出现过)一(次|回) 出现过
      (跑|运行|用|开|过)(了|上|个|)(%|个把)(天|小时|个小时|周|星期)(就|后|以后|之后|左右)
      %(次|回|局|单|笔|台|条|个|天|把)(里|中)…(一|%)(次|回|局|单|笔|台|把) 总(会|)有(一|%|那么|些|人)`
	},
	contrast: {
		en: `(only|never) (in|on|under|with) (prod|production|ci|load|arm|windows|linux|mac|ios|android|safari|some|one|release),
      never (locally|on my), (fine|works|passes|pass) (locally|alone|in isolation|on my|on staging), on my machine,
      goes away (when|after|if), (restart|restarting|reboot) (fixes|helps|clears), only for some,
      same (code|version|config|data|input|seed)`,
		zh: `(本地|平时|平常|白天|测试环境|实验室|单独|单个|别的|其他|我这)…(没事|正常|好好的|没问题|是好的|都好|没见过|不会)
      只(在|有)(线上|生产|真机|高峰|客户|部分|打包|release)
      (重启|重跑|刷新|重试|重进|重开|回退|断电|换)…(就好|又好|就正常|又正常|就过|就恢复|没事|就稳)
      自己(又|就|)(好|恢复) 一(加|打)(日志|断点) 怎么(试|测|按|压|跑)(都|也) (试|测|压)(也|都|)…不出
      (线上|上线|现场|实盘|生产)…(就|却|只有) 同(一|样的)(份|个|套|)(代码|数据|配置|种子)`
	},
	stumped: {
		en: `no (idea|clue) (why|what|where|how), (nobody|no one) (knows|can|understands),
      (already|ive|weve|have) (tried|checked|ruled), ruled out, tried everything, nothing (in the logs|logged),
      logs (show nothing|are clean|look fine|look normal), no errors, for (days|weeks|months|hours),
      (looks|look|seems|is|are) (all|) (normal|idle|healthy), at a loss, stumped, mystery, mysterious, out of ideas,
      (dont|do not) know (why|where|how), (cant|cannot|couldnt) (figure|work out|explain|see how|see why),
      (cant|cannot|couldnt) find (the cause|why|anything), really going on`,
		zh: `(查|找|看|想)不(出|到)(来|)(原因|问题|为什么|哪|头绪) (查|想|看|说)不出
      (不知道|不清楚|搞不懂|不确定|说不清|没找到)(为什么|为啥|哪|是哪|什么原因|原因|从哪|怎么|咋) 没(有|)(头绪|思路)
      毫无头绪 无从下手 心里没底 都(试|查|排除|看|换|检查|对|算|做|配)(过|了) (试|查|换|排除|对|核对)过 排除了
      日志…(没|正常|干净|看不) (没有|没|不|无)(任何|)(报错|异常|日志)
      (监控|指标|看着|看起来|cpu|内存|负载|机器)…(正常|不高|很闲|没问题|平的) 没人(知道|懂|敢|说得|能|认识)
      谁(也|都)(不|说不|没) 老大难 悄悄 静默 百思不得 (加|换|停|调|改)…也(没用|一样|不行) (代码|什么|啥)…没(动|改)
      到底(是|有没有|在|哪)
      (查|找|折腾|搞|调|排查|卡|看|想)了(一|半|%|好|很|好几)(天|周|久|个月|星期|晚|下午|整天|礼拜|个星期)`
	},
	decay: {
		en: `leak, leaked, oom, oomkilled, out of memory, memory (usage|keeps|grows|climbs|creeps),
      keeps (growing|climbing|rising), (grows|climbs|creeps) (until|up|all), slower and slower, over time, corrupt,
      corrupted, corruption, data loss,
      (lose|loses|lost|drops|dropped) (a|) (data|messages|items|writes|orders|events|updates|records),
      (charged|billed|processed) twice, double (charged|charge|spend|booked), use after free, drift, diverge, desync,
      (someone elses|another users|other users|other peoples), outage, incident`,
		zh: `(内存|记忆体|连接|句柄|资源|显存|协程)…(泄漏|泄露|溢出|一直|不断|持续|慢慢|暴涨|涨|耗尽|爆|占光) 泄漏
      越来越(慢|卡|大|高|多) 越(跑|用|玩|积)越 只(涨|增|升)不
      (一直|不断|持续|慢慢|一路)(涨|增长|上涨|往上|升高|变大|变多) 数据(丢|损坏|错乱|不一致|对不上|被覆盖)
      丢(数据|单|消息|包|钱|记录) 损坏 重复扣 扣(了|)(两|#)次 (账|库存|金额|余额|流水)…(对不上|不平|不对|差)
      (看到|看见|收到|登进|变成|显示|拿到)…(别人|其他人|别的用户|其他用户|另一个人|别家) 野指针 踩内存 雪崩 事故 发散
      (扣|付|收)了(钱|款)(但|却|没) 钱(扣|付|收)了`
	}
};
var talk = {
	chat: {
		en: `hi, hii, hey, heya, hiya, hello, howdy, yo, sup, greetings, (good|) (morning|afternoon|evening|night), gm, gn,
      gday, goodnight, thanks, thank (you|u), thankyou, thx, thanx, ty, tysm, ta, cheers, many thanks,
      (much|) appreciated, (i|) appreciate (it|that|you|the help), (so|very) much, a (lot|ton|bunch|million),
      for (the|your|all the|all your) (help|work|patience|time), for (everything|that|helping|today), bye, goodbye,
      (see|catch) (you|ya) (later|tomorrow|soon|around|monday|next week|), cya, talk (soon|later|tomorrow), ttyl, brb,
      take care, have a (good|nice|great|lovely) (one|day|night|weekend|evening),
      happy (friday|monday|new year|holidays), merry christmas, how are (you|u|things) (doing|today|),
      hows (it going|your day|life|everything), whats up, (are|) you (still|) (there|around|awake|here),
      anyone (there|home), who are you, nice to meet you, long time no see, im back, hope youre well, lol, lmao, haha,
      hahaha, hehe, wow, phew, yay, woohoo, oops, sorry, my bad, no worries,
      (nice|good|great|excellent|amazing|awesome|brilliant|fantastic) (job|work|one|stuff|catch), well done,
      nicely done, kudos, bravo,
      (youre|you are) (the best|a star|a lifesaver|a legend|awesome|amazing|great|a genius), you rock, legend,
      lifesaver, (that|this|it) (really|) (helps|helped), (thats|that is|that was|very|super|really) helpful,
      (thats|that is|thatll be) (all|it), (done|enough) for (today|now|the day|tonight), call it a (day|night),
      signing off, good to know, i see, noted, interesting, ping, everyone, folks, hola, bonjour, salut, merci,
      gracias, danke, hallo, ciao, grazie, obrigado, привет, спасибо, здравствуйте, пока, 안녕하세요, 감사합니다,
      (hi|hello|thanks|morning) team, later, wrong (window|chat)`,
		zh: `(你|您|大家)好 哈喽 哈啰 嗨 嘿 早安 午安 晚安 (早上|上午|中午|下午|晚上)好 在吗 在不在 在么 在不 还在吗 有人吗
      你是谁 好久不见 我(回|又)来了 谢 谢谢 多谢 感谢 感恩 谢啦 (十分|万分)感谢 感激不尽 辛苦 有劳 费心 麻烦你了
      三克油 再见 拜拜 (明天|回头|下次|下周|改天|周一)(见|聊|再聊|再说|继续) 回见 下班 收工 睡了 睡觉 (去|)吃饭
      (今天|)(就|先|就先)到这(里|儿|) (今天|)(先|就先)这样 今天就这样 没(事|别的|其他的|其他事)了 哈哈 嘿嘿 呵呵 嘻嘻
      笑死 牛逼 牛啊 厉害 给力 靠谱 优秀 绝了 点赞 (干|做)得(好|漂亮|不错|很好) 爱你 (帮|帮了)大忙 救了我 多亏(了|)你
      有你真好 学到了 学会了 受教 涨知识 原来如此 原来是这样 这样啊 周末愉快 (新年|节日|假期)快乐 不好意思 抱歉 吃了吗
      最近(怎么样|好吗) 加油 你的(帮助|帮忙|耐心|解答) こんにちは ありがとう(ございます|) おはよう(ございます|) 👋 🙏
      😊 😄 😀 😂 🤣 🙂 🎉 ❤ 🥳 😁 😅 🙌 👏 🌹 😘 🥰 ☕ 3q 知道了 明白了 懂了 早(啊|呀|上好) 早 喂 休息(了|一下|会) 牛
      赞 今天(辛苦|谢谢|多谢) 发错(了|窗口|地方) (明天|下次|回头|改天)(再|)(接着|继续|再)(弄|做|搞|干|写|)`
	},
	resolved: {
		en: `(it|that|this|everything|all) (works|worked) (now|fine|great|perfectly|), now it works,
      (works|working|fixed|passing|green|good|fine) now, (its|thats|all) (fixed|working|sorted|solved|green|gone),
      that (did it|fixed it|did the trick|solved it|was it), works (great|fine|perfectly|like a charm|for me),
      (problem|issue) solved, much better, there it is, all good, got it working, never mind, nevermind, nvm, worked,
      much (nicer|cleaner), there we go, that did the trick,
      (thats|its|all|that is|it is) (fine|good|ok|right|better) now, looks (good|right) now`,
		zh: `(可以|好|行|成|通|对|正常|成功|解决|搞定|好使|能用|跑通|跑起来|出来|显示|生效|修好|没问题|不报错|不卡|ok)了
      搞定 有了 (这|这回|这次|这下|现在)(对|好|行|可以|正常)了 好多了 问题解决 舒服了 一切正常
      (修正|对上|恢复|过|通过)了 (连|装|登)上了`
	},
	assent: {
		en: `ok, okay, okey, k, kk, alright, all right, right, fine, good, great, cool, nice, perfect, awesome, excellent,
      lovely, sweet, neat, brilliant, amazing, beautiful,
      (that|this|it|plan|the plan|) (sounds|looks|seems) (good|great|right|fine|ok|reasonable|sensible|solid|perfect|correct|like a plan) (to me|),
      lgtm, sgtm, (that|) makes sense, fair (enough|), got it, understood, gotcha, roger,
      (i|) (like|love) (it|that|this|the plan), (good|great|nice) (idea|plan|call|point),
      (thats|it is|its|that is) (fine|good|great|right|correct|perfect|ok), fine by me, ok by me, no objections,
      very good, exactly, correct, indeed, (im|i am) (happy|fine|ok|good) with (it|that|this), happy with that,
      no problem, works for me, (im|i am) (on board|aligned)`,
		zh: `好 好的 好滴 好嘞 好哒 好吧 嗯 恩 嗯呢 行 行吧 可以 可 成 中 妥 得 对 对的 没错 收到 明白 了解 知道 懂 清楚
      不错 很好 挺好 完美 漂亮 棒 没问题 没毛病 没意见 没啥问题 有道理 合理
      (听|看)(起来|着|上去)(不错|可以|可行|没问题|挺好|行) (我|)觉得(可以|行|不错|没问题) 可行 👍 👌 ✅ 🆗 嗯哼 妥了
      靠谱 (听|看)(着|起来)靠谱`
	},
	proceed: {
		en: `yes, y, yeah, yea, yep, yup, ya, yah, aye, sure (thing|), of course, absolutely, definitely, why not,
      by all means, affirmative, (i|) (agree|approve), agreed, approved, confirm, confirmed, go,
      go (ahead|for it|nuts) (with it|with that|), (please|) do (it|that|this|so|them|those|these), please do,
      proceed, begin, start, get (started|going|to it|to work|on it|cracking|it done), make it (so|happen),
      (have|go) at it, take it away, fire away, knock (it out|yourself out), green light,
      (kick|start) (it|things) off, roll, run with (it|that),
      (implement|build|apply|execute|start|try|follow|use) (it|that|this|them|the plan|your plan|that plan|the proposal|your suggestion|the changes|the fix),
      give it a (go|shot|try),
      (with|on) (the|your|that|this) (plan|implementation|approach|proposal|suggestion|recommendation),
      as (planned|proposed|discussed|described|suggested|you said|you suggest|you proposed|outlined),
      (your|you) (call|choice|decide|choose|pick), up to you, whatever you think (is best|), (that|this) way,
      im (in|sold|ready|convinced), (youre|) good to go, you have my (go ahead|blessing|approval), when ready, oui,
      ja, si, dale, да, давай, ship it, send it, lets roll, (youre|you are) (cleared|approved), hit it, engage,
      full steam ahead, (get|crack) on with it`,
		zh: `是 是的 要 要的 需要 同意 批准 确认 确定 当然 开始 开工 开干 开搞 开整 开做 动手 动工 干 搞 整 做 弄 来 上 冲
      走 走起 搞起 整起 安排 去做 去吧 执行 实施 落地 推进 改吧 修吧 写吧 加吧 试试 试一下 试试看 试吧
      (这么|这样|那么|那样|照这样|照此)(办|做|干|搞|改|弄|来|定|写|整) 就这样 就它 照做 照办
      (按|照|按照|依|依照)(你|你的|这个|这|此|上面|上面的|刚才的|那个|)(说的|方案|计划|思路|建议|意思|想法|规划|步骤|顺序|方向|设计)
      (按|照|用)(这个|这|你的) 听你的 你(定|决定|看着办|看着来|看着弄|来定|做主) 交给你 放手(做|干|去做)
      开始(实现|实作|开发|写|改) (实现|实作)吧 方案 计划 思路 はい お願いします 🚀 就行 批了 准了 通过 放手 来吧 按此
      (按|照)…(来|办|做|改|执行|走)`
	},
	resume: {
		en: `continue, cont, resume, go on, carry on, keep (going|at it|working|on), crack on,
      (press|push|move) (on|ahead|forward), onward, dont stop, next (one|step|part|phase|task|item|please),
      (on to|onto|do|start|with) the next (one|step|part|phase|task|item|), (pick|pick it|pick back) up,
      (from|) where (you|we) (left off|stopped|were), finish (it|up|the job|it off|this|that), finish,
      (do|with|finish|and) the (rest|remaining|remainder|others), (as|like) you were, back to (it|work),
      one more time, you (stopped|got cut off), (phase|step|part|stage) (#|two|three), continuar, continua, weiter,
      продолжай, 계속, onwards, keep it (going|coming|up), (see|take) it through, next, retry (it|that|please|now),
      please retry, try (it|) again`,
		verbs: `retry`,
		zh: `继续 接着 接下去 接下来 往下 下去 下一(步|个|项|阶段|部分|批|章) 然后呢 别停 不要停 (做|写|弄|干|改|搞|跑)完
      剩(下|余)(的|)(部分|) 其余的 后面的 (刚才|之前|上次)(的|)(任务|工作|活|) 没(做|写|弄)完的
      从(断|停|中断)(的地方|处|点) 重试 再试(一次|试|) 再来(一次|) 第(二|三|四|#)(步|阶段|期) 続けて 下一个
      往下(走|写|做|弄) 接茬`
	},
	start: {
		en: `go ahead, go for it, get (started|going), kick (it|things|) off,
      (fix|do|apply|address|implement) (them all|all of them|them|those|the rest|all (#|three|four|five)),
      (implement|execute|follow|start on|start) (the|this|your|that) plan, start (implementing|building|coding),
      work (on|through) (these|them|those)`,
		zh: `开(搞|干|工|整) 动(手|工) 开始(吧|做|实现|实作|写|干) 就这么(办|干|做|定)
      (按|照)(你说的|这个|方案|计划)(来|做|办|改|执行) (都|全|全部)(做|修|改)(了|掉|吧)`
	},
	choice: {
		en: `(option|plan|approach|number|choice|variant|no) (#|a|b|c|d|one|two|three),
      (the|) (first|second|third|last|former|latter) (one|option|approach|way),
      the (first|second|third|last|former|latter), both (of them|),
      (all|them all|all of them|all of it|all of the above|everything|the lot|all three|all four|all five),
      (that|this) one, (go|going) (with|for), (i|ill|id) (pick|choose|take|prefer), do, b, c, d, one, two, three`,
		zh: `(方案|选项|选|用|按|走|方法|路线)(#|a|b|c|d|一|二|三) 第(#|一|二|三|四)(个|种|条|套|项|) 前者 后者
      (前|后)(一|面那|面的)(个|种) 最后一(个|种) (两|三|四|几)(个|种|条|处|项) 都(要|做|改|修|加|行)
      全(部|都|做|改|修|要) 一起 选 采用 这个 它`
	},
	decline: {
		en: `no, n, nope, nah, not (now|yet|today|really|needed|necessary), no (need|thanks|thank you),
      (leave|skip|forget|drop|park) (it|that|them|this) (as is|alone|), dont bother, stop, wait, hold (on|off),
      hang on, cancel (that|it|), abort, pause, maybe later, let me think (about it|), im good, were good, as is,
      one (sec|second|moment), let me (test|try|check) (it|this|that|) (first|out)`,
		zh: `不 不用 不要 不了 不必 不需要 别 算了 免了 停 停下 暂停 打住 取消 等等 等下 等一下 稍等 等会
      (暂时|暂|)不(用|做|改|管|动|弄|急) 别(动|管|改|弄) 放着 留着 跳过 以后再说 再说 我(再|)(想想|看看|考虑) 先不
      缓缓 先缓缓 先不了 (那|还是)不了`
	},
	unchanged: {
		en: `still (the same|broken|wrong|failing|fails|not|no|nothing|doesnt|does not|dont|isnt|wont|cant|cannot|happening|there|getting|seeing|crashing|red|bad|off|stuck|occurs|persists|an issue|a problem|dead),
      (exact|exactly the|the|) same (error|problem|issue|result|crash|failure|bug|behavior|behaviour|symptom|exception|story|deal),
      same as (before|last time|ever|earlier), (exactly|just) the same, its the same, nothing (has|) changed,
      no (change|difference|luck|dice|joy|improvement|effect|better|good|different),
      (didnt|did not|doesnt|does not|hasnt) (help|fix|solve|do it|do anything|change anything|change a thing|make a difference|make any difference),
      (didnt|did not) work, not (fixed|solved|resolved|any better), isnt fixed, (its|it is|is|came) back again,
      (its|it came|bug is|error is|problem is) back,
      (happened|happening|failed|broke|broken|crashed|failing|wrong|did it) again, persists, unchanged,
      (even|got|its|made it|now) worse, work either, back to square one, yet again, (i|already) tried that,
      (zero|not any) (change|difference|effect|improvement), (doing|does|did) the same,
      (didnt|did not) (do the trick|take|stick), (as|just as) (broken|bad|slow) as, same again,
      (the|) same thing (happens|again)`,
		zh: `(问题|错误|报错|bug)(还在|依旧|依然|仍在|照旧|没变) 老样子 一个样 一模一样
      (同样|一样|相同)的(错|问题|报错|结果|现象) (跟|和|与)(之前|刚才|原来|上次|以前)一样
      没(有|啥|什么|任何|)(变化|改善|效果|区别|起作用|解决|修好|改好|改对|生效) 不(管用|好使|起作用|奏效|顶用) 无效
      又(来|出现|报错|报|错|崩|挂|坏|失败|不行|复现|卡|没|不|出|犯) 更(糟|差|严重|坏) 越(改|修)越 照旧 白改 也不行
      也没用
      (还是|仍然|依然|依旧|仍|照样|仍旧)(不|没|报|一样|那样|这样|老样子|错|失败|有问题|崩|卡|挂|存在|会|白屏|超时|同样|原来|那个错|旧的|有)
      还(不行|不对|报错|那样|这样|有问题|没好|没修|是错|在报) 没(用|好|效) 一点(区别|变化|用)(都|也)没
      没(啥|什么)(差|差别|变|两样) 修不好 (跟|和)没改一样 老(问题|毛病) 如故 还这样`
	},
	still: {
		en: `still, again, nope, come on, seriously, ffs, wtf, ugh, argh, (as|like) before, either, nothing,
      same (here|thing)`,
		zh: `还是 仍然 依然 依旧 仍 照样 还在 还有问题 又 一样 服了 无语 到底 醉了 崩溃了 搞什么 行不行 没变 还(会|在|能)`
	},
	missing: {
		en: `didnt, did not, doesnt, does not, hasnt, isnt, wont, never, none`,
		zh: `没 没有 未 唉`
	},
	manyAttempts: {
		en: `(third|fourth|fifth|sixth|umpteenth|nth) (time|attempt|try|fix|round),
      (two|three|four|five|several|multiple|both|many|#) (failed|) (attempts|fixes|tries),
      (tried|fixed|asked|told you|changed|patched) (it|this|that|) (twice|three times|four times|several times|# times),
      twice (now|already), (three|four|five|#) times (now|already), (going|go|running) (around|round|) in circles,
      how many (more|) times, stop guessing, (nothing|none of it) (has|) (worked|helped),
      (two|three|#) (fixes|times) (now|already), keep (saying|claiming) … fixed, thats % (fixes|attempts|tries|rounds)`,
		zh: `第(三|四|五|六|n)(次|遍|回|轮)了 (都|已经|这是|这都)第(三|四|五|六|#)(次|遍|回|轮)
      (改|修|试|说|调|弄|折腾|搞)(了|过)(两|三|四|五|好几|几|#|多少|n|很多|无数)(次|遍|回|轮|版) 别(再|)(瞎|乱|)猜
      (改|修)来(改|修)去 反复(改|修) 来回改 原地打转 每次都说(修|改)好 (改|修|调|试)(两|三|四)(回|轮|次)了
      (两|三|四|五|好几)(次|遍|回|轮)(都没|都不|了还) 都(两|三|四|五|好几)(次|遍|回|轮)了`
	},
	wrong: {
		en: `(thats|that is|this is|its|it is|youre|you are|you got it|that was|all) (just|completely|totally|simply|) (wrong|incorrect|not right|not correct|not true|not it|mistaken|backwards|off),
      wrong answer, not what i (asked|meant|wanted|said|want|expected|need),
      you (misunderstood|misread|missed|broke|forgot|ignored|messed|made that up|didnt),
      (that|it|this) (doesnt|does not|isnt|is not) (work|look right), (doesnt|does not|not) (look|seem) right,
      (that|this|your change|your fix) broke, are you sure, (that|this) cant be right, not quite, redo (it|that|this),
      start over, (isnt|is not) (true|right|correct)`,
		zh: `不对 错了 不行 (搞|弄|写|改|算|理解|说|做|答)(错|反) 不是(我要|我想要|这个意思|这样|我说)
      你(没|没有)(理解|听懂|明白|改|看) 答非所问 (改|搞|弄)(坏|崩|挂|砸) 你(漏|忘)了 重做 重来 胡说 瞎(说|编|写)
      你确定 不太对 不正确 牛头不对马嘴 没对`
	}
};
var wishes$1 = {
	utmost: {
		en: `ultrathink, ultra think, megathink, think harder,
      think (really|very|extremely|super|real) (hard|deeply|carefully), think (long and hard|your hardest),
      as (hard|deeply|deep|carefully|thoroughly|thorough|long|rigorously|much) as (you can|you possibly can|possible|you need|it takes|needed|necessary),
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
      (all|full|max|maximum|deepest|hardest|utmost|best) … (brainpower|thinking|reasoning|thought|horsepower|firepower),
      (dont|do not|without) (cut|cutting) (any|) corners, bring your a game,
      (crank|turn|dial) … (thinking|reasoning|effort) … up, as long and as (hard|deeply) as`,
		zh: `彻底(排查|查|分析|检查|解决|搞清|弄清|想|梳理|调查|审查|根治|研究|地) 彻查 全力 竭尽(全力|所能)
      尽(你|)(最大|所能) 不遗余力 不惜(一切|代价|时间)
      (最大|最高|最强|最深)(的|)(努力|力气|强度|算力|推理|思考|能力|力度|程度)
      (思考|推理|算力|强度|脑力|智商|火力)(强度|)(都|给我|)(拉满|开满|开到最|拉到最|调到最|全开) 拉满(思考|推理|算力)
      往死里(想|查) (使劲|拼命|用力|狠狠)(地|)(想|思考) 绞尽脑汁 看家本(领|事) 浑身解数
      (全部|所有)(的|)(本事|实力|脑力|算力|本领) 真本事 能(想|有|挖)多(深|仔细|细|久) (想|花)多久都(行|可以|没关系)
      深度思考 超级思考 掘地三尺 查个(底朝天|水落石出) 一查到底 极其(仔细|认真) 穷尽 十二分(的|)(精神|力气|认真)
      (最强|最高|最深|最大|全部|所有|十成|最好)…(推理|思考|脑力|算力|实力|本事|功力|智力)
      (拿出|发挥|用上|使出|动用|用尽)…(最|全部|所有)…(水平|能力|状态|力气|精力) 火力全开 全力以赴
      (思考|推理|脑子|脑力)…(拉满|开满|到最大|到最高|到极致|到极限) 往(死|深)里(想|查|挖) 越(深|仔细|透彻)越好`
	},
	careful: {
		en: `carefully, be (very|extra|really|) (careful|thorough|rigorous|meticulous), thoroughly, rigorously,
      meticulously, step by step,
      think (hard|deeply|deep|it through|this through|it over|through|twice|properly|about it|first|before),
      take your time, in depth, deep dive, (dig|go) deep, deeply, dont rush, with care,
      deep (analysis|thought|thinking), (real|serious|some|careful|proper) thought, reason (through|about),
      pay (close|) attention, (close|hard|careful) look, slowly and`,
		zh: `仔细 认真 深入 深思 慎重 谨慎 细致 严谨 好好(想|看|查|分析|考虑|思考|检查|琢磨|研究)
      (一步一步|一步步|逐步)(地|来|)(想|思考|分析|推|算|来|讲|检查) 一步一步 想(清楚|明白|透|周全|好了再) 多想(想|一|)
      慢慢(想|来) 别(着|)急着 三思 用心 深度分析 详细分析 动动脑 费点心 深挖`
	},
	easy: {
		en: `(dont|do not|no need to|lets not|without) (overthink|over think|sweat|overanalyze|overanalyse|overcomplicate),
      no overthinking, quick and dirty, (low|minimal|minimum|least) (effort|thinking), off the top of your head,
      gut (feel|feeling|answer|check), (dont|do not|no need to) (think|spend) (too|) (much|long), no thinking,
      (dont|do not) think (about it|hard|deeply)`,
		zh: `(别|不用|不要|不必|无需|甭)(想|考虑|思考|琢磨|纠结)(太多|那么多|太久|太复杂|太深|)
      (别|不用|不要|不必)(多想|细想|过度思考|动脑|费脑) 随便(弄|写|搞|改|做|来) 随手 凭(直觉|感觉) 差不多就(行|好|得)
      糊一个 少想`
	},
	brief: {
		en: `briefly, be (brief|concise|terse), in (brief|short|a nutshell|a word|a line|a sentence|a few words),
      in (one|two|three|a single|#) (sentence|line|word|paragraph), (one|two) (sentence|line|word) (answer|only|max),
      (short|quick|brief|concise) (answer|version|reply), tldr, tl dr, concisely, just the answer, yes or no,
      (under|within) # words, keep (it|the answer) (short|brief|concise), keep it to % (sentence|line|word), tl`,
		zh: `(一|两|三|几|一两)句话 简单(说|讲|回答|解释|介绍|地说|点说|来说) 简(要|短|述|洁点|洁回答|答) 简而言之 长话短说
      言简意赅 (别|不要|少)(废话|啰嗦|长篇大论|展开) 不用展开 只(要|说|给)(结论|答案) 直接(说|给)(结论|答案)
      #字(以|之|)内`
	}
};
var lexicon = {
	...glue,
	...talk,
	...wishes$1,
	...replies,
	...acts,
	...symptoms,
	...difficulty
};
var bud = () => ({
	waiting: [],
	next: void 0,
	amount: void 0,
	gap: void 0,
	concepts: void 0,
	orders: void 0
});
function grow(branch, token) {
	if (token === "%") return branch.amount ??= bud();
	if (token === "…") return branch.gap ??= bud();
	branch.next ??= new Map();
	let child = branch.next.get(token);
	if (!child) branch.next.set(token, child = bud());
	return child;
}
var tokensOf = (text) => (text.match(/[a-z\d\u00c0-\u1fff\uac00-\ud7af]+|[^\s']/gu) ?? []).map((word) => isHan(word) ? word : stem(word));
function place(branch, { tokens, slots, concept, list }) {
	if (tokens.length > 0) grow(branch, tokens[0]).waiting.push({
		tokens: tokens.slice(1),
		slots,
		concept,
		list
	});
	else if (slots.length > 0) {
		const later = slots.slice(1);
		for (const variant of slots[0].split("|")) place(branch, {
			tokens: tokensOf(variant),
			slots: later,
			concept,
			list
		});
	} else if (!branch[list]?.includes(concept)) (branch[list] ??= []).push(concept);
}
function open(branch) {
	if (!branch.waiting) return;
	for (const rest of branch.waiting) place(branch, rest);
	branch.waiting = void 0;
}
var phraseTree = once(() => {
	const root = bud();
	for (const concept of Object.keys(lexicon)) {
		const add = (phrases, list) => {
			for (const phrase of phrases) place(root, {
				tokens: [],
				slots: phrase.split(/[()]/),
				concept,
				list
			});
		};
		const { en, verbs, zh } = lexicon[concept];
		add(en?.split(",") ?? [], "concepts");
		add(zh?.split(/\s+/) ?? [], "concepts");
		add(verbs?.split(",") ?? [], "orders");
	}
	return root;
});
var openers = new Set([
	"filler",
	"assent",
	"proceed",
	"negator",
	"decline",
	"chat",
	"careful",
	"brief"
]);
var amountWords = "two three four five six seven eight nine ten twelve twenty thirty forty fifty hundred thousand few several couple dozen";
var amounts = new Set([
	placeholder.number,
	..."一二两三四五六七八九十百千万几半",
	...amountWords.split(" ").map(stem)
]);
var singular = new Set("一二半");
var longestAmount = 4;
var longestGap = 6;
var Search = class {
	tokens;
	clause = 0;
	isOrder = false;
	whole;
	gapped;
	constructor(tokens) {
		this.tokens = tokens;
	}
	start(from, isOrder) {
		this.clause = this.tokens[from].clause;
		this.isOrder = isOrder;
		this.whole = this.gapped = void 0;
		this.follow(phraseTree(), from, false);
	}
	follow(branch, at, hasGap) {
		open(branch);
		const token = this.tokens[at];
		if ((branch.concepts || this.isOrder && branch.orders) && !token?.hyphenated) {
			if (hasGap) this.gapped ??= {
				to: at,
				branch
			};
			else if (at > (this.whole?.to ?? 0)) this.whole = {
				to: at,
				branch
			};
		}
		if (token?.clause !== this.clause) return;
		const child = branch.next?.get(token.text);
		if (child) this.follow(child, at + 1, hasGap);
		if (branch.amount) {
			for (let end = at; end < at + longestAmount && this.isAmount(end); end++) if (end > at || !singular.has(token.text)) this.follow(branch.amount, end + 1, hasGap);
		}
		if (branch.gap) for (let end = at; end <= at + longestGap && this.tokens[end]?.clause === this.clause; end++) this.follow(branch.gap, end, true);
	}
	isAmount(at) {
		const token = this.tokens[at];
		return token?.clause === this.clause && amounts.has(token.text);
	}
};
var beginsClause = (token, before) => before?.clause !== token.clause || isHan(before.text) || before.text === standIn.block;
function findPhrases(tokens, commandLength) {
	const hits = [];
	const search = new Search(tokens);
	let reach = 0;
	let orderAt = 0;
	for (let from = 0; from < tokens.length; from++) {
		const token = tokens[from];
		if (token.hyphenated) continue;
		const opens = from === orderAt || from === commandLength || beginsClause(token, tokens[from - 1]);
		const isOrder = from < commandLength || opens && !token.inflected;
		search.start(from, isOrder);
		const { whole, gapped } = search;
		const add = (concept, to) => {
			hits.push({
				concept,
				from,
				to,
				clause: token.clause,
				start: token.start,
				end: tokens[to - 1].end
			});
			if (openers.has(concept)) orderAt = to;
		};
		for (const found of [whole && whole.to > reach ? whole : void 0, gapped]) {
			if (!found) continue;
			if (isOrder) found.branch.orders?.forEach((concept) => add(concept, found.to));
			found.branch.concepts?.forEach((concept) => add(concept, found.to));
		}
		if (!whole || whole.to <= reach) continue;
		reach = whole.to;
		if (whole.branch.concepts?.includes("neutral")) from = reach - 1;
	}
	return hits;
}
var wordsPerCharacter = .6;
var slashCommand = /^(\s*)\/[a-z][\w:-]{0,60}(?![\w/.])/;
var prepare = (text, maxChars) => clip(clip(text.trim(), 2 * maxChars + 16).replace(/\r\n?/g, "\n"), maxChars);
function findCommand(own) {
	const match = slashCommand.exec(own);
	return match ? {
		start: match[1].length,
		end: match[0].length
	} : void 0;
}
function readWords(own, options) {
	const tokens = endsOf(tokenize(own), Math.max(1e3, options.judgeMaxChars / 4));
	const command = findCommand(own);
	const commandTokens = command ? tokens.filter((token) => token.end <= command.end) : [];
	for (const token of commandTokens) token.hyphenated = false;
	const phrases = findPhrases(tokens, commandTokens.length);
	const keywords = findKeywords(own, tokens, options);
	return {
		own,
		tokens,
		hits: meant(keywords.length > 0 ? [...phrases, ...keywords].toSorted((a, b) => a.start - b.start) : phrases, tokens),
		command
	};
}
function read(message, options) {
	const text = prepare(message, options.judgeMaxChars);
	const folded = fold(text);
	const parts = separate(folded);
	const whole = readWords(skipOpeners(parts.own, options.politenessPrefixes), options);
	const instruction = findInstruction(whole.own, whole.hits);
	const words = instruction ? readWords(whole.own.slice(instruction.start, instruction.end).padStart(instruction.end), options) : whole;
	return {
		text,
		folded,
		pasted: parts.pasted,
		...words,
		byConcept: Map.groupBy(words.hits, (hit) => hit.concept),
		size: words.tokens.reduce((sum, token) => sum + (isHan(token.text) ? wordsPerCharacter : 1), 0),
		isEmpty: !parts.own.trim()
	};
}
var hitsOf = ({ byConcept }, ...concepts) => concepts.flatMap((concept) => byConcept.get(concept) ?? []);
var has = ({ byConcept }, ...concepts) => concepts.some((concept) => byConcept.has(concept));
function leftOver({ tokens, hits }, kinds) {
	const covered = new Uint8Array(tokens.length);
	for (const hit of hits) if (kinds.has(hit.concept)) covered.fill(1, hit.from, hit.to);
	return tokens.filter((_, index) => !covered[index]);
}
var mostWords = 4;
var longestWord = 40;
function wordsAt({ text }, spans) {
	const words = new Set();
	for (const { start, end } of spans) {
		if (words.size === mostWords) break;
		const word = text.slice(start, end);
		if (word.length <= longestWord && ![...words].some((earlier) => earlier.includes(word))) words.add(word);
	}
	return [...words];
}
var mostTokens = 240;
var conceptScale = .8;
var shapeScale = .7;
var hardSigns = [
	"design",
	"migrate",
	"replace",
	"audit",
	"theory",
	"algorithm",
	"system",
	"scratch",
	"wide",
	"scale",
	"stakes",
	"concurrency",
	"performance",
	"security",
	"elusive",
	"contrast",
	"stumped",
	"decay"
];
var pleasantries$1 = kinds("chat", "assent", "filler");
var beside = kinds(...pleasantries$1, "brief", "foreign", "neutral", "hardKeyword", "broadKeyword");
var nameable = kinds(...lightActs, ...heavyActs, "detail", "feature", "fault", "surprise", ...hardSigns);
function openerLength({ hits, tokens }) {
	let length = 0;
	for (const hit of hits) {
		if (hit.from > length) break;
		const isAlone = hit.concept !== "assent" || tokens[hit.to]?.clause !== hit.clause || !isHan(tokens[hit.from].text);
		if (hit.from === length && pleasantries$1.has(hit.concept) && isAlone) length = hit.to;
	}
	return length;
}
function negatedClauses(request) {
	const negated = new Set(request.isLight ? hitsOf(request, "negator", "easy").map(({ clause }) => clause) : []);
	for (const { clause } of hitsOf(request, ...lightActs)) negated.delete(clause);
	return negated;
}
var functionWords = new Set("this that when with from then them they have there what your into also just".split(" ").map(stem));
var isTelling = (word) => isLatin(word) && word.length > 3 && !functionWords.has(word);
function wordsOf(tokens) {
	const words = new Map();
	const add = (name, span) => words.has(name) || words.set(name, span);
	tokens.forEach((token, index) => {
		const { text, start, clause } = token;
		const next = tokens[index + 1];
		add(text, isTelling(text) ? token : void 0);
		if (index === 0) add(`^${text}`);
		if (next?.clause !== clause) add(`${text}.`);
		else if (isHan(text)) add(text + next.text, isHan(next.text) ? {
			start,
			end: next.end
		} : void 0);
		else add(`${text}_${next.text}`, isLatin(text) && isTelling(next.text) ? {
			start,
			end: next.end
		} : void 0);
	});
	return words;
}
var reached = (name, value, steps) => steps.filter((step) => value >= step).map((step) => name + step);
function shapesOf(request, tokens) {
	const { hits, size, isHeavy, isLight, isQuestion } = request;
	if (hits.length === 0) return [];
	const isAct = ({ concept }) => lightActs.has(concept) || heavyActs.has(concept) || concept === "fault";
	const [first, last] = [hits.find(isAct)?.concept, hits.findLast(isAct)?.concept];
	const kind = (isHeavy ? "heavy" : isLight ? "light" : "plain") + (isQuestion ? "?" : "");
	const script = 2 * tokens.filter(({ text }) => isHan(text)).length > tokens.length ? "han" : "latin";
	return [
		kind,
		kind + Math.round(1.5 * Math.log2(size + 1)),
		`${first}<`,
		`>${last}`,
		`${kind}>${last}`,
		`signs${Math.min(4, hardSigns.filter((concept) => has(request, concept)).length)}`,
		...reached(`${script}-size`, size, [
			3,
			6,
			10,
			15,
			22,
			32,
			50,
			90
		]),
		...reached(`${script}-clauses`, new Set(tokens.map(({ clause }) => clause)).size, [
			2,
			3,
			4,
			6,
			9
		]),
		...reached("demands", hitsOf(request, "requirement").length, [2, 3])
	];
}
function featuresOf(request) {
	const ruledOut = negatedClauses(request);
	const tokens = endsOf(request.tokens.slice(openerLength(request)).filter(({ clause }) => !ruledOut.has(clause)), mostTokens);
	const words = wordsOf(tokens);
	const wordScale = 4 / Math.sqrt(words.size + 16);
	const features = new Map();
	for (const [name, span] of words) features.set(name, {
		scale: wordScale,
		span
	});
	for (const [concept, hits] of request.byConcept) {
		const span = nameable.has(concept) ? hits[0] : void 0;
		if (!beside.has(concept)) features.set(`:${concept}`, {
			scale: conceptScale,
			span
		});
	}
	for (const shape of shapesOf(request, tokens)) features.set(`=${shape}`, {
		scale: shapeScale,
		span: void 0
	});
	return features;
}
var defaultOptions = {
	scoreHigh: 3,
	scoreMax: 6,
	lengthTiers: [
		160,
		500,
		1200
	],
	judgeMaxChars: 4e3,
	hardKeywords: [],
	broadKeywords: [],
	maxKeywords: [],
	offKeywords: [],
	continuationKeywords: [],
	politenessPrefixes: [],
	longThreshold: null,
	shortThreshold: null,
	defaultEffort: null
};
var tenths = (points) => Math.round(points * 10) / 10 + 0;
function tierOf(score, { scoreHigh, scoreMax }) {
	if (score >= scoreMax) return "max";
	return score >= scoreHigh ? "high" : "low";
}
var exact = (points) => Number(points.toFixed(6)) + 0;
var sumOf = (reasons) => reasons.reduce((sum, { weight }) => sum + weight, 0);
function verdictOf(reasons, triggeredBy, options) {
	const score = exact(sumOf(reasons));
	return {
		tier: tierOf(score, options),
		score,
		reasons,
		triggeredBy
	};
}
function scoreFor(tier, from, { scoreHigh, scoreMax }) {
	if (tier === "max") return scoreMax;
	if (tier === "low") return Math.min(from, scoreHigh - 1);
	return from < scoreHigh ? scoreHigh : Math.max(scoreHigh, scoreMax - 1);
}
function applyRuling(verdict, { id, tier, words, trigger }, options) {
	const weight = tier === verdict.tier ? 0 : exact(scoreFor(tier, verdict.score, options) - verdict.score);
	return verdictOf([...verdict.reasons, {
		id,
		weight,
		words
	}], trigger, options);
}
var ruled = (ruling, options) => applyRuling(verdictOf([], ruling.trigger, options), ruling, options);
var eitherOr = /(?<![还但就总老可于都也])是[^,。\n]{1,24}还是/;
function isTouchUp(reading) {
	if (!has(reading, "detail") || has(reading, "feature", "fault") || reading.size > 16) return false;
	return hitsOf(reading, ...heavyActs).every(({ concept }) => concept === "build" || concept === "fix");
}
var touchesHardSubject = (reading) => has(reading, "concurrency", "security", "performance", "stakes", "scratch");
var isForeign = (reading) => hitsOf(reading, "foreign").length + reading.tokens.filter(({ text }) => isOtherScript(text)).length >= 2;
var onlySoundsSmall = (reading) => (touchesHardSubject(reading) || has(reading, "replace") && has(reading, "wide", "scale")) && !has(reading, "detail", "routine", "lookUp", "fact", "howTo", "transform", "note");
function requestOf(reading) {
	const touchUp = isTouchUp(reading);
	const isHeavy = has(reading, "fault", "elusive", "decay") || has(reading, ...heavyActs) && !touchUp;
	const isLight = !isHeavy && !onlySoundsSmall(reading) && (has(reading, ...lightActs) || touchUp && has(reading, "build", "fix"));
	const asks = reading.own.includes("?") || has(reading, "fact", "why", "howTo", "yesNo") || eitherOr.test(reading.own);
	return {
		...reading,
		isHeavy,
		isLight,
		isDeep: touchesHardSubject(reading),
		isForeign: isForeign(reading),
		isQuestion: asks && !/\b(?:can|could|would|will) (?:you|u|we)\b/.test(reading.own)
	};
}
var pastedError = /error|exception|traceback|panic|fatal|fail|denied|refused|cannot|undefined|segmentation|timed? ?out|not found|killed|错误|失败|异常/;
var hardFailure = /deadlock|data race|sanitizer|use-after-free|out ?of ?memory|oomkilled|corrupt|double free/;
var listItem = /^[ \t]{0,8}(?:[-*•]|\(?\d{1,2}[.)、]) ?\S/gm;
var atLeast = (count, found) => found.length >= count && found;
var matches = (text, pattern) => text.match(pattern)?.length ?? 0;
var any = (...concepts) => (request) => atLeast(1, hitsOf(request, ...concepts));
var when = (holds, find = () => []) => (request) => holds(request) && find(request);
var light = (...concepts) => when(({ isHeavy }) => !isHeavy, any(...concepts));
var heavy = (...concepts) => when(({ isHeavy }) => isHeavy, any(...concepts));
var subject = (...concepts) => when(({ isLight, size }) => !isLight || size > 16, any(...concepts));
var pasted = (holds) => when((request) => !request.isLight && holds(request.pasted));
var reportsFault = (request) => has(request, "fault", "fix", "why", "decay", "performance", "stumped") || !has(request, "build", "edit", "routine");
var makesSomething = (request) => request.isHeavy && has(request, "build", "design", "migrate");
var isBig = (request) => has(request, "wide", "scale", "stakes") && !has(request, "detail");
var changesMuch = (request) => has(request, "design", "migrate", "replace", "refactor", "audit");
var hasManyClauses = ({ tokens }) => new Set(tokens.map(({ clause }) => clause)).size >= 6;
var isTerse = (request) => request.size <= 8 && (request.isLight || !request.isHeavy && !request.pasted && has(request, "resolved", "yesNo") && !request.isDeep);
var isQuickQuestion = (request) => request.isQuestion && request.size <= 16 && !request.isHeavy && !request.pasted && !request.isForeign && (request.isLight || !request.isDeep) && request.hits.length > 0;
var ordinaryActs = [
	{
		id: "diagnose",
		weight: .7,
		find: heavy("fix", "why")
	},
	{
		id: "fault",
		weight: .5,
		find: any("fault")
	},
	{
		id: "refactor",
		weight: 1.1,
		find: any("refactor")
	},
	{
		id: "build",
		weight: .5,
		find: heavy("build", "construct", "tests", "document")
	},
	{
		id: "examine",
		weight: .5,
		find: heavy("review", "explain", "weigh")
	},
	{
		id: "surprise",
		weight: 1,
		find: any("surprise")
	},
	{
		id: "feature",
		weight: .5,
		find: subject("feature")
	}
];
var others = [
	{
		id: "routine",
		weight: -.6,
		find: light("routine")
	},
	{
		id: "look-up",
		weight: -.2,
		find: light("lookUp")
	},
	{
		id: "fact",
		weight: -.6,
		find: light("fact", "howTo")
	},
	{
		id: "quick-question",
		weight: -.6,
		find: when(isQuickQuestion)
	},
	{
		id: "small-edit",
		weight: -.7,
		find: when(({ isLight }) => isLight, any("edit"))
	},
	{
		id: "detail",
		weight: -.7,
		find: when(({ size }) => size <= 32, light("detail"))
	},
	{
		id: "text-work",
		weight: -.8,
		find: light("transform")
	},
	{
		id: "note",
		weight: -.9,
		find: light("note")
	},
	{
		id: "command",
		weight: -1.6,
		find: ({ command, isHeavy }) => !isHeavy && !!command && [command]
	},
	{
		id: "terse",
		weight: -1.4,
		find: when(isTerse)
	},
	{
		id: "design",
		weight: .9,
		find: any("design")
	},
	{
		id: "migration",
		weight: 1,
		find: (request) => any("migrate")(request) || when(isBig, any("replace"))(request)
	},
	{
		id: "audit",
		weight: 1.6,
		find: any("audit")
	},
	{
		id: "theory",
		weight: 1.3,
		find: any("theory")
	},
	{
		id: "elusive",
		weight: 2.3,
		find: when(reportsFault, any("elusive"))
	},
	{
		id: "contrast",
		weight: 1,
		find: subject("contrast")
	},
	{
		id: "stumped",
		weight: 2,
		find: subject("stumped")
	},
	{
		id: "decay",
		weight: 2.1,
		find: any("decay")
	},
	{
		id: "concurrency",
		weight: 1.7,
		find: subject("concurrency")
	},
	{
		id: "performance",
		weight: .4,
		find: subject("performance")
	},
	{
		id: "security",
		weight: 1,
		find: subject("security")
	},
	{
		id: "algorithm",
		weight: 1,
		find: subject("algorithm")
	},
	{
		id: "whole-system",
		weight: 1.5,
		find: when(makesSomething, any("system"))
	},
	{
		id: "from-scratch",
		weight: 1.4,
		find: subject("scratch")
	},
	{
		id: "wide-scope",
		weight: 1.5,
		find: subject("wide")
	},
	{
		id: "wide-change",
		weight: 1.4,
		find: when(changesMuch, subject("wide"))
	},
	{
		id: "large-scale",
		weight: 1.5,
		find: subject("scale")
	},
	{
		id: "stakes",
		weight: 2.2,
		find: subject("stakes")
	},
	{
		id: "requirements",
		weight: .4,
		find: (request) => atLeast(3, hitsOf(request, "requirement"))
	},
	{
		id: "many-parts",
		weight: .4,
		find: when(hasManyClauses)
	},
	{
		id: "list",
		weight: .2,
		find: when(({ own }) => matches(own, listItem) >= 3 || matches(own, /、/g) >= 3)
	},
	{
		id: "questions",
		weight: .2,
		find: when(({ own }) => matches(own, /[^?]\?/g) >= 2)
	},
	{
		id: "files",
		weight: .2,
		find: ({ tokens, isLight }) => !isLight && atLeast(3, tokens.filter(({ text }) => text === placeholder.file))
	},
	{
		id: "pasted-error",
		weight: .2,
		find: pasted((text) => pastedError.test(text))
	},
	{
		id: "hard-failure",
		weight: 1.1,
		find: pasted((text) => hardFailure.test(text))
	},
	{
		id: "pasted-code",
		weight: .2,
		find: pasted((text) => !!text && !pastedError.test(text))
	},
	{
		id: "hard-keyword",
		weight: 2,
		find: any("hardKeyword")
	},
	{
		id: "broad-keyword",
		weight: 3,
		find: any("broadKeyword")
	}
];
[...ordinaryActs, ...others];
function fired(rows, request) {
	return rows.flatMap(({ id, weight, find }) => {
		const spans = find(request);
		return spans ? {
			id,
			weight,
			spans
		} : [];
	});
}
var firedSignals = (request) => [...fired(ordinaryActs, request).slice(0, 1), ...fired(others, request)];
var model_default = {
	high: JSON.parse("{\"3\":\"#_cost #_with #_去 #_张 :lookUp :wrong =light? =plain?5 =theory< @_is @_ ^find ^next ^put ^skip ^全 ^开 ^断 ^昨 ^服 ^消 ^白 ^评 ^说 ^转 ^这 a1 a_good a_one a_year abandoned about. adc an_argument and. and_tell anything_on appear approved archived asan ask. attach backend. badg becom big. break_something by_the call. cant_be category category. check_it claim clos_it compos_for cor cor_data created. dash dat_when defined. distinct distinct_@ docker_compos draw e. echo everyon exception exception. expected find_out fraction framework framework. from_user guru guru_meditation hat hav_it honest i_did i_open if_we implementation in_$ in_every in_four invalid is_unreadabl key. kid kid. left_join level lik_the liv log_和 lot lot. lua mak_of mak_sens master me_a me_through meditation meditation_ memory merg_the minut missing. my_local nan next_one night not_every on_call on_saturday onlin op or_is order_by oss pack period period. possibl possibl. pr project. qps read_through rebas rebas_on redis. report resiz. run_with runner. saturday saturday. see_which select send_the sens. set_up should_do simpl so_you spreadsheet stack string styl swiftdata tested. the_db the_import the_issu the_job the_referenc thes. tim_is to_an to_finish to_ trac undefined valu_@ vs walk walk_me we_should wer_missing whats_actually whenever where_@ with_how without_a without_chang writ_up writer 一会 一支 一节 一键 一闪 七八 万元 三分 三四 三天 三成 三章 上了 上传 上收 上课 下哪 下它 不报 不掉 不收 不放 不算 不让 不限 严 严格 个g 个人 个十 个对 个开 个检 个的 个请 么秘 也跟 也配 乡 乡镇 了了 了头 了就 事. 五六 五秒 产生 人怎 人物 人留 人知 人自 人那 从git 从这 们有 件都 会儿 会漏 会跳 位各 住了 余额 保底 候也 候会 候别 候怎 候电 停了 健身 偶数 像头 像流 儿就 元. 入库 全不 八九 六七 六千 关都 其 具的 册 再也 再回 再点 几次 出去 分 分享 分成 切的 列的 利息 到处 制. 前还 功率 务那 医 医生 升级 历. 原因 去哪 去重 县 县市 又有 双十 发版 发现 变 口返 另外 后单 向. 否 咗 哪来 商店 啥不 啥的 四千 图形 在一 在另 在就 在是 场 场. 址. 块儿 块是 多两 多条 天在 天里 头上 头自 奇数 她们 姐 学校 学生 它们 它到 它能 它自 安排 密. 寸. 寸的 对照 对角 对象 就再 就要 市 市要 带一 序列 应用 店. 开再 开启 式化 张有 张票 当前 很多 必 志里 总 想. 想干 想知 意看 懂 成几 成出 成加 成立 我做 我回 我弄 我按 才会 扫. 扫一 找了 把一 报一 拉到 按人 挡了 换. 掉一 掉到 接报 提前 摄像 撞 撞到 收. 收了 放几 放进 政 故 敌 敌人 数差 数法 整. 整体 断点 新点 新组 时器 时间 暗 最好 月份 有十 有编 有那 有问 来再 来回 查不 标用 模拟 次发 次都 歇 水账 没收 法了 法和 消费 漏掉 点到 点续 片按 率掉 理下 用两 用手 电压 留好 留存 的参 的发 的只 的点 的空 的线 的账 的钱 盖. 目. 省 看能 着也 着改 着走 码就 码的 碰 示当 离开 科学 秘 秘密 窄 算法 红点 级. 线索 练. 组织 织 结合 给@ 给它 续传 维手 编码 缩放 缺了 网关 网站 老项 背后 能一 能买 能发 能找 能断 能比 能算 能自 能让 自然 节课 落. 薪 薪资 蛋 被 要支 要误 要请 证. 评论 说你 说想 读一 课点 课的 调 象 账. 费者 连上 退. 遮 那部 邻 都给 都跟 钟就 钮被 钱还 键复 镇 镇市 镜头 长条 门的 问人 间不 间歇 阵. 阶 降到 障 面没 页数 页码 题也 首字 验一\",\"4\":\"#_@ #_as #_lin #_then $_$ =heavy>why =heavy?>theory ^a ^clear ^compar ^did ^do ^fix ^flow ^rebas ^假 ^列 ^博 ^双 ^启 ^插 ^整 ^斜 ^没 ^让 ^进 ^选 ^验 a_fail about_this added_a also_borrowed an_index and_@ and_why ansibl ansibl_rol as_immutabl as_mutabl at_all backtrack becaus_it borrowed_as but_for but_the can_get can_we chrom_extension client. clon. config. created debt detect died died. display dual error_in eval. exist featur. ff fil_and filter. for_user from_my guid guid. hav hint how_we html i_go i_run if_any immutabl immutabl. import inherited is_a is_also is_now is_really it_only keep_work key_is ladder land. lead list_and loop_# measur migration_guid missed mixed mock mock. most mov. mutabl mutabl_becaus mysql mysql. new_one newest newest_first object. offlin offlin. on_big or or_better out_as out_which placeholder platform prometheu pyproject read_it ref referenc rol rotat rtl rtl. rul run_the same. scor see_anything send_it sens server_and show_up shown slid stop_and telegram telescop tested that_mean the_build the_form them_into they_should to_end to_let to_writ u unreadabl unreadabl. up. up_on up_with used. we_go week. what_it what_that what_to whatever_els which_would window with_result with_the work_offlin worker wors you_check you_do you_hav 一单 一年 万行 三. 三是 上的 下出 下又 下图 下线 不兼 不动 不完 不想 个# 个tab 个日 个配 个金 为什 主机 习惯 了还 二年 五道 交易 人脸 今早 件也 但第 供 便看 做法 偶 先用 全出 全挤 八个 关窗 兼 兼容 再上 冲 准 准确 几位 出五 出口 列. 列是 刚接 刚收 到托 到是 动报 十. 十来 十点 千多 半天 半的 单要 博 印. 去一 参数 又好 友 双向 发一 发了 叠 口改 只加 台上 告. 和地 哪就 围. 在只 在响 均 型号 基准 墙那 多人 天一 天还 太多 太懂 太空 头了 字出 存不 定了 定还 实施 家公 密码 少钱 尖 尖峰 展开 岔 峰 工 市. 师 帧的 年级 并且 序 开两 式 得打 志. 性. 总数 憋 成了 成本 成能 我又 我手 我第 或 戴 房. 手册 手里 托 托盘 找出 把人 挂了 指定 按一 按文 探 接不 搜. 播 方还 施 日期 日的 是上 是两 是全 是前 是对 有不 有大 期的 期间 未 机房 机的 来全 根据 格子 格的 模型 横着 次开 死 水印 没定 法别 泡 消失 消息 清理 漏 火 炸 点的 点那 烧 照. 燃 率一 现的 由 电流 白屏 的会 的函 的哪 的墙 的差 的情 的接 的老 的顺 盘菜 直在 相干 看表 知我 码里 确率 程式 稿子 算有 精 纸 绑 肯 肯定 胶 能否 能搜 能放 能每 药 被踢 要出 要是 视图 触 触发 计数 讨 词 该怎 该用 详情 谁. 责任 走. 踢下 较好 过# 还剩 还能 连不 连着 通. 都被 都读 都重 配对 采访 里连 金. 错误 镜 长按 闪. 问题 间有 间的 间线 难度 面还 页和 顺序 驱 驱动 高 _as\",\"5\":\"#_上 :denial :theory =demands3 =heavy>undefined =heavy?>audit =plain8 @_就 ^ci ^dry ^nas ^nginx ^sometim ^split ^三 ^下 ^头 ^小 ^时 ^朋 ^菜 add_a after_# agent. am_i an_# and_forth and_im and_only and_when are_still author be_a be_nic borrowed burial call_it cargo check_why clear d. datediff datediff. dep. dependency. deprecated deprecated. discord dist dont_need element. env_var error_# exist_user failed_to failed_with figur figur_out final for_exist for_two forth forth. function_ go_through gon gon. hover i_added if. if_im in_this insert. join leav_it linux mak_sure mean_for nas_上 nic nic. not_in not_one obj obj. of_what often older on_one opinion out_and question. r raft raft. recover resiz review_@ runtim. scrap sdk sensor servic servic. sql_帮 stay stuff tell text that_we the_final the_method the_only the_preview the_websocket theres_an through_the tim. to_keep to_pass traceback traceback. trust two_year var wak websocket when_you whether_we why_the wont 一万 一圈 一是 一片 万三 万五 上打 上都 下去 不准 且不 业主 两千 个办 个测 个脚 个通 二是 些 享 人发 人过 他们 他那 们是 任何 优雅 何 信. 停机 健 傅 全局 关. 具. 再来 再补 准. 几轮 分的 初 删. 删除 到外 到电 前端 务给 势 势. 单列 反而 发票 口都 只发 可是 合约 合计 后. 后告 呼 呼出 和没 哪儿 器. 回测 固定 图按 大写 天可 奇 奖 好好 子命 字里 实验 对话 对账 小工 就得 尽量 师傅 开头 引号 张图 弹出 待 得去 得对 总是 惯 想法 想要 意见 懂. 我只 户一 户端 手感 手续 打不 把页 挂. 挑 换个 接到 接单 接打 控制 提现 提的 收 改这 放. 效的 数你 数都 是另 是小 是日 是月 是灰 最新 月底 有任 有要 术 根因 检验 正好 歪 歪了 段落 每晚 比财 没人 没打 没有 法 法都 渠 渠道 滚到 灰. 炸弹 照这 现一 现那 的内 的出 的字 的模 的段 的算 的网 盘# 盯 看怎 着变 码 示 票的 税 税. 稿整 突 突出 章写 第十 线一 续费 维码 置和 而且 聊天 能把 能指 行为 补几 要 要计 角加 认. 讲明 评分 请求 责人 账任 货 资料 起名 起玩 超过 趋 趋势 跌 跟前 跳 载的 过得 过期 还好 还有 这张 这段 连线 迟到 递 都会 里一 里下 里能 针 附件 难 雅 零点 骗 骗了 黑的\",\"6\":\"#_了 #_篇 =build< =heavy>theory =heavy?>refactor @_for @_ ^sav ^show ^that ^theres ^window ^后 ^地 ^拉 ^拖 ^站 a_colleagu about_what access_to agent allow and_it and_wir ask_me auto auto_updat beta between bot budget but_i but_no by_thread chain chang_that chrom cod_# cod_review colleagu colour. comment. control deploy. description did. do_a dry_run environment exit_right exited floor focu_on has_been heres_what i_only if_its ignored insert is_it it_always it_used lan layout lin log_from loop. maintainer minor modal_里 nas net one_are one_of player policy. ppl put_a query. refresh resolv respons result review_of right_away runtim sequenc sinc_the so_we sometim sort. t. tabl_of target. tcp tenant that_number that_wer the_merg the_thread tw two under_# up_for updat. upgrad. video what_about why. wifi window_上 wir with_cod without_the writ_an xml you_chang zh 一件 一周 三方 三遍 上下 上有 下头 不. 不上 不同 不进 个写 个双 个模 个海 个类 个背 中间 也没 亮. 介 以 们不 件加 份合 优惠 会被 低 候. 全帽 共同 写份 前面 务一 勾选 包完 包满 卡片 原出 友说 号填 后想 后给 啥 器不 四条 四章 回. 地上 基 复习 失. 头像 完全 定义 小值 小波 工作 己去 带鱼 引用 张券 强 快. 悬 惠 惠券 想到 成个 我没 打. 扫码 抢 拖到 拼 指标 按钮 掉地 数比 文章 文要 斤 断 时任 是什 是分 是怎 有# 期中 本没 查出 案和 检测 次以 歌 止 正在 毕 没点 波# 流 点就 班 球 生一 甲方 番 番茄 的xml 的在 的小 的统 的金 确 科 简介 能打 能换 茄 茄钟 行榜 表明 要对 要用 警. 计个 让人 讲下 论. 证码 语言 调不 责 跟上 近的 这份 选了 都没 采 里那 金币 钟的 钮 键 面# 面一 鱼 鱼屏 _has\",\"7\":\"#_month #_so #_以 #_开 =heavy>design =heavy>fact =heavy>refactor =plain9 ^ppmlhdf ^二 ^子 ^带 ^扩 ^聊 ^自 ^苹 ^超 ^长 a_filter a_look add_an and_check and_her and_how and_if and_our and_theres ask at_our bisect bot. changed_in channel. ci conflict. conflict_with continu data. databas dep destroy dig do_this docker_imag doing during electron element end_up equal equal_to execution fixed gulp here i_in in_function into_@ jellyfin leav middl_of mod. not. not_found off_the on_@ on_top one_off over_# ppmlhdf progress_output python remember render. request_but requir requir_a sec sit stat_is stop_when the_middl the_one the_plan the_provider the_sort timer unit up_to van we_can what_break what_was which_is with_an with_main worked 一打 上# 下# 下全 下拉 不出 不好 不管 两件 个二 个商 个工 个微 个练 个问 个页 主角 么调 了中 了四 二段 付宝 优先 但别 你是 值不 先. 入框 再 再给 分. 分钟 刊 别人 到最 到期 刷 券. 勤 友圈 反应 发. 发出 可能 右边 号还 合同 和冲 哪的 图和 图把 复购 天没 太一 太难 子弹 字一 字节 存的 完一 实现 寻 少一 干的 年要 开要 弹打 心. 恢 恢复 想能 我写 我记 打一 批 换@ 换行 据是 排行 支付 数字 斗 明白 是别 有三 期刊 本书 机自 某一 款. 每本 比上 没反 活动 点但 物 献 甲 白一 的车 看写 知 答 线下 细胞 给主 编译 置文 老是 考勤 背的 胞 能再 能分 节. 行了 要个 要行 认 让它 译 该合 说他 跳和 过了 道 遮住 那块 那栏 邮箱 _列\",\"8\":\"#_at #_commit #_ $_thread =document< =heavy?10 ^any ^brainstorm ^cod ^tak ^实 ^放 ^男 ^百 ^首 a_full a_month access all. all_of all_thre asked at battery be_used been book book. brainstorm brainstorm_how buffer by call cant chapter_and cluster. coupon delta did_not did_the diff differently dropped dropped_# either emit fail_test group_by i_typ i_want id in_# in_and interceptor lay match_the month month. must not_be on_main onboard overlap parser pdf_里 plugin print_a printf pull_main render session t0 t0. tag. tak thread_t0 trip trip. we_already you_can é 一部 三列 上涨 不到 不带 业 个回 为别 也要 了个 二维 二页 人. 人是 人生 人说 人都 会互 传两 位都 侦 俩人 兄 兆 入法 其实 冲刺 几页 分页 切到 初二 别变 别给 务. 动跑 千步 卡 卡. 压扁 发个 变了 启动 和弹 响. 因. 图就 在发 在第 址的 坏 多行 天早 天自 太碎 夹 女 子. 审稿 密 对我 就没 差了 干嘛 开了 得到 态度 性就 成功 扁 扁了 报文 拒了 拖拽 拽 拾 拾一 持一 收到 收拾 改了 放一 文输 日程 最小 月. 有二 有些 有六 构. 某 根手 楚 每个 毛病 没出 清楚 点 点会 然后 物车 电. 男女 病 病. 的先 的名 的多 的改 的邮 看. 看是 碎 碎了 稿人 空了 窗口 算了 花 苹 苹果 藏. 表没 被压 计一 记上 调这 购物 费 走 跨 踩. 车. 这样 都带 量低 钟前 钮点 链 链接 锁. 限. 隐 隐藏 面两 面有 页加 项 风\",\"9\":\"#_可 :missing =>theory =heavy?>fix =light =plain?2 @_@ @_加 ^$ ^app ^error ^look ^playwright ^plc ^yes ^你 ^复 ^心 ^看 ^竖 ^翻 ^血 ^输 a_better a_new a_script a_summary ab always and_show and_use and_what anything. arm64 arriv at_$ be_good but_it channel chapter chess cli_加 cluster container ctrl d default. discuss discuss_phas dont_want e et extension finish. focu for_tabl fre git_log handler help high high. hour included included. is_he it_stay its_on k keep_it mak n. nginx not_allowed notify o2 on_prs paper pick_and plac_where plc policy preview_deploy rat. read_of reload. requir_version right_now roll rollback script_that session. should_say six solution sourc stat step_# strip. structur success summary_tabl sync the_badg the_chart the_find the_flag the_handler the_modal the_total to_it transcript weight. what_a when_its within yes you_should 一晚 一百 上八 上来 下结 下角 不开 个loss 个尖 个拍 个礼 个结 了八 了没 亏 些能 人同 人家 令行 们这 件变 会动 先支 再提 再配 列 到上 到天 剪 加三 加了 包 匙 区三 去自 反馈 史. 合并 同事 在上 型. 增量 天写 少几 就对 就死 尽 屏幕 差多 帽 平板 年以 年化 开o2 弦 影 征向 心跳 息. 成省 拆成 拿手 文献 明有 是主 是用 是这 有什 条件 条处 板上 根本 步数 民宿 活. 流水 港 滑到 点一 电量 留的 的剪 的反 的特 的都 的风 相之 省市 着原 着拍 种 竖着 站不 第几 管的 类 给每 编了 联 能选 脸 血条 要发 记了 评审 识. 译器 读到 财 资 超 超了 路径 蹲 过的 还原 远. 送 选两 重跑 钥匙 阵的 音. 预测 题我 风格 馈 馈. 香港 _ . .\",\"10\":\"#_倍 #_条 #_都 #_里 :live =>transform =heavy>review =heavy?9 =light>routine =light?4 =why< ^cli ^email ^history ^implement ^issu ^支 ^箭 ^老 ^视 ^订 ^过 ^顺 a_search accessibl accurat actually blocked both. broken. can city early emoji empty everything. fail. for_thes function. handl. hav_the hit_the i_submit if_you im_in in_spam interval issu it_would logo modul_and note. other_street past. path plug plug. point. post python. rat rebuild relativ rest_of review_pr right. safely sav. selected sent sheet sheet. ship should_be sleep. som spam spam. still_accurat straight_to submit the_app the_docker the_rest the_sidebar the_timeout theres_anything thirty this_week timelin to_see total understand us version. version_and where_the 下文 不一 不加 不太 且 个平 个爬 买 了半 了啥 任意 但 作者 你觉 再看 写得 况. 减半 出的 分号 分组 前提 动带 占便 去年 台电 右下 吃亏 呢 嘛 四五 在地 备份 好多 字母 定 宜 宜. 对吗 对着 就自 就这 屏. 库中 底不 开机 忘 性别 想改 我拿 截图 打tag 拍摄 拒 按日 接一 提. 放大 数该 整个 文搜 日 明年 是要 有用 松 板想 查. 步我 死了 没发 浮 浮点 滑点 灯 爬虫 版社 状 率 男 疑 白底 的@ 的几 的别 的前 盘是 目的 相 看这 砍 社 竖 米 线. 给这 编 者那 聊 能退 范 虫 虫. 要能 视频 觉得 认识 识 身份 转 辆 运费 还在 选. 通知 那边 都不 钥 钮到 非 高度\",\"11\":\"#_item #_就 =>review =heavy3 =latin-clauses2 ^in ^whil ^个 ^排 ^横 ^邮 ^部 ^领 answer. are_in as_though backport_to becaus_of blameless blameless. car_about click_a configurabl confirmation confirmation. curl currently description. format. he i_am i_car idempotent implement isnt issu_and it_and let me_# neither open_the outlook pdf. position postmortem postmortem. pr_# preset propos released replay rest review_# said somebody spec stream that_in the_button the_doc the_export the_question there_any theyr ticket typ. up_in url want_the what_should 一台 一小 上没 不够 两份 也不 也得 了@ 了垃 了能 便宜 再按 写了 划算 前的 剩多 占的 历史 去 史 同时 向是 向量 啥用 嘛. 器上 回的 图标 圈. 圾 圾箱 垃 垃圾 埋点 域名 复的 多个 夹里 字就 对应 小. 小红 尺 工具 已经 带出 带时 库里 征值 想在 手 打进 拍的 拜 撤 数是 早上 是编 月的 来个 杯 板会 榜 横屏 爬 百多 的人 的自 目 礼 礼拜 程那 窗 签 箱. 置在 老的 者 能. 能跳 行选 许 说不 说我 谱. 踢 这三 进了 选哪 逐步 那些 邮件 都正 钮跑 错 键盘 镜像 降 页面 频 题.\",\"12\":\":unfinished =>refactor =han-clauses4 ^backport ^security ^商 ^安 ^引 ^搜 ^日 ^短 ^第 ^组 all_over alon alon_for another are_all backtrac backtrac. both box browser. caller cloud copy. de every_# everything favicon favicon. function had_to hit in_@ into_a intro is_this its_the min navigat navigat_away notic notic. panel picker popup search set_is shared slow. that_are the_caller the_fail the_plac thes this_is thread top. variabl weekend whil_i with_several with_this worktre worktre. 一分 一卡 两遍 个事 个加 个客 个读 个账 个选 么改 五十 从哪 从点 以. 任务 低于 作 做的 入 全没 再翻 出不 分半 到底 到第 功能 务器 动态 卡一 卡的 号也 后要 启. 嘅 团 图表 在手 域 复制 多g 对不 对的 射 小点 就发 就跑 市区 应. 底下 开. 得 得特 忘记 折 捋 接口 搜不 改一 改下 整 族 是从 朋 朋友 术路 来头 格 档在 母 水 海报 点按 然 照着 用角 盘点 直转 空格 答改 算出 结论 置 署到 老数 能看 补一 表 覆 覆盖 规划 角标 记密 话. 谁在 跳到 躺 过. 道. 里有 问号 面板 页的\",\"13\":\"#_in #_期 ^hom ^red ^try ^哪 ^容 ^技 ^滑 a_pr abi account affected. affected_and after_i and_by and_giv cancel. checksum clos. column could_the dialog form him hook identical identical. item. its_at load_on nearly nearly_identical of_siz old_nam over_the overrid podman replica. round several siz_# split stay_on suit_and the_admin the_best the_script the_tabl the_trial treatment treatment_for typecheck undo. user_with wheel whol_thing width 一条 上个 下一 个会 个看 中心 九 产. 以前 件夹 传. 候按 像一 八点 写死 减 出嚟 出现 到. 券 前一 卖 叫啥 器里 嚟 四分 回答 块给 塔. 备 头那 容器 应该 度 弄. 得住 手把 手指 才# 扫 技术 指令 摄 摆 撑 方都 日历 是空 是第 是谁 是问 有这 标出 校验 模块 死的 没跟 熟 片. 的一 的数 盖 眉 眉页 着弄 背包 能下 腾 要紧 证集 跑不 退款 选中 速. 配个 重复 阿里 集# 音的 页条 页眉 顶 首页\",\"14\":\"#_号 :construct :discuss :formula :scratch =>fix =light9 =light>transform ^all ^id ^mak ^me ^they ^利 ^扫 ^讲 ^设 a_proper and_fix any_of anywher api_and assistant best blam build_me but_only by_how cancellation check. check_on controller explain_the failur fresh has_the hom_assistant hous i_dont i_get it_in itself itself. just_a law load mod much. not_valid phon postgr power properly queu. raw react that_build the_old the_proxy the_queu the_raw token_ tracker unexpected unexpected_token valid valid_json 一半 一号 三千 上报 个多 个定 也能 人就 例. 保留 写的 几天 剩 千字 单. 各自 品经 唔好 在二 在线 块的 塔 家. 宿 就停 局限 差得 建表 慢 我算 排序 有新 来 模式 比一 海 焦点 画成 短信 线重 经常 考虑 虑 装 规 解析 让过 记 讲. 论 询 调好 谱 跑了 载下 进去 连. 都调 量. 问卷 限 集 _\",\"15\":\":tests ^appl ^could ^hook ^our ^simplify ^甲 ^连 ^退 a_worktre although and_a appl backport bit. broken db. dis does_anything everywher. expir failed. filter folder get_a git. hook_it id_lik imag. in_ is_one it_say lat moi own proper reload see_what simplify simplify. something stop straight sunday. t test_are test_that the_emoji the_phon the_test the_thre them thre. to_load to_me trial turned whatever where_we would_you 中的 习. 书 了五 二次 些都 仲 做成 分钱 删 删掉 利用 加搜 变多 另一 只能 各 坨 坨. 头 好几 好看 字. 安 少了 层 循 循环 我讲 打包 拆一 拉 指 接 撤销 操 操作 文字 新人 是就 校 检查 次改 测一 混 特别 用率 的测 的环 看还 眼 着这 离 离谱 第 索. 组件 组长 能的 表加 要一 规格 贵 贵. 辑. 重连 钟 面去 顺手\",\"16\":\"^someon ^撤 after_the am and_add and_warn cli clos_the connect for_ grafana had i_need im is_# its_own just_sit kein last_word lin_and modal nod_# on_their pattern. scheduler short. show_a sit_there slow sunday tarball the_gap the_scheduler them_in to_# too_big twic. wer_affected yes. 一局 个月 个贪 中途 了自 做一 十天 吃蛇 后面 吗. 启 哪些 回来 在后 增 外面 大以 局 库 库. 录的 录音 快了 想按 成的 户中 技能 报了 排在 接着 时的 显着 来是 样本 测. 滚动 片 特 状态 看懂 票 紧 编辑 蛇 蛇. 要给 角 训练 记的 贪 贪吃 购 跟领 这事 进度 途 避 长串 长要\",\"17\":\"#_那 :manyAttempts :refactor :surprise =heavy2 =heavy?>howTo =light6 ^关 caf concurrency do_it doesnt_find drag for_it gitlab goroutin handl_the how_much how_the i_just is_not o post. posted printed same_as say_that scan script streak. tabl the_right too. tre_view until 一致 串 串. 乙 乙方 了三 们的 偏. 儿. 写满 准备 到二 千 只 后越 围 声. 声音 如果 它把 层. 平 式. 往左 想用 我准 把盘 挂 控 搜索 断线 昨 昨天 最后 没看 活 点第 父 的东 的日 盘写 练习 结算 能直 范围 表格 视 记一 越往 辑 那# 那天 鑊 销 页. 飞 验. 黑 _doesnt\",\"18\":\"#_strict =fault< =latin-size3 ^hav ^list ^nightly ^remov ^upgrad ^with ^接 ^镜 abov_the befor_the execut_phas fak fit gap_without giv_up history_and is_red json. layer method of_them of_thing output per_fil redo remov safari same_for security_review streak strict strict_concurrency swift swift_# to_react version without 一天 一家 个文 个词 传不 低. 俩 刷在 动缩 十秒 卷 双击 四十 圈 多秒 头里 客户 容. 小程 按标 挤 支持 治 焦 用到 百万 石 竞 竞品 第一 签. 翻页 菜单 血 要五 这种 邮 面要 飘.\",\"19\":\"=>document =heavy>document =heavy?>why ^support ^switch ^token ^库 ^点 a_run about_# can_you email execut g. hom is_way it_under lik loop map. proxy relay relay_for send sentenc the_whol thought. two_provider verify whol á 上. 两下 两条 两种 个好 个改 个样 中 了# 人在 优 偏 做个 全变 分开 分析 办. 加两 化 十一 吗 天的 导航 小组 屋 帮 帮我 往一 推. 是个 暂 机上 条改 析. 查一 注释 点数 照样 白. 示一 种情 程序 站. 结 给新 股 能差 致. 航 航栏 越 路 输入 钱 验证 \",\"20\":\"^finish ^凌 ^语 a_way also_ask are_float bill cent changed demo dialog. dim editor finish_the float for it_go land look_at notebook pagination pr_description project rock so_this sold. stabl startup when_i worth 一笔 不起 专 两页 什么 住空 你看 凌 凌晨 切成 到我 句就 如 守 就能 左右 己写 成按 文了 晨 暂停 服务 期 楚谁 每次 画布 的写 示今 章节 翻. 能记 节 表里 该 语音 输 逻 配\",\"21\":\"^plan ^从 ^桌 ^湿 abl abl_to about_the and_send app be_abl behaviour_for caddy cannot clock. doc. first_# fix_issu given_the im_not l new not_sure offer_in old_behaviour other_plac plan_phas spr the_clock there_other widget 一套 件就 几个 原句 后 外 夜 屏上 开的 录页 户的 按住 挖 据库 掉 是打 查询 毛 毛的 湿 湿度 目录 看一 着的 算 能拖 话我 这条 通 那里 里显 面. 飘 鬼\",\"22\":\"#_now =>why ^search add_csv anything_in api becaus behaviour by_a can_it ci. config_fil csv_export db dropdown gap grouped instead. job. lesson localstorag not_just pass play provision provision. scen scim scim_provision she show_the sid sinc swap the_log tre up whats_in would_be 一长 下的 买. 事件 位置 全. 出来 刺 十多 原 反悔 发 发到 右 吃 定时 容 弯 悔 掉的 文文 是整 样 环比 箱 考 补全 评 退 部分 领导\",\"23\":\"#_份 #_年 #_是 :build :still ^同 and_# and_back assum_the befor_i collapsed decorator design feed g gain hurt in_it it_work limit money put_it ram tak_to that_a the_decorator we_need why_is 丑 丑了 了二 互 互相 到前 到的 功 历 取 就是 当 待办 我就 打完 把下 用户 画. 的 的单 算到 索 节那 让我 近 逐 雨 首\",\"24\":\":wide =plain?4 ^see a_day add_them and_my anywher_els be. bored bored. cach. check_failed clock com_out deprecation do_you dont fiv in_there lb limit. mak_it sav sold than_one the_shop verification verification. 下多 个站 估一 内容 利 务 原. 右键 就 度条 弄好 我哪 栏 框. 正文 每 比是 章 证 说有 说话 问我 零. 领 .\",\"25\":\"#_次 =latin-clauses3 =light?>edit ^加 assum behind_the expect flag_for last. login noch on_our pick_up question shop shop. sqlit the_upgrad theres they through to_support try_it upload version_of whil 了吧 什 加# 合 器 复 字幕 字稿 态 提醒 有一 板 步都 滚 白 稿. 试. 迟 醒 醒我\",\"26\":\"^handl ^keyboard ^微 a_deprecation a_sentenc be dark dark_mod draft_the export. how_to input. load. metric_for non off. on_to opt pass. pick preview ran sentenc. sideway sideway. strip sure test_pass view 一直 他的 信里 击 加起 可 后按 多一 成可 找 标签 检 温 滑 满了 环 算一 线上 续 网 载 连点 配一 \",\"27\":\":document =plain?6 ^does ^no ^右 ^根 a all could find if open. other_two someon theres_a twic 习 估 切 前两 年 度传 引 抽 拖 每周 温度 点哪 点开 直 稿 里打\",\"28\":\":yesNo ^lint ^pip ^shar a_multiplayer affected any but caus comment document happen. input it_open it_was metric multiplayer out say_# the_new think_about total_is whit writ_a 两类 个包 个小 人 传到 变成 后一 嗰 差异 库存 情 点了 篇 要# 讲讲 调一 量 长\",\"29\":\"=light8 =weigh< ^get ^think ^雨 back_and dashboard encod group imag json look npc provider replac than_the thos_too undo 一篇 个都 也在 动不 合. 底 异 是一 模 次. 没过 秒. 空 空. 结构 网页 融 表单 转. 这两 那儿 里也 雨天\",\"30\":\"#_row ^replac ^same ^手 ^电 age codemod day each no. prop prop. renamed see_the the_# the_big tim 个项 划 包一 图. 堆 把用 筛 篇. 类型 藏 车 退了 都是\",\"31\":\":weigh =light?7 action click for_this history target é. 写法 到手 咋 少 往后 我比 拍 有 百 翻\",\"32\":\"#_and :fix ^are ^补 also els go group_of if_theres lin_about need_a of_order only. open order_# per query rolled router same the_fiv thre 三十 任 停的 列表 到了 单 技 拆 摆. 跑到\",\"33\":\"=light4 =light?>lookUp ^继 as_well given it_tak multi pip redis well well. 上看 不了 八 半 在. 声 弄个 德 情况 最近 析 步. 高德\",\"34\":\"#_行 =>tests =plain7 big_one com fns fns. for_a keep mor_than of_each prs. what_would 了一 写 季 季度 幕 录结 样存 点两 的不 虚 行不\",\"35\":\":resume =explain< =han-clauses2 ^use ^想 add_retry modul over. roaster shar 不行 况 地 早 框 求 的图 练 续. 让\",\"36\":\"#_step =han-size15 docker end_of find. keep_the lin. on_# thos_# way would 一样 三个 传 动 名单 商 图片 怪 月 的地 老 _on\",\"37\":\"=latin-clauses4 ^this are_there bundl exit feedback fil_i firefox flow foto photo plac 为啥 事 儿 比. 能不\",\"38\":\"^换 got her separat step the_pag 二月 可以 套 字发 满 这一 这块\",\"39\":\":joiner :review =latin-size6 ^表 bring item need owner pars think when who 件 型 大概 带 打开 搜 散 是# 示# 至 项目\",\"40\":\"^照 lik_that next that_work the_lin way_to 个季 个目 卖多 架. 概 能卖\",\"41\":\":requirement =heavy?7 =light5 and chart keyboard moment nois same_pattern ui what_do work 一 两个 和 大了 户 极 读 鼠\",\"42\":\":choice :proceed =heavy6 hand has how issu_# offer screen. staged the_bundl to_the too_long 第# 边. 页\",\"43\":\"=>fault ^swap long. part test. upgrad work_on 上 们 商品 数据 补. 讲\",\"44\":\"^test at_# fil_is finish peopl right 一堆 下载 全是 同 同一 品 我们 换成 显示 继续 错的 零\",\"45\":\"differenc exe handl only review 下来 不能 太大 少. 应 开 架 求. 继 进 金 验\",\"46\":\"#_也 =latin-size15 behind build_a dat long mak_that seit 弹 按 都换\",\"47\":\"=heavy?6 ^docker ^它 jump of_this real screen 弄 把这 步\",\"48\":\"^注 ^给 a_real goe is_just phas_# see_if the_ui 也太 它 据 根\",\"49\":\"=han-clauses3 get_the phas pool. work_from 关 又 有个 极限 盘\",\"50\":\":system :unchanged ^有 do prs 停 取消 放在 有几\",\"51\":\"=plain5 ^做 async. connection feel our 屏 往 快 比 照\",\"52\":\":performance do_that end that_up 一起 图 张 释一\",\"53\":\":why =heavy>tests about 了 看看\",\"54\":\"=light>fix export_to pattern 出 回调 金额 音\",\"55\":\"four ipad typescript. 太 自\",\"56\":\"over say. tooltip_for typescript with 地图 改改 选 额\",\"57\":\"^改 async big 在@\",\"58\":\"four. support 写成 连\",\"59\":\"sort 了两 想 显\",\"60\":\"^tooltip tooltip 的.\",\"61\":\"remov_thos seem them. 关了 几张 自动\",\"62\":\"=latin-size10 =light?6\",\"63\":\"are from 消 理 着 站\",\"64\":\"^名 ^弄 address chang.\",\"65\":\"=fix< ^review the_window 改写\",\"67\":\"fork 一个\",\"68\":\"=heavy>fault get this. 找到 补\",\"69\":\"去了\",\"70\":\"=han-size6\",\"71\":\"go. next. 做 跟\",\"72\":\"=han-size10\",\"73\":\"pool 全\",\"74\":\":feature\",\"76\":\"^the 差\",\"77\":\"see\",\"78\":\"=heavy7\",\"80\":\"=review<\",\"81\":\"say\",\"82\":\"use_a\",\"85\":\"scroll\",\"87\":\"两\",\"88\":\"^address\",\"90\":\"都\",\"99\":\"that.\",\"104\":\"也\",\"109\":\"^it this\",\"123\":\"=plain6\",\"128\":\"能\",\"-106\":\"commit\",\"-95\":\"=plain3\",\"-94\":\"=han-size32\",\"-92\":\"its\",\"-91\":\"我 看不\",\"-90\":\"=han-size50\",\"-89\":\":note\",\"-88\":\":verbatim 明\",\"-87\":\"之\",\"-86\":\"tomorrow \",\"-84\":\":concurrency =heavy9 来.\",\"-83\":\"=han-clauses9 push\",\"-82\":\"=plain2\",\"-81\":\"wrong 受 .\",\"-80\":\"concurrently\",\"-79\":\"=han-clauses6\",\"-78\":\"=heavy>edit\",\"-77\":\"you\",\"-75\":\"pag.\",\"-74\":\"push. run 几多\",\"-73\":\"=light2 色\",\"-72\":\"哪\",\"-71\":\"^what 叫 号\",\"-70\":\"=note< ^which ill\",\"-68\":\"^export\",\"-67\":\"=plain?3 second. 你\",\"-65\":\"=heavy?2 do_i main not 打印 核\",\"-64\":\"个. 本\",\"-63\":\"add_the generat 吧\",\"-62\":\"fil request 加 试\",\"-61\":\"is 刚才 印\",\"-60\":\"a_# branch check under 吧. 景\",\"-59\":\"problem the_top 还是\",\"-58\":\"=heavy4 @ ^why debug first so 绿\",\"-57\":\":elusive =lookUp< delet now 一点 下面 就好 改成 文\",\"-56\":\"migration 新 每页\",\"-55\":\"$ error. on_the 再说 号.\",\"-54\":\"=fact< =heavy? ^failed as as_a command error 不清 才 排. 生 用\",\"-53\":\"# =>edit problem. there_a 七 了. 修\",\"-52\":\":naming ^should ^生 against nam number the_wrong warn 不是 在哪 在这 建 齐 齐.\",\"-51\":\"clean for_that\",\"-50\":\"releas same_thing tomorrow. top 一份 你把\",\"-49\":\"#_秒 :stumped =heavy>fix follow it_now one will 了也 交 今 描述 有点 笔 述 里加\",\"-48\":\":askedValue :decay constant left the_comment then try_# 她 店 改 等 角.\",\"-47\":\"#. :start ^压 fil_in hello hello_world readm world 压 反了 描 星 草 预\",\"-46\":\"=heavy>routine =heavy?4 add creat for_the it_on patch 个@ 公 哪个 就行 房 朝 留 简 说. 跑.\",\"-45\":\":resolved =heavy?3 ^ill ^是 b deal top_of warn. work. 加一 压到 清 用的 红的 跑完 锁\",\"-44\":\":negator =signs3 ^# it_is one_in order. remind remind_me use 之间 位 十条 时\",\"-43\":\"=heavy?>fault =light?5 ^clean a4 byt clean_up fals flash nvmrc read 不要 临 我发 放 过来\",\"-42\":\"=>note ^刷 ^ at_the dev do_not es every_tim fals. includ is_fine it_when mor today 加. 动. 十 失败 新以 版 败\",\"-41\":\"=latin-size32 bug cron does_the pr. public rather rather_than the_fil 分支 里 错.\",\"-40\":\":passage =heavy10 ^提 fine icon migration. packag. remov_the tab web which year 刚 到# 前十 那份 顺多\",\"-39\":\":decline :replace ^whats anything_uncommitted latest no_need on_a repo uncommitted 十个 好 存 所 是在 生成 系咩 进来\",\"-38\":\":stakes =heavy>note default dog every every_fil fine. fix. myself nobody nothing profil thank user. 个job 即 文件 机号 测试 清. 能测\",\"-37\":\"$. :openQuestion :security ^generat ^草 against_the cached confirm fix_the i latest. no of_# summary your 一页 下. 以内 动画 区 句话 完了 心 点# 点样 真 给三 败的\",\"-36\":\"#_bullet #_天 =light3 =light?3 ^open a_review better bullet commit. dependabot in just lock markdown n prefix sql status test_for the_set their tien too we weekly writ_the wrong. 以了 六个 反 命 在 存在 庭 报错 点. 目前 给 设 院 面这\",\"-35\":\":transform =plain1 ^dont ^re ^线 a_@ already build main. row temp the thing tim_and window_latest x 去掉 多大 恒 成下 没问 画个 简单 红色 绿色 表头 订 这 重新 随便 隔\",\"-34\":\"=>build =han-size90 =heavy?>design =light7 @_里 ^accept ^check ^retry ^今 ^要 delet_the done even flash. la mit removal runner search. section skip 下我 个图 五. 函数 印的 听 常. 提交 是 条. 来看 红 限制 随\",\"-33\":\"^wer ^文 ^能 an_error bump c. cover_letter forg label. letter log. mayb pleas. snapshot the_pr the_releas to 临时 发布 图上 块. 录. 我. 挪 替换 管 给我 贴 返 那\",\"-32\":\"#_too #_节 :audit @. ^map ^只 ^定 ^对 a_test better. check_if checklist conflict did_that flag. for_me for_tonight i_can picked roughly roughly. server_is severity summary_at the_summary tonight tonight. when_the 发给 大点 天. 客服 宽 小游 就够 戏. 换 效 斜 替 有办 构建 用动 移 色. 节点 英文 请 跑 黄.\",\"-31\":\"#_# #_块 #_小 :migrate =audit< =heavy ^convert ^is ^tick ^出 ^相 accept convert cost cost. fill hard_to in_the licens markdown_tabl messag odd of off_in put re snapshot. standard that_fail the_fallback the_templat them_off tick_them to_them we_use 三点 下单 么把 了这 共 到一 只要 嗰啲 好了 完 戏 文. 正常 浅 游 游戏 源 照片 画 看到 能跑 觉 话 面带 黄\",\"-30\":\"#_is :fact :routine =design< apk check_the class copy_of correct cpu. did few nvmrc. severity. tag window. with_a x_# year. 会 内. 即可 可. 周五 埋 审 店里 成# 成markdown 成 挪到 有表 注明 生产 第三 而 觉. 说的 那两\",\"-29\":\":design :finished =heavy5 =routine< ^add ^chang ^its ^updat ^will a_bit assertion enough. fill_the follow. how_do its_# mak_proto midnight midnight. other_# plan. proto recip. reply server shift tak_a tidy uncommitted. want 三条 产 价格 内 函 告 家 导致 库还 怎 怎么 我自 我说 有没 用红 的tag 的就 的 空的 跳过 都要 里把\",\"-28\":\":detail :explain =>design ^buf ^keep ^run ^参 ^重 a_short anything_els auth. b_还 belong buf csv. cut docx docx. i_didnt know pushy pushy. renam status. team. thank. the_first the_readm the_team ts validat validat. we_hav 不用 与 了点 今天 体 公式 加个 句 喜 喜欢 多. 存是 室 度# 开起 我好 找你 是b 是c 欢 源. 点完 误 载. 这些 释. 面加\",\"-27\":\"#_分 #_点 =signs2 ^commit ^经 at_midnight audit build_the chor cmak config context context. cpu done. el explain hard if_the legend no_repro past plot pour profil. ready recip sampl that_flag the_repo with_that 个 个是 刻 包. 同步 啥. 天有 已 建个 效期 更新 有效 现在 码. 英 要有 说明 边 这行\",\"-26\":\":offer ^group ^where ^最 away. compar do_we exampl git_status grader laptop. lin_# reset spelled stl the_bug the_dat the_weight turn_the use_the w 下都 两笔 个压 例 俾我 到这 变. 啲 四位 在左 多了 够了 拿 按这 标准 申 申请 的颜 示在 绿的 缩包 置里 解释 记录 谢 转一 这里 速度 键的\",\"-25\":\"=heavy>build ^after ^mark ^stop ^发 ^打 ^推 ^而 ^跑 add_to and_delet auth chang_anything comment_abov commit_the fallback footer going_to good in_a is_up latex mark me. me_where myself. next_person on. output. progress. red root run_it run_on see. shak should_i so_it so_the steam the_discussion the_email the_footer the_lockfil the_migration updat_the wonder yet. 上面 二级 交. 像 冇 别的 到 名 够 存一 帧 把 放上 方 旧的 没主 的电 的那 看着 程. 笔. 统一 而家 脚本 跑一 边的 运 那个\",\"-24\":\"=signs4 ^合 ^随 after_a can_past command. comment_on curv does_it excel forget info is. key only_run que seed short team that the. the_header the_laptop the_row thing. timestamp. token. 一级 一般 一齐 三块 二. 份. 俾 出pdf 反过 命令 喇 回 回复 存成 完没 审计 尾 改完 最多 果 的表 看下 脚 般 色浅 蓝 这边\",\"-23\":\"#_处 #_改 =plain?7 ^just ^他 ^标 ^阈 ^页 ^预 a_two boss. build_number cam can_the cas. comment_that copy cover draft_a green guess. lin_reply mak_a many one. orang pipelin plan pls. somewher somewher. sub that_as the_server too_much → 一遍 主键 了写 五 从 会议 修. 先 分类 到十 喇. 头. 好. 导出 少算 打 接标 搞. 放着 是哪 是多 点半 版本 直觉 着. 缓 背景 计 调个 调过 还得 这版 部\",\"-22\":\"#_second =han-size3 =light?>howTo ^ive ^seed ^导 a_constant abov and_confirm any_mor as_the build. c customer. did_you does drop exampl_of first_run for_now giv_me hash i_forget in_my includ_the is_there its_in my_nam of_the passed pylon renam_the roast short_version so_i standup standup. test text. the_invoic the_third was_on what_i 不见 两块 个东 于# 仿 分区 到右 办法 动作 区别 单的 去变 天到 天是 妇 审批 序. 张. 意思 是还 有人 服 比之 毛. 灰度 猫 白名 的log 的还 相似 签名 箭头 结果 见 账的 贴给 轮 迁 过一 面那 顺 题了\",\"-21\":\"#_for :fault =heavy>audit =heavy?8 =latin-clauses6 =plain =plain>edit =plain? =plain?>undefined ^creat ^explain ^too ^who ^不 ^单 ^总 a_copy add_ and_never back_to behav commission cours csv didnt els. for_us head header. heres_my job_in later lik_# lockfil mak_the mostly next_to on_window or_did paint park park. person quick rac reason string. test_on the_ci the_list the_other the_short the_word third town updat want. wer_done with_# word_ 上去 个按 中. 今年 以为 休 加上 发群 周 填 太小 并 录 总共 成横 成这 批流 收起 是我 流程 热 的输 细. 要怎 说 输出 返还 题目\",\"-20\":\"#_月 =>explain =>undefined =signs0 =undefined< ^@ ^default ^heres ^post ^push ^two ^vim ^拿 ^数 ^旧 a_todo bair bottom button. cach charg closed condition condition. could_you coyot customer dockerfil doubl doubl_charg edg format in_that laptop left. md5 mean messag. monitor monitor. pdf peer poll rac_condition run. stat_machin stopped stopped. swagger switch the_two titl to_main use_that what why z 一版 不 个提 么. 停. 六 共七 出个 匹 匹配 受影 只# 后呢 后每 和订 在x 块 大. 定金 客 弄一 思 打个 把刚 持续 改得 月# 段改 每天 用了 的直 秒 第四 给客 统 编号 账 这. 退出 造 那几\",\"-19\":\"#_字 =heavy?>tests ^coverag ^go ^hid ^i ^一 ^分 ^失 ^存 a_few arm arm_的 block bug_是 by_default continuou convert_the down_a fixtur heres lie may mono mono. mp3 number_of other payment pleas pric repro repro. start_it the_back the_error to_go two_lin uniformly use_ watch. what_the whats_the when_it word zero в 不下 不变 不过 个元 主 倒 光 内存 写在 加到 占了 哪一 块改 天# 字 容易 对吧 封面 就改 就说 带个 帧. 常 性能 感 手. 报 教 旧 是存 更 最上 机密 来了 档 次 款 烦 的十 被谁 要不 要换 训 话一 转给 迁移 这个 这回 间存\",\"-18\":\"$_# =han-size22 =plain>undefined ^context ^nod ^pdf ^send ^swagger ^thes ^turn ^到 ^堆 ^字 ^建 ^我 ^按 a_branch a_window an befor break casual ci_on cit clos commit_that debug_to deploy down. drop_the env i_cant merged nothing_els out_of prefer restart ssh suit. swagger_上 that_just that_one the_dog they_are think_its this_as weather weather. y 一段 不住 不在 个周 个部 个随 为 么弄 二天 从# 佢 佢. 信 倒计 先这 免得 写# 写个 升到 名字 吓 咩 哪. 图例 在有 在每 失 好像 字太 室的 导入 并完 志 性 成 我个 所有 把结 拉一 捐 换到 排一 教室 无 是$ 最 最大 机条 李 案 案是 比较 注 率. 琴 琴房 用台 登录 的了 的回 的有 短的 种子 系. 级 翻成 见. 谢谢 软 软件 较 那种 里怎\",\"-17\":\"#_个 =>fact =light>build =plain4 ^clos ^cost ^for ^giv ^requirement ^thats ^刚 ^删 ^多 ^所 a_first again are_the as_# branch_for cancelled cod. dat_in doc_is doc_下 du enough exactly experiment fail generat_a hav_a here. i_think it_for kv last_releas lin_to local. mad mention merg. object on_lin pixel put_the requirement retry retry. show_me sql_查 templat the_exampl then. too_many trigger using wait 一要 一项 七成 上角 下 个bug 个分 个能 为我 主办 久 久. 么 了的 他要 份代 位小 住. 你. 写两 分之 单独 单说 另存 合的 周报 在能 大的 天 太阳 封 小心 小数 年限 式都 得像 想从 我不 我了 所以 放哪 数. 数再 文案 方向 明天 是下 是按 核对 横 横向 没登 独 独一 现 的吗 组 给一 给同 蓝色 课表 跳得 边一 近# 返回 远 间加 阳 阳底 预设 _in\",\"-16\":\"=demands2 =light>lookUp ^can ^串 ^主 ^新 ^课 ^还 ^金 ^高 ^默 al allowed_to and_i and_the app. bullet. but_never cancel cap component const. discussion english forget. gateway header i_meant in_ci it_fail it_read link. meant never_used now. number. pag pls pr_against related. say_this script. summary. the_config this_plan titl. to_@ to_get to_say use_@ where_do 上周 下个 下今 两三 个动 些. 人的 付 会. 修改 出. 分# 则. 别动 别用 包留 卡在 只有 后我 在调 安全 弄成 很 得我 成@ 打出 扣了 把# 报. 报告 按年 捷 捷键 排 提示 搬 救 新下 日. 是几 最下 有啥 条码 次数 的画 线 细 行时 议 误报 说一 说这 跑起 边没 运行 这# 这是 远程 那一 那句 部门 里现\",\"-15\":\"#_warn =>audit =light?8 ^kubectl ^stash ^好 ^录 ^得 ^求 ^种 ^等 ^落 ^证 a_different a_lin add. again. befor_you between_the boot cherry cherry_pick commit_messag const dry env_or epsilon epsilon. fil_under found found. freez friday friendly global hid i_hav i_put issu. just_the know. kubectl monday my nightly on_it past_it permission. post_that proto. read_from shard shard. stash still the_nam thos. throw timeout. todo yet you_know 上我 下排 个commit 个python 个sql 个函 个单 串口 乱码 了哪 了那 二十 产品 付款 令 令. 件是 仿真 像. 元 写 几秒 到实 办 加点 加载 口径 后台 回头 始算 字不 字体 它. 完整 导 干了 店名 弄到 径. 息 意 打的 文的 方法 是不 晒. 来着 杭 果不 烦. 的注 真的 符号 等我 算的 累 终 补个 要了 证明 试次 负 起的 追 透明 逗 逗号 重试 钟. 长了 问下 阈 阈值 预处 高亮 默 默认\",\"-14\":\":edit :scale =heavy?>explain =latin-size50 =light?>fact ^anything ^build ^how ^mov ^shellcheck ^帮 ^店 ^缺 ^训 add_doc befor. branch. comment_to commit_this crontab defined deploy_script develop doc_comment does. dont_commit down empty. explain_what exported from_the halv it_again it_later its_not last_few literal longest n_# playwright real_one room room. row. second shellcheck the_cod the_exported the_longest the_tim the_ this_to to_match was_there youd 一. 七个 三行 三页 个summary 个就 个注 之后 件放 份 几 几. 切个 列一 十七 单位 单子 压缩 原样 号加 含 唔 因为 图之 图的 在内 处 天新 字弄 存档 存里 工. 得以 成. 我看 才那 扣. 拖. 提到 支. 数 文是 新词 方块 易 是乱 晒 本地 杂 款才 步了 淡 留# 留个 的问 睇 示. 移动 纪 纪要 缓存 而不 营. 行上 记. 课 透 都弄 里的 面留\",\"-13\":\"#_or :algorithm =>routine =heavy>lookUp =latin-clauses9 ^from ^we ^work ^光 ^图 ^特 a_ticket and_let answer api_key callback clon command_that common coupl coupl_of failed for_each going guess hardcoded import. ive k8s lock. me my_chang normal not_a off_by one_from one_is or_# permission pnpm public. repo. reviewer signal. spac stand started stor sync. the_engin the_four the_next ticket_for to_mak tool. up_the updat_@ use_pnpm what_happen what_we 一列 一组 上一 上中 上人 个名 个算 主旨 么看 也同 乱 人民 介. 以上 件名 价 会员 值 入是 别 到哪 剔掉 勾. 北 印出 号# 名太 后有 后的 员 周一 哪张 在那 子上 就一 市不 库的 开一 录里 怪你 想了 成自 我放 我要 手机 打勾 找不 持 换一 收入 放到 放桌 数名 旨 旨前 旬 旬. 杀 条命 枚 枚举 档. 民币 没了 点再 略 略图 的按 的收 的话 称 符 答案 算. 类里 缝 缩略 署 表的 试了 身. 还没 这有 部署 里了 页开 \",\"-12\":\"#_from #_还 =heavy?>build ^git ^ooh ^storybook ^you ^为 ^空 ^试 ^调 a. a_messag and_ bas bottom. broker_packag called codeowner colour convert_# decid download_folder draft_pr external futur giv_it i_was is_that it_doesnt it_out latex. launch_it le leas link list. list_the los_the machin. map my_download no_new ooh out_the packag plain put. releas. reopen replica resourc signal storag storybook the_commit the_version the_warn typo us. wait_for 三次 个仓 个表 个 举 了几 二点 仓 仓库 份到 体设 作的 信息 候用 做动 免 公司 关系 再出 再加 几笔 别改 前三 包含 印前 参 反的 台湾 司 后就 向 城 城市 多出 大 夹具 字都 对上 布一 年份 广 归 息的 我想 我这 把dist 把它 提 放最 新建 日志 是平 条 来的 欢. 段帮 比例 湾 灰 用token 的城 的提 看 程 管理 箭 经 缺 致 补齐 要显 都加 配. 配置 重了 题改 _and _改 _的\",\"-11\":\"#_日 :contrast :mayOffer :pointer =howTo< =transform< ^gc ^last ^mr ^吓 ^告 ^广 ^明 ^测 ^红 a_log a_note add_that and_its artifact back broker but_not chang_the compos contributor could_be drain end. fix fixtur. font havent helm_lint i_remember ignor is_too issu_for ive_added label last last_commit mac mac_上 mention_the min. model model. onc. or_does print_it print_ process red. set. should so_that terminationgraceperiodsecond terminationgraceperiodsecond_# that_need the_http the_same thought tick to_start turn what_branch with_battery work_now would_that wrot you_just 一块 一次 一看 一章 三 上是 下然 不对 不知 两位 个两 个列 个字 个手 个逗 也算 了十 了多 交了 保持 先去 光标 关键 到@ 去. 各几 同类 名改 吓死 啊. 图换 在# 地址 址 堵 境. 多 多# 存到 客气 对 少行 就变 己 己改 己是 己更 带上 建一 得不 感觉 成吧 我改 手了 拿掉 换# 接跳 是网 次的 死我 没对 注意 环境 用哪 用对 用第 画在 登 的我 的报 的机 网断 群里 自己 菜 要多 解 议. 调大 贴. 运维 道题 里还 长. 间# _is\",\"-10\":\"#_x #_再 =tests< @_# ^better ^im ^not ^read ^readm ^ship ^公 ^在 ^捷 ^答 a_littl a_reviewer against_develop allowed and_wer and_whether around. away bad can_be can_i dbt delet. develop. download env. gc go_back head. horribl http in. in_rust it. it_# job leader lov margin match nam. need_the packag_lock popover popover. problem_# prompt qr qr_cod reason. record rust secret ship_it stay_put story thank_you the_bottom the_chang the_full the_last to_$ to_log tool under_@ was where_does yaml you. 一只 上那 下看 下还 不懂 不生 个先 个空 个要 二的 以拿 休. 休息 会不 便 保存 修订 假 先付 写错 分隔 则 刚那 到下 制 刷新 前到 加急 即系 压测 原来 双人 只. 号换 合了 名写 名的 后开 回# 境 墙. 大一 大家 她说 字段 宋 宠 宠物 小人 就把 岁 岁. 左边 开draft 开会 开修 弄了 形 志留 急 急. 打成 扔 扩展 把分 挺 挺好 接. 推 文档 断了 标 桌 死锁 物. 电镜 画面 的第 目标 真人 磁 离# 程度 粘贴 纯色 线程 绘. 缩 草稿 营 警 设成 试的 请. 赠 转成 运营 述里 选# 部用 释 问. 隔. 项. 高了 麦\",\"-9\":\"=edit< =heavy8 =heavy>weigh =latin-size22 @_lin ^fixup ^log ^one ^remind ^原 ^周 ^嗯 ^四 ^备 ^怎 ^收 ^死 ^波 ^起 about_it all_the alt alt_s bit boss cas changeset crash dismiss entry featur field fixup fold gam get_rid gitignor go_with grep gw halfway. hold hosted is_empty it_down lid loaded local lol lol. me_if mov of_dat onc other. progress redux releas_note rid rid_of say_ self self_hosted smaller tag_# that_for the_current the_env the_extension the_hook the_icon the_request theorem there this_repo though to_codeowner to_show touch up_and watch whats 一回 上不 上线 专利 个店 个描 人看 他 令给 以改 份一 传感 似 例子 先放 其他 内部 分以 别. 到pr 加空 包成 十名 卸 卸了 原位 原话 去的 叠. 另 只是 合到 名称 哪里 啊 嗯 器人 小事 左上 差旅 己调 底. 度记 开到 张表 录一 得有 感器 成latex 我打 戳 扫描 掉. 排除 接贴 插图 搬到 数组 旁 旁边 旅 是先 是新 景. 杠 条branch 来点 桌面 档里 横杠 横轴 深 生效 电话 的$ 的方 的时 系 绘 记到 话就 起一 超时 轴 过不 遍看 里自 问 间戳 际 靠 鼠标\",\"-8\":\":destroy =>weigh =heavy?>fact =light?>routine ^your ^上 ^之 ^查 ^模 ^比 ^目 ^问 anki announcement apply changelog ci_matrix current dependency did_we draft en eval event. frontend git github_action handoff hav. idea imag_is instead_of invoic km km. later. launch log los meant_the much need_to new_fil not_now off ok on_and open_it open_prs pointer pointer_to publish readm_里 remot s3 secret. show_as tab. the_author the_public the_shar them_and to_cancel useful vim way_too why_we your_in а что 一张 一改 三句 下那 个json 乘 于. 五个 些是 会自 修复 全选 全量 写修 几行 剩几 十万 印成 右. 右上 周三 哦 回事 国 坑. 复杂 子 对齐 序图 开是 息就 成yaml 成英 截 支 改到 整齐 日那 时序 星号 是@ 是把 是旧 晚上 机器 材 材料 杠的 次提 没变 波形 点不 点小 王 玩 留下 百分 的原 的好 的放 的是 的版 的路 看见 矩 矩阵 研 研究 硬碟 碟 碟. 究 章起 等待 签核 粮 级别 终于 脑上 花了 订单 该是 调用 败. 起五 边也 这章 遍 那行 都用 颜 颜色\",\"-7\":\"#_on ^bump ^my ^两 ^她 ^封 ^暂 ^记 a_tabl abov_them added ahead aider an_issu and_commit any_other assumption assumption. be_the car char char. directory doc driver dump fallback. first. first_aider fiv_with follow_plan has_to if_it implement_the into it_should lin_did log_lin many_lin matrix. md my_phon next_tim nod only_for out. overwrit patch. phon. port push_it s s. security speed start. street swap_the talk talk_to testflight testflight. the_assumption the_changelog the_follow the_lock timestamp to_ use_it using. version_is watcher we_dont wer which_nod you_see 丢. 个简 个设 之前 人能 他又 件在 倍 充电 别写 别让 到地 到多 剔 勾 区分 单测 卦 卦了 去买 又变 及 变卦 号有 同学 后五 后怎 品和 哈 哈. 哈哈 啥区 四个 回一 因 固 图案 在的 坑 复. 多少 字改 完就 完的 宝 小了 小时 就写 差在 布 度再 开看 微 微信 念 慢一 我试 我还 批. 把现 掣 推上 搬去 改为 效. 新打 方名 时区 明用 易. 是 有多 构 核. 档案 气一 独存 用# 的结 的范 的要 看日 种. 稳 粒 线了 线你 群 行 表情 要. 要里 览 计时 记吧 调. 调试 账号 过 过去 还差 速 钟改 键词 闪 问一 面上 高一\",\"-6\":\":howTo =>migrate =heavy>explain =heavy>migrate =heavy?5 =refactor< @_then ^merg ^publish ^renam ^revert ^tag ^typo ^密 ^当 ^扣 ^现 ^画 ^结 ^财 an_hour analysi and_mak and_updat block. client col find_the flag_in for_an green. h hour. how_many i_delet i_havent insid is_in is_the it_start library loss major matrix merg_when mov_the mr near note_in on on_each path. print pull put_that python_# q rerun revert show skip_the small that_packag the_card the_global the_worktre this_and threaded to_gitignor token used wait. when. wherever writ you_mak 一句 下季 不喜 两句 两边 中文 也会 交吧 以及 们. 会变 但是 体验 你这 依 依赖 免费 再跑 写实 判 别提 到桌 前 动了 包雨 升 去开 口文 句感 叫 后上 告诉 品. 哪了 喔 喔. 在桌 够. 够用 孩 孩子 寒 导一 导成 展 工号 币 师兄 店长 形图 影响 想的 成表 我排 我重 打卡 挡 改# 改 放文 放第 文注 有. 服电 本写 来那 染 次就 正 民 气 没事 点是 看有 移文 粗. 红包 纯 组客 给# 缩一 致连 落 薄 衣 览器 设# 费的 赖 赖. 起. 这几 那段 里写 饼 饼图\",\"-5\":\"#_万 =>howTo =light?10 =light?>transform =migrate< ^clang ^part ^reload ^separat ^writ ^信 ^十 ^变 ^审 ^客 ^缓 ^英 ^里 ^隔 a_comment a_pull a_roadmap an_exampl belong_to below both_with by_id clang clang_format clippy clippy. commit_and commit_with dev_server earlier eat_out footer. from_their heres_the host. it it_into its_ask kick lets lin_when link_to littl mac. main_and mak_an match. not_main npm point publisher readm. remot. request. rerun_the resolv_the rest. return review. risk risk. roadmap say_the semantic sinc_last sleep stag step. suit system tak_out the_backend the_packag the_project two_earlier typ user week weight where_it whether zip 一下 一位 一共 万别 上手 下这 专家 丢 两成 个excel 个教 个版 之十 二步 于 他地 传体 体. 你先 你帮 信的 关掉 分片 别是 加粗 十分 千万 单算 单里 卫 去吧 发我 发条 司的 名叫 和# 定成 客人 家用 少字 序号 底部 开着 往下 快捷 想想 成pdf 成圆 我再 我已 扣点 按# 搞 改叫 放# 是. 是mac 是黑 月吃 月要 有了 有测 有跑 本机 本都 条测 来一 栏. 树 格式 案. 模板 次方 正则 步一 比留 测 浏 浏览 点没 物表 玩. 理成 的pdf 的主 的事 的百 的看 看过 短 码是 硬 类的 线表 给到 给的 缩到 老板 聚 舍 装一 要跟 诉 诉我 读出 转到 这么 钮放 阵 页以 题都 验版 黑白\",\"-4\":\"#_when #_的 =signs1 ^cargo ^if ^mvn ^on ^remember ^rerun ^restart ^start ^summaris ^以 ^台 ^每 ^清 ^用 ^读 a_big a_markdown a_sensibl admin aliv and_mov and_open anything are_run around attempt bold built_in can_see crc different doesnt_say excel. export for_next github help_text hotfix id. index install it_up its_a library. lint lint_过 locally. logged me_which member mit. mvn mvn_test number_# paragraph pl properly. publish. remember_that sensibl sensibl_messag sidebar smooth stal summaris test_pl that_fil the_dialog the_help the_key the_left the_reader the_second the_token thin thin. top_and tru tru. use. where yaml. you_are 一层 七天 三下 三百 不会 不去 两组 个个 个命 个库 中英 主管 之五 二 们上 做到 充 全部 写上 减一 分比 删了 力 十次 变量 句. 句号 台. 后都 告警 周期 啥来 四 地方 大图 大小 子是 字了 定的 小 就用 居 己来 径 成中 我本 我老 扣 把要 抢. 挨个 改的 放readm 效果 整理 方. 方有 时. 时候 是啥 是干 晃 晕 晚 曲 曲线 期. 木 本. 残 段 段. 没. 法. 洗 涨价 清下 现有 用中 电 的返 直接 睡 知. 知道 立 端口 粗 约 给测 背 行. 表转 要改 记得 论文 设多 贴到 还 连成 遮挡 那张 都有 钮换 铁 间 间也 间改 隔离 面 顿 预算 _to\",\"-3\":\"#_题 =light>edit =light?2 @_的 ^befor ^drop ^flash ^fmt ^licens ^linux ^note ^pin ^print ^progress ^python ^resolv ^squash ^translat ^zip ^俩 ^先 ^切 ^别 ^口 ^橙 ^版 ^缩 a_fil a_trail added_it after alpha be_on bench browser button chunk. commit_what complet complet. count df didnt_ask do_the each. eat ever hav_to havent_touched i2c in_two inlin instead ios it_locally it_to kind kind_of loaded. locally lr machin me_the mention_in merg newlin newlin. of_it on_my pick_the png png. reader real. regex repo_to restart. run_in sav_the set sha singl sourc. squash stag. ten terraform terraform_plan thats the_browser the_count the_default the_diff the_path there. thos timeout todo_to touched_this trail trail_newlin translat translat_this try we_found whatever_is with_it word_for yolo 一关 万. 上次 上限 不敢 世 世子 世系 个吧 中断 么多 义. 之. 买的 亮 亲睦 人散 以后 份不 会扣 传家 体换 你一 使 使中 俩字 候 先把 入. 几号 凡 出一 列个 别超 到codeowner 到刚 动提 勿 勿使 区. 午三 卡空 口 可考 叶 叶茂 号的 后世 含义 吾 吾族 呀 呀. 哪天 嘛的 图里 圆 圆的 地板 多久 妄 子固 子孙 孙 它写 宏的 宝那 对方 小一 就不 带宏 年. 年的 序言 店员 怕 恐 愿后 成png 成一 我的 我翻 拼音 据. 掉了 支出 敢 敢妄 散居 敦 敦亲 族. 族人 族自 旧谱 时续 有本 有源 期从 木有 本号 本而 来五 枝 枝叶 架构 查 查下 标识 标题 格. 次没 此. 水有 派 派长 流派 源而 点表 用多 用这 留一 百二 的# 的最 盖闻 盘. 相识 看完 真实 睦 睦族 笔记 等下 组. 编. 考者 者阙 而枝 而流 耕 耕读 茂 茂. 装光 装到 要动 要钱 计. 计那 认# 设定 试环 读传 课时 谁 调到 账本 跑下 跟我 迁居 这儿 这名 连结 逢 部. 重 长一 闻 闻木 阙 阙之 限的 除 题不 麻 麻烦 _with\"}"),
	max: JSON.parse("{\"3\":\"#_on #_with #_兆 #_节 =heavy>design =plain ^som ^token ^全 ^冬 ^压 ^合 ^她 ^流 ^证 a a_fail about_# add_retry an_old and_the angularj async. at_how at_onc biggest cluster cpu customer. deleted do_not entered env_var fit hav idl idl. ingest is_really item. its_all its_in job_in join just_a keep_work last_week learn least logged monorepo. mov mov. my_laptop n. no of_what ok onc other_# out_whats php pipelin plain play plot propos rais replac_the repo_to rotation rtl rtl. schema. see_anything session sim sleep. so_that technical tested the_client the_schema them_out this. thos. to_drop to_keep to_mak trust var wait. web whats_really when. when_its wifi with_another writer 一 一门 万人 三套 三年 上出 上第 上记 不许 丢 个亿 个仓 个更 么秘 么跑 么选 亲 人 人做 人发 人只 们是 件名 件和 伏 会把 保证 信号 候怎 兆 全部 写死 冬 冬天 几年 出了 出处 出问 刚收 利息 到上 到消 到过 前一 加载 化. 医院 卓 单 压到 压测 又不 发# 只在 只能 右边 司机 吃了 向是 回. 围 塞 塞进 增 增强 处. 天不 太一 她说 子上 安卓 定是 实的 家长 密. 少. 就有 就能 展 差 差. 己是 己退 带出 年前 年小 店. 度. 开会 往里 很闲 律 态还 总 想想 想预 慢慢 我妈 我完 我老 我还 手工 手里 才有 找到 把一 挪 挺 接不 提. 搭一 操 收不 数是 断 新就 明确 是反 是老 是这 有变 有收 未 机上 机裁 构 案要 母 比赛 毕 求解 汇总 没找 溯 滚动 牌 牙 特别 环. 现过 生产 的. 的app 的n 的下 的先 的多 的框 的每 的用 的系 的表 的路 目录 直径 真的 知 碰 礼 神 秒 秘 秘密 窃 窃取 笔都 签. 算两 红. 网址 老师 能串 能乱 能从 能测 节点 药 蓝牙 裁 裁剪 要做 要变 要建 要管 要统 见 规则 记到 评价 说出 货时 资料 跟我 辆 辆车 过的 还会 还没 这块 这里 进度 追 追溯 都做 都让 都跟 钱就 银 销 闲. 间就 间用 队列 院 院做 面带 预发 高亮\",\"4\":\":document :howTo =light?6 =light?>howTo ^two ^经 ^队 about_what abov and_# and_back and_i and_mov and_our and_when archiv batch. befor_we behav bigger bill_and brows command design. detect dy end_to error_handl export. financ for_exist gc. giv_the going_on gpu group_of hand i_cant in_# install. instant interfac it_for it_show its_on java. kernel know. label. laptop linux load of_order of_thes on_# order_# org. overrid p99 pay plac_where public. really_going restart. roll run_in session. sleep so_hav somebody stack. term the_cluster the_config the_plot the_stack them_in think_about this_whol to_a to_know toolchain try_to two_of usag valu. we_got we_open what_break what_that when_we whenever 一轮 上测 下一 下游 不花 个位 个单 个店 个系 个规 也并 亏 五六 人看 会出 会有 你想 你自 倍的 做出 儿就 全换 八 关着 几次 创 删最 到两 到当 加. 医 十. 十分 千个 午 协 单元 卖多 卷 原生 叉. 双 发来 发版 发货 各有 各用 合的 后一 后大 器里 回滚 图里 在 在就 在自 地. 埋点 奇 婆 它自 室 家店 家自 宿 尽 尽量 工. 年化 并进 库中 度要 开着 弄一 式的 录也 意. 感 感觉 成react 我过 手 批. 把整 报告 担 拜 拼音 接 插件 搬去 操作 数值 文章 族 时区 明天 是不 是关 是拿 暴 最 最后 有各 有哪 树. 档. 楚 次不 款. 正式 死 毕业 没变 没问 法和 法的 洲 测下 清楚 漏 点的 状 玩的 理论 用各 用得 电池 留在 的名 的边 直线 真里 着就 码里 礼拜 禁 算错 经理 置会 署 老大 老婆 者说 能出 能收 能联 能退 补上 西都 要给 要计 记在 访 误差 谱. 账本 路线 退休 部署 都很 醒 里同 量的 钟的 问一 间有\",\"5\":\"#_mileston #_sec #_的 =heavy?>build =latin-size90 =light>lookUp @_下 ^befor ^my ^turn ^凌 ^别 ^打 ^把 ^按 ^明 ^这 ^领 a_password a_way agent and_get anything_that api_and between_the book. break. c_á com_up compos_for copy creat cuando draft driver dropped early els els_in exist_user fix_the futur gam giv_it go_重 gpu. guess. how_we it_first it_goe its jquery json_字 la_c mara model. mor need nested not_a off_a on_stag password pick pressur profil project. prs python python_# query recipient revok room run_on separat server_is show_a sid. simpl so. something_is sourc. that_isnt the_packag the_project through_everything tracker transaction ui. want_an way with_one zero á_mara 一千 一边 万别 三回 上有 上线 两三 个外 个都 个页 串起 书 了以 五年 产品 人轮 从这 任意 会跨 但不 假. 偶数 入. 全串 公 共 内要 写着 写进 冻 冻结 净. 凌 凌晨 别给 到b 到下 到另 前到 功 务. 十次 升级 单线 卡住 卡的 厨 只写 各部 同事 告. 哪开 器也 器人 在消 地方 外的 大 奇数 子里 学到 它在 导出 尤 尤其 展开 带. 序能 库里 应用 店员 径. 得留 怎 怎么 想个 手续 打. 打通 找回 报错 拆成 拼 换了 据得 据的 控. 提成 搞个 支付 数就 料夹 新的 既 时把 是固 晨 晨三 有gpu 样. 概三 气 没人 法你 漏了 物业 理 理一 用go 画 的空 的结 盖掉 看都 着变 着地 着放 硬 确 示# 空白 等级 箱 类型 练的 终 给到 续费 缓存 缺 美 翻 能互 能太 能恢 能我 能是 落 行高 被 解. 订位 说没 调度 货. 费我 赢. 走. 越好 跑出 跳. 轮流 轮的 边出 还得 送出 道哪 都看 重写 钟以 钱的 门禁 面有 顺序 验收 骑 骑手\",\"6\":\"#_strict #_块 =>fix =>migrate ^get ^n ^假 ^十 ^博 ^双 all_i and_by bed. broken can_get chang_that chess cit con concurrency daily door environment featur. in_there independent insert ios it_into its_not licens lik_to load. lost morning_and moved_the myself n_个 neither offlin. on_saturday or_so organisation out_what part particular plugin plugin. que query. report saturday strict_concurrency surviv swift swift_# the_background through_the tien timestamp today token turn_on vm we_hav wev written 一两 一个 一张 一步 万个 下午 业主 两笔 两组 个库 个怪 个星 个算 个领 主 了二 云. 五 人怎 人手 从哪 他说 付钱 代码 价格 会乱 住. 余量 停. 写法 删掉 动出 十七 十年 十条 千张 博 卡在 反例 反的 吃 后每 周 和按 和支 回放 固定 块儿 复现 天挂 天要 天都 学校 它们 宝 室. 家一 寸 寸的 少数 就越 干净 开发 张卡 得是 怪事 息. 想法 成能 户说 房 把 折 挂. 掉到 放. 教务 整体 断线 新点 方 方还 星期 替我 术路 束 极少 格式 正在 死的 添 炒 版 独 留存 留着 的书 的工 的想 的数 的是 科学 程度 管 糊 线了 结束 络 老项 聊天 能分 能自 脸 节那 装到 要接 认. 说要 读不 贪心 赛 跑得 辑器 钱. 长的 间. 随机 难 靠 麦\",\"7\":\"=>routine =heavy?6 =heavy?>design =light?8 =theory< ^creat ^design ^if ^linux ^requirement ^someon ^wev ^上 ^学 ^开 ^引 ^缓 ^需 a_tre and_then any belong chrom client commit_that dependent detail dis el eleven enter error. friend frontend. g. global go_through habit hang identical it_has laptop. later machin. model not_find obviously of_# offlin overrid. packag. prod project read_of ref reminder reminder. requirement sit stag_and stat_fil streak tested. there_and think_its thousand timestamp. you_mak 一分 一单 一圈 三四 三家 下又 下线 不下 业那 两张 个公 个机 个没 个给 也得 也都 了几 云 享 人头 人工 人脸 从来 会放 估 依赖 候位 值 兄 共享 共用 关键 册. 况下 净 分店 到处 务那 动了 区用 单独 卷. 双十 发一 发的 变成 哪. 在文 型. 士 外卖 多的 子. 存一 完自 对的 封面 尺 局 崩溃 工具 己重 币. 币的 师兄 弦 弹它 得保 得对 必须 惯 想不 想给 感. 我感 我查 我确 我都 所. 把它 报了 按人 排上 接三 教室 数 方式 时会 是最 是要 有五 本子 来越 极限 某一 查不 根因 每家 比对 求是 泛型 溃 滑点 版本 理出 略 百次 的不 的主 的树 的线 看板 着也 研究 碰上 究 第几 算上 约 纸 线索 组客 结局 给定 群 能指 能的 能连 范 规划 视频 认一 记的 评估 询. 说钱 象 购 赖 越来 踢下 边权 过一 还原 都能 里. 里还 钟. 钟前 销量 难度 须 预算 频\",\"8\":\"#_@ #_item #_run #_了 :performance :start =heavy6 =heavy?>theory ^separat ^we ^以 ^删 ^原 ^弄 ^当 ^规 across_all across_the an_admin api. argument asan ask_for book borrowed broken. clos component component. copy_of creat_a design do_the dropped_# everybody expiry expiry. fail_mayb feed from interval it_tak know library. mayb_# myself. on_big pars patch plac. policy. process python. react. record s3 scroll som step streak. suit that_mean the_filter to_me voic wev_been what_it without_the wors 不去 不固 两天 两边 个json 个下 个东 个定 个开 个画 久能 么. 也一 也配 习惯 乱的 了钱 五个 享. 人民 价. 传话 余额 依据 修. 倒. 元. 几十 分析 切换 划 创新 到第 前的 前端 办法 务说 单卡 卖 原出 口都 叫号 台以 后有 后都 周. 和库 在. 在写 块# 处都 多久 大家 存储 它做 对方 小学 少的 就会 尺寸 层 师 帧 惯. 懒加 戏 手的 把人 投. 掌 排. 接单 数都 方向 星 是写 是对 有人 有他 期要 来再 板想 某 楚谁 次会 次数 毫 毫秒 民币 泛 派单 游戏 用着 的十 目里 看哪 碍 算下 精 给整 署到 美元 考虑 育 虑 论. 评论 跑到 跑的 这期 进来 通过 道题 长度 长能 限 障碍\",\"9\":\"#_但 #_帧 :algorithm =fault< =heavy?>lookUp =light5 =plain>undefined ^刚 across_a an_# an_argument and_we ask becom been click. entir_codebas ever feedback feedback. from_user html i_add idea in_two incremental incremental. it_down jump just later. not_at npc onc. out_and person plan_and plug plug. pop queu_for remot. saf siz. the_only the_process turn_and two_year unity want_to what_you 下个 下周 不报 世 业. 个子 中间 也只 也没 了不 了多 产 从切 从零 付. 估都 位. 促 做法 储 先 六千 内容 再弄 再自 出海 出结 判 到底 力 另一 台. 后端 员能 啥也 在上 在用 地形 坏 坏. 多长 头每 子用 崩. 工 布 度 度和 弄明 弹幕 形. 往一 待 慢 懒 我找 户能 才# 把对 按两 按这 换到 掉的 撳 收到 放 方案 方的 时任 是# 有多 期还 来定 板和 板要 样 次方 次里 步数 每人 点都 玩. 理员 的写 的板 的钱 相 真人 着用 码都 策 策略 算法 级 舍 被人 要出 要提 要求 解 解析 让 训 证 调不 负 贴着 输 运 透 那种 那部 钟 锁. 间还 随时 隔几 面下 _on\",\"10\":\"#_多 :proceed =>design ^实 a_gam a_tool again. and_an and_has and_sync any_of bed belong_to build. command_to css devic filter_to frontend full_text gc i_put identical_to los mac machin mak_an mesh n_# nan need_an nothing. pattern. phas phon. properly r reader repo safari search_across slow system tabl text_search this_week up_with vs 个二 个加 也想 了八 二手 五百 交的 人能 从头 付款 仿 会卡 你来 元 先倒 全是 分配 历 去重 及 后怎 吗 吗. 员 和自 回测 型 天能 定一 定不 定时 属 往左 得出 成正 我一 户. 把会 挂 控 提醒 明为 易的 是什 服务 机. 构. 正经 波形 注明 涨价 电流 界的 的回 监 监控 相交 老板 能坏 能存 能对 能聊 补 调换 货 轮 边能 选字 透. 里的 间存 阵.\",\"11\":\":security :theory =>why =heavy>audit =heavy?7 =latin-size3 =plain9 ^今 ^仿 a_real again and_find and_theres architectur confirmation confirmation. crontab crontab_里 download few_sec fil_and grouped hav. hav_no host i log measur no_idea prov put_it report. resumabl resumabl. saturday. sdk shar stabl that. that_to the_fiv this_is threaded tool use_that variabl webview well well. 一场 三方 上 下的 不再 不同 两台 个g 个事 个办 个后 个来 为什 举 也会 了人 五代 从右 他那 代一 低. 像头 入法 几页 出现 初 到行 功能 动转 半夜 印成 发布 右往 固 天气 子 定. 客人 小传 少越 局. 左. 己写 并注 度还 开一 弄到 志 情 想印 想的 我这 扩 找了 把能 拖拽 拽 掉. 摄 摄像 日志 明见 有 有一 机器 来了 来应 比是 永 永远 没 没写 没有 照样 用改 电 画面 百万 的索 的都 看着 程序 竖排 索引 老式 能吃 能落 能进 要一 见第 话. 谁 越少 转页 边没 进我 那天 那样 都正 都给 里多 重. 除 需求 面和 页并 题的 飞\",\"12\":\"=han-size10 =heavy?>why =latin-size15 ^待 ^扩 a_migration a_pattern best created db each_other entir g giv_up how. i_hav if_any implement java memory point re see_a self spec suit. the_# the_entir third token. with_different 一晚 个c 也在 也自 了 以上 以前 以及 任务 会员 似比 余 做个 停 停机 儿 再打 出去 到是 加一 历史 史 呢 子# 实测 差一 币 得有 想把 成每 手册 按老 接到 是谁 有可 机房 果不 派 测有 游 源 版. 现不 生. 的习 的走 的近 确认 竖 联系 能一 能停 能找 能给 落盘 行的 认了 语 走了 近似 还不 都找 量就 音的 预览\",\"13\":\":concurrency =han-clauses6 =latin-clauses4 ^# ^implement ^同 ^接 ^消 a1 and_use col data dead earlier en everywher everywher. find fre given its_tim mor_than parser phas. pinned released semantic should_only spec_for think to_run touched turn typ. up_for week 一块 两千 书. 了我 事务 会丢 作业 依 假 关. 再加 况. 删了 到不 十一 发了 同期 后再 呢. 场. 多人 对手 年的 引 志. 想搞 成了 我翻 户一 手也 改一 有什 条不 板子 极 查了 格加 法都 的老 看到 看能 箱子 类 索 组件 统. 网格 设 试了 负的 跑 转 道. 领\",\"14\":\"#_step =edit< ^三 ^类 ^网 activ already break_it codebas customer different exception fix_it flow framework framework. host. is_too label le must need_a pattern r_é reload repo. rotation. screen screen. sec stuff thread unreadabl unreadabl. è 一家 万行 三秒 不了 不行 业 个类 个能 也做 互相 今早 们把 似的 八点 内核 写一 几条 刚 到. 刷新 动页 千步 各的 咗 多扣 套. 定还 对 少几 年 引. 引擎 得特 或者 把页 抖 招 换成 掉了 播. 擎 是上 有两 机电 校验 概率 次改 每天 法别 电话 秒. 线下 聊 落. 识的 请 页面\",\"15\":\"#_秒 :stakes =>build =construct< =fact< =heavy?>audit ^两 ^产 ^我 ^老 a. abandoned admin and_fix app are_all at_our by_@ cant_see down_the driv emit exact icon ive out_how out_the react reload. rotat sit. the_exact the_repo thes. this_month two_earlier uniqu where window. 一秒 三 三天 上八 不好 不等 不能 不认 主机 乱 人过 会不 会变 况 刚接 删除 到电 千万 去的 可我 号# 团 在他 外 实现 帧. 得跟 成. 我们 我把 才会 扣一 把关 推 数和 新一 显. 替 格的 死. 爷 百分 的问 看报 第三 者 能下 能解 要按 许 说他 轨 过两 退回 道 钱 问 项\",\"16\":\":migrate :naming =han-clauses2 =heavy?>routine =light?>fact =plain4 ^个 ^想 ^模 account. et googl messag minut nod. overflow shared stag. sync. than_one the_api theres understand updat 上都 么改 了吧 价 任何 会先 会多 何 作文 六个 内 切 别人 刷 加了 十万 又好 国外 在一 头了 字幕 家公 开源 息 想做 抢 报表 按@ 教 时. 时间 明这 根号 消息 涨. 界 的大 的字 看不 结论 认识 让朋 谁. 边 迟 限. 页. 高\",\"17\":\"#_of $_# =heavy>fix ^from ^the ^手 account after_# at_$ auto auto_updat by_thread changed desktop for_our hold is_unreadabl is_up k mixed publish slow. snapshot snapshot. something spreadsheet testflight testflight. the_best then thread_# untrusted updat. user é 一看 不 不到 不掉 不走 个改 个数 个站 个结 么不 二维 互 交易 人的 你看 做了 减半 到的 区 半 卸了 友说 只是 只有 司的 后面 国 在要 夜 密 崩 得在 志都 我想 户的 报修 搞. 搭 撳入 是另 最近 析 电. 的剪 看又 维 能跑 言 账号 运营 退. 那儿 阶 隔\",\"18\":\"#_so =howTo< =light4 =light? ^i ^一 a_spreadsheet a_window answer break_something c databas do_a everything go_over master payment pick_the remot review_of the_shar thread. 严格 个国 么就 代 会跳 冇 冇事 分之 到一 到十 十来 卸 各 品 四个 在二 大越 天又 存档 年底 情况 慢了 成立 拟 据. 接打 易 有自 模拟 涨 的电 的账 联 至少 设备 语言 越大 这个 这事 遇 遇到 那边 都帮 错. 间 限的\",\"19\":\"=latin-size10 =latin-size22 ^做 ^大 activ. but_i edit i_dont in_the past stop_and todo_里 want_the workflow 万. 什么 几行 出 分. 到后 千 史. 器上 四 在有 处 对了 岔 开放 快 快的 我. 明明 校 每一 画出 的情 的日 突 管理 网. 能把 费. 里那 马\",\"20\":\":missing =heavy>migrate =latin-size6 ^时 for_a how i_can someon step. weight. y 一倍 不收 两次 严 之三 京 分钟 北 北京 周的 四十 宝那 弄. 得以 据库 收敛 敛 整个 方. 果 没见 浏 浏览 现一 种. 立 能回 见过 赶 还要 里看 间也 随\",\"21\":\":fact =han-size22 =plain6 and_it every_fil i_need leak past. pi so_i stock the_whol tim. to_# todo together un 下单 了六 京时 再出 出不 同 器. 就对 就是 布能 幕 库 户了 所有 播 放一 料. 有个 来分 现在 百 目 能发 行. 览器 这儿 远. 都不\",\"22\":\"#_也 =>construct =han-clauses3 =heavy>construct =heavy?>review ^写 had in_every into ladder nothing org rollback track train tray 也不 他自 们 们这 假设 做一 去开 各种 回来 场 定 小区 必 息会 我去 或 料 明 月都 有任 的模 突然 端口 线一 结 要开 译 说想 赢 走 过来 通 马上\",\"23\":\"=signs1 ^same ai down each. mak_the outsid possibl possibl. rat rat. thes tre up_to watch 上. 也通 了四 半个 厂 小. 很 快照 成个 户那 摆 改过 晚上 海 的事 的地 直播 短信 给我 编译 识别 请求 过十 防 面\",\"24\":\"=latin-clauses2 ^百 clos_the est handl point_at red say servic stop tenant the_mileston the_phon without_a 上周 不动 个月 串. 么 传 内出 减 唔 备份 想让 把这 是编 权限 板上 真 着 肯 肯定 营 规 误 起玩 连线 量没\",\"25\":\"^appl a_few about_to all_# appl me_a multi phon printf red. yet 不出 权 而 能加 被改 要# 那 那条 都是 量\",\"26\":\":elusive :wrong =>audit =light>edit about all_over box happen. somewher the_plac this tomorrow too. version. 不一 件 传两 修 务 同一 在我 套 始 就不 己的 开o2 弄 张图 很小 想知 所 注 活动 疑 短 缓 近的 部分 都在 都对\",\"27\":\"=demands3 =light7 ^leav ^red ^主 background figur_out gap_without it_open leav_it op resolv tear test. together. we_already weight window 一部 人. 加密 务器 扣 收 机 线上 论 通. 面要\",\"28\":\":mayOffer dep exist now one over_the precision stag the_back 东 东西 个点 付 件. 剪 十的 句 存的 少 开始 的备 着弄 知道 西 证. 路\",\"29\":\"=heavy?8 back do it. lockfil mileston mileston. night not_every sideway sideway. swap the_gap thing too 串 删 开个 波 竞 竞品 类似 继 起 近\",\"30\":\":choice =audit< =light8 ^朋 at_# backtrack cant_be dep. go. has key key_are law plac work_out writ_a 一句 一套 个不 个会 字符 库. 得 秒内 符串 西. 远 项目 题\",\"31\":\":unfinished =demands2 =migrate< ^how ^our ^split ^thats and_its its_at liv peer same same. swap_the with_a 一样 个浏 公司 单. 反 吧. 活 符 能 览 认\",\"32\":\":still =heavy>theory =light>routine a_day day dont ram street 任 出. 友 始. 数据 的东 至\",\"33\":\"=heavy>review asked o2 other_street over split sync thing. 三个 不用 吧 多 据 更 着做 结果 自 退\",\"34\":\":audit ^this ^后 a_small actually apart apart. lets of pack say_that servic. two typescript. whol 两块 式. 根 盘点 续.\",\"35\":\"=plain7 be. regex want 个客 什 司 客 客户 晚 朋 朋友 识 零\",\"36\":\":requirement =han-size15 ^根 arriv fix small you_should 反而 备 板 译器\",\"37\":\"=heavy7 enough halv onlin should_say typescript 是按 求 题.\",\"38\":\"=light?7 and_now gap happen hard n order success 会. 作 唔好 啦 啦. 治 法 注册 现\",\"39\":\"both figur what_happen whol_thing 万 个一 个项 老 都得\",\"40\":\"across out turned version_of 做. 多了 家 问我\",\"41\":\":contrast :system =>theory break build_me go raft raft. sid 册 线 费\",\"42\":\"am open 似 形 玩 继续\",\"43\":\"=light6 editor peopl\",\"44\":\":construct =>review =latin-clauses3 ^继 i_am notic notic. 开\",\"45\":\"=light a_multiplayer bill build_it cant multiplayer of_this 式 过.\",\"46\":\"a_full an one. our 搞 省\",\"47\":\"=plain2 ^服 cloud has_to\",\"48\":\"leav other thre undo up\",\"49\":\":unchanged bored bored. i_want never undo. 又 点开\",\"50\":\":replace version 也\",\"51\":\"full\",\"52\":\"all_of with 用户 越\",\"53\":\"and 器 对. 这三 面两\",\"54\":\"=signs2 few of_it 早\",\"55\":\"thats 接着 步都\",\"57\":\":manyAttempts ^从 engin 从 鑊\",\"59\":\"=light>build\",\"61\":\"the_big tim 块\",\"62\":\"в 事\",\"63\":\"build_a 步\",\"64\":\"做\",\"65\":\"а что 己 想 自己\",\"68\":\"户\",\"69\":\"big big_one\",\"72\":\"all\",\"74\":\"都\",\"75\":\"goe off\",\"76\":\":live 会\",\"82\":\"一起\",\"84\":\"without\",\"86\":\"^build\",\"89\":\"seit\",\"94\":\"off.\",\"98\":\"^\",\"99\":\"build\",\"104\":\"every\",\"-97\":\"=han-size50\",\"-94\":\"@\",\"-90\":\"表\",\"-88\":\"@.\",\"-85\":\"=han-clauses9\",\"-81\":\"\",\"-69\":\":explain 完\",\"-64\":\"=heavy3 下.\",\"-63\":\"名\",\"-61\":\"还是\",\"-60\":\"but\",\"-59\":\"一下\",\"-57\":\"=>explain =han-size90\",\"-56\":\"码 .\",\"-54\":\"=latin-clauses9 时候 本 清\",\"-53\":\"at_the 为\",\"-51\":\"fil 写\",\"-50\":\":yesNo =heavy>lookUp my\",\"-49\":\"=heavy9 候 持\",\"-48\":\":passage =explain< on 加个 空\",\"-47\":\"first 看看\",\"-46\":\"$ they 角 讲\",\"-45\":\"=>refactor add in next 一条 打 的时 都要 配\",\"-44\":\"=heavy>refactor if 个表 示\",\"-43\":\":refactor 复 起来\",\"-42\":\":surprise =plain5 =plain? =plain?>undefined list show 几个\",\"-41\":\"=latin-size32 pag 段 面的\",\"-40\":\"=plain>edit ^add 图. 抽 片\",\"-39\":\"=heavy5 =heavy?10 whether 条 程 词\",\"-38\":\":openQuestion =design< row 图 数. 每个 看. 计\",\"-37\":\"# :lookUp run them 前 录 改 时 直接\",\"-36\":\":wide failed 合\",\"-35\":\"=heavy?5 the_same 剩 加 可以 啥 大概 太 射\",\"-34\":\"=>weigh on_the was 文\",\"-33\":\"=heavy>explain =heavy?>weigh are 些 帮 提 算 给 \",\"-32\":\":finished =>lookUp pleas you 下 其 小 帮我 第 第二 能不 记 .\",\"-31\":\"#. it_to last month. review that why 不对 两个 像 持续 标 程. 背\",\"-30\":\"=plain3 ^第 chang is review. 下来 占 咋 延 掉下 看\",\"-29\":\":transform ^加 check ci im what_would 响 学 影 重 页\",\"-28\":\":why skip the_one to_the which 一天 之 名. 打开 敌 答 连 里 门.\",\"-27\":\":resume :routine =light9 missing new not output the_first 不要 个. 个服 写成 显示 然后 直 给客 致 超 跟 配上\",\"-26\":\":weigh =heavy>routine caller chang. option 之后 其他 动. 改成 是 登 遍 \",\"-25\":\"also dat let note pass 凭 凭证 别 另外 已 比 炸 电脑 登录 白 的小 篇 脑\",\"-24\":\"=heavy?>explain =why< do. for_this giv_me send stay 下角 候是 填 影响 心 是一 期 色 车\",\"-23\":\":offer =heavy?>edit =plain?7 =routine< ^it button by flaky follow going mean next. old plan styl the_next would_you 上时 你 够 安 完整 时序 是两 有十 来 环 用 算. 表. 跳过 这段 选\",\"-22\":\":build a_month but_the clock does doesnt fil. fine look pr. read releas same_tim stream the_old tim_and up. 为啥 份 压 号 哪 字 审 导 己往 我看 我要 散 明. 满 留 要个 要有 议 贴 还剩 里面\",\"-21\":\":destroy =>fact =refactor< =review< anything around audit dockerfil format hit or post print security tick what_are when yes yes. you_do 二 令 八百 剩几 包 去. 台机 后上 哪个 天的 失 概 照这 生 _\",\"-20\":\"=>document =heavy>document ^tick ^给 after_i and_whether away. bot branch diff end it_and main. no. of_the of_them return the_end w 也要 倍. 十秒 告 安全 差异 延迟 成一 护 指 挡 敌机 理都 的也 第一 警 返 这是\",\"-19\":\":negator =heavy2 =latin-size50 ^@ ^no ^security after and_what be carry dns doc fals fals. in_and left main modul pod pr question replica script to_be to_carry warn what your 一小 他 写的 到三 嗰 基本 天没 小程 想要 户端 按钮 接口 日期 是三 最好 照片 码有 离 调. 过去 进 速 钮 键 验\",\"-18\":\"$. =heavy? =plain8 =signs0 ^giv ^会 ^每 ansibl ansibl_rol chart clock. currently delet from_the header id land limit lin. mean_and nobody normal off_in pdf requir same_for seem switch target them_off tick_them year. 了的 人在 具 列表 因为 在@ 对不 就 应 底. 异. 得像 想加 成 挡一 排 排了 改. 有内 检 次. 毛 矩 矩阵 积 稿 章 续 表和 要是 调 部门 门 验证\",\"-17\":\":resolved =heavy?9 =signs4 ^nas add_a all. are_the back_and better caddy call centos7 column. from_my generated hav_a hav_to i_get map mayb nas_上 picker renew result second siz summary the_clock there 一份 一种 万条 上面 不上 主管 么处 么给 信 出差 列 加起 十台 另 同学 名字 多秒 想改 打个 日 概# 炸弹 甲 码. 空格 经 给他 编码 能看 该怎 这么 那一\",\"-16\":\"=heavy?4 ^one ^仓 ^在 ^地 and_forth and_let bus by_a checklist concurrently csv docker email fetch fetch. forth hour i_keep it it_in month on_with output. own paint progress real. rebas request rework rewrit rol tell undefined wrot 不过 两种 个完 之前 也有 了三 二个 件夹 位 关闭 内网 加上 原 发 台 启 告警 命 商 基 失败 小游 左 左下 开到 手. 报. 搬到 文件 斤 斤. 是做 有时 来个 来的 步. 没动 测试 满了 状态 登记 白. 的前 目. 直在 票 称 站 脚 要能 败 这. 重连 镜像 长 闭 阵一 需要\",\"-15\":\":feature :note =>edit =heavy?>fact ^do ^plan ^放 a_singl a_tim all_in and_if apply around_the at_a cannot certificat debug each_one event family for_me gateway in. maintainer my_phon one_has port rol. seem_to sheet slid styl. thos typ_ wer when_it year 一直 七 上一 下面 个上 个字 了# 了两 从# 们的 再写 协议 口 右. 在手 复习 多. 天 如 孩 对角 就三 就行 屏 序图 弹 报的 按 提交 方法 方程 明白 横 没看 点. 点表 用. 盾 种 积分 篇. 能变 能跟 花 跑. 这套 那些 金 钟没 问的 闲 页要 顺\",\"-14\":\"#_三 #_倍 #_篇 :detail :edit =>note ^explain ^review ^what ^是 ^照 app. away b batch call. can can_we delet. deploy each execution fail fail. featur for_the going_back hit_the if_im into_a into_one into_the keep keep_going kind maco matter matter. on_maco post. remind root shar_the tabl. the_backend the_last the_top und watcher what_i whil with_this x 一遍 不. 与 个文 也照 习. 兼 兼容 分开 务都 动 发给 各几 周五 咋样 啲 在这 夹 客服 导致 建 往上 得去 循 循环 恢 恢复 我用 我自 执 拉 握手 整的 文. 是好 最上 月. 月的 条都 概两 点了 点会 照 物 率掉 的掉 盘. 站点 线程 组 网 自动 记了 该 贴进 过程 连续 递 速度 里没 重复 镜 项. 预 _ \",\"-13\":\"#_分 #_就 =>transform =fix< =heavy =heavy>edit =heavy>transform ^mak ^好 ^整 ^结 ^车 always and_how and_im as befor_i build_the class column comment. compos context default explain_what flag flag. found four get_the halfway how_to ignor it_fail major nod_list one_that point_for property remind_me rewrit_the schema should_be slider tab test_on the_build the_follow used wont wrong 一致 不变 业务 个学 个提 个部 个问 为我 么办 了一 会自 传. 例 便 全局 再 准 前有 单列 单词 去自 受 只 命令 啥. 在主 坡 坡上 塔 塔. 复盘 天. 容 密码 射的 带 常 并完 底 弟 态 戏. 扫 拆 是大 有六 机号 桌面 比如 没事 测 消. 玻 玻璃 璃 用那 目前 稿子 空着 笔. 给# 网站 要发 讲明 试 话一 读 超过 跟上 车上 这样 面一\",\"-12\":\":review =>tests =han-size32 =heavy?>fault =heavy?>fix ^after ^rebas ^为 ^机 ^过 ^里 against are_run becaus but_only calendar condition condition. cor cover cron day. docker_compos down. error explain final finish first_one flash function going_to in_four lead lid lin mail makefil me no_need nobody_can not_one null o on_my onboard pag. plan. poll rac rac_condition scheduler so_what stat_machin they_should to_stay version_# where_we which_is will 一时 一页 三步 且 两人 个物 中 也能 优 但是 出一 前后 十页 叫 听 启. 品和 在是 墙 奖 字段 完全 就够 岁 并成 异 录不 录页 志里 息就 想在 搬 摘 摘要 支 改得 效 整 旧 昨天 查 案 模式 段改 洞 滚. 灰 用了 用的 端都 签 红 线安 背单 能放 能算 能调 脚本 菜 行吧 表格 表里 要贴 贴给 跑完 跳 跳也 选一 金额 间线 页左\",\"-11\":\"#_for #_个 #_天 :fix =>fault =document< =heavy>note @_一 ^电 ^画 after_a against_the and_skip arm backend. block. callback chang_anything comment conflict context. dependency dog end. every_tim field fine. for. from_our hat heres history i_send id. internal is. it_go loop monitor monitor. not_block panel quot refresh registry registry. result. run. second. send_it sequenc solution sort sum task the the_new thought thre. used. verify we word worker you_hav 上去 上连 不让 个基 个工 中文 也跟 了好 人同 今天 他地 住 你把 例子 兜 共七 关了 写了 函 到# 勾 十个 占一 原始 受影 史的 后 听. 哪了 图把 够. 字写 存里 就说 引导 录一 扩到 抄 接上 提示 支持 放大 故 故障 是分 暗 本机 条. 构建 格 欢 流 流程 流量 的就 的网 的话 看见 章. 等. 结合 置 聚 能直 视图 评审 说少 迁 这一 部 里加 面上 顶\",\"-10\":\"#_and #_in #_is :askedValue :scale :tests =build< =heavy4 =heavy>tests =heavy?>howTo @_@ ^hav ^that ^生 access back. bas befor both. build_failed but_on button. can_be cmak dat. dat_and dictat dictat_this did done done. execution_failed failed_for failed_in fine_on for_now for_task friendly get_them hash idempotent if. ill im_dictat im_not imag. is_it it_should kein markdown me. mention method metric migration. much mysql number on_a one_fil one_of pin printer proper push. put question. rather rather_than recip res rul run_the sav skip_the t t. task_ the_diff the_releas the_run them_into there. walk weather weather. with_# with_an with_it → 三十 上会 不住 不带 个任 个协 个地 个抽 串口 了@ 二天 令. 估一 使 供 保持 儿. 关 到四 化视 合我 同时 嘛 回的 因 头. 好像 好的 始数 完以 实 家的 对象 就这 已经 市 弄个 张 征 我第 戴 手指 手机 抽个 抽到 据# 数字 斜 旁 旁边 是照 最多 标红 核对 检验 模板 每次 清. 清理 点按 父 物化 特征 率 留一 的状 看了 看是 着走 离线 答案 答辩 组. 给个 续传 要标 让我 讲讲 说我 账的 辩 这有 这种 逐 遍了 都带 都查 里了 重启 首 黑 .\",\"-9\":\":pointer :stumped =heavy>fault =light3 =light?5 =plain?5 ^ci ^try ^you ^不 ^存 ^小 ^投 ^摘 ^线 ^讲 ^跑 a_# access_token address align as_mutabl at_all better. branch. business by_the car charg commit. compar constant contributor count csv. didnt die diff. dirty does_it dont_want doubl doubl_charg e export fil_in in_a in_ci includ inventory is_in is_out it_is it_out it_run keyboard kind_of look_fine lot mak_it max mention_the mutabl nan. of_dat on_prs pagination print_a push readm real refresh_token replac reviewer rock runtim section shard shard. started step_# still still_mention sure tak_a thank that_a the_caller the_invoic the_second the_status their then. theyr to_pass top_of validat validat. work_with yet. 一周 一打 上下 上传 上看 不够 个也 个清 个要 个钟 义 买 了还 了那 今 仓库 付宝 以为 件编 全. 再来 写个 写得 函数 列. 别写 前面 办 办. 加空 务是 包里 十五 千字 发到 合了 否 含 和结 喜 喜欢 嘛. 在做 在桌 城 备注 太阳 夹. 字. 字节 存到 存在 对应 封顶 小了 工号 干嘛 底下 开是 张表 性 想看 我得 截 手动 执行 批流 拿 捐 捐赠 断. 时现 是@ 是别 是每 显 条没 查查 样式 根手 每晚 比. 点小 环境 留下 的学 的方 的留 看下 章写 算了 管. 组有 而不 行 要动 要留 要跑 讲. 说. 败的 账 赠 超时 都加 配置 里也 钟头 问号 阳 阳底 页以 顺便 _as\",\"-8\":\"#_lin #_min #_year #_万 :verbatim =han-size3 =transform< ^compar ^fix ^heres ^ill ^retry ^updat ^出 ^前 ^它 ^心 ^数 ^断 a_folder add_the added allow although and_show approv bank bug called caus could_you curl draw dump. eat empty excel exit first. first_and flutter flutter_app folder follow_plan footer for_it format. go_with handler heres_my i_didnt if_we implement_the lik lock. lot. match method_is min minor nas nginx normal. offer path_and per problem proto prs. purpos queu recip. requir_a restor resum_after run_it script_work set. show_the so_this som_kind stick strict sunday suspect swip target. the_doc the_header the_method the_script they_look to_includ try_# up_the us. useful valid way_to whats_our when_you workspac worth you_are zip 一格 一章 一行 三百 上两 上也 上点 上的 个分 个圆 个对 个背 中断 主库 主要 人出 从点 以内 们不 会上 便看 信息 俩 俾 俾我 六七 具. 再说 写份 出哪 切后 到最 剔 务的 匹 匹配 十二 单表 卡号 口不 可是 同样 后单 啊 喺 嗰啲 图上 图之 圆 在# 城市 堆 境 声 大图 天八 头像 她 学生 定能 宝的 实时 少了 就一 就炸 就照 己更 带上 并. 幸 序库 微信 心跳 性. 意 我按 扔 扫一 批 投 拍 按年 撑不 收起 敌人 整. 晒 更新 月底 本. 机条 条码 松 样多 每秒 每页 毛的 演示 炸. 点一 率. 现的 的图 的安 相册 看还 着. 着点 瞅 笔 第四 糖 纯色 细 缩 置里 能按 英文 补. 被踢 要写 要换 读. 账任 转到 辑 边打 还在 进. 连接 迟到 通知 量. 金币 钟# 钮到 错的 阅 面是 颗 颗. 颗糖 颜 颜色 驱 驱动 验.\",\"-7\":\"#_次 :fault =heavy>fact @_ ^all ^esp32 ^export ^note ^on ^yes ^他 ^怎 ^敌 ^求 ^用 ^评 ^金 a_look a_messag a_proper a_year a_ accept added_a allowed an_index an_issu and_giv and_som api attempt based bc bc_i be_the binary bit. block boss bottom bring cas chat chunk cod. commission could cover_the current depend depend_on differently distinct doc. does_not esp32 even exampl follow. for_each form generated_fil git_log group handl_the hint hook in_spam included included. issu. issu_for it_work its_# key. me_where merg mod mostly moved nam new_one nin note_from offer_in on_main one_from out_as overlap path. pdf. phon_the pleas. plus prometheu provider pull qr readm. real_one request. return_@ runtim_ same_as scor sent server. set shak sheet. six so_the spam spam. stat straight tak templat test_are thank. that_build the_dog the_exist the_note them. thos_too to_start too_many two. typ use verification verification. warn. we_are we_found we_go when_i will_be without_chang work_offlin would_be you_click youd 一. 一万 一人 一会 一整 一键 一长 丁 七个 三条 上次 下文 不兼 不在 不想 两下 两页 个个 个是 个每 么写 也加 了提 于 于# 介 仓 件里 会儿 会动 低于 你这 保存 保留 信用 倒是 候能 像流 公式 写出 几 分别 分的 利 到对 加不 动的 十倍 千多 即 反了 发票 取 变 叠 只看 右下 各项 后又 向量 咋回 哪些 啊. 回事 图和 在干 块. 复了 多出 子是 容不 容的 对过 少钱 就自 就被 左右 己改 干了 序 库存 应该 开头 开才 开的 张照 归 念 意见 慢. 成功 我写 我又 我算 我说 找出 报 报文 拆一 指标 按# 捋 换一 提到 搜. 摆. 撑 支出 改了 数比 文的 断点 新组 是个 是为 是同 是我 是正 是还 期. 期就 期都 条命 条数 来这 枪 查一 栏 梯 次都 每分 每周 水账 湿 湿度 点导 点续 照常 版的 猜 现那 理. 百行 的# 的手 的排 的接 看出 看钱 示词 算出 系. 组织 细. 织 经常 结构 结算 给老 网期 群里 老是 背包 能打 能用 能让 能问 脱 脱敏 花哪 补丁 补传 表都 要不 要两 要怎 要的 视 警. 订单 记账 词的 试一 说不 谱 起. 过了 适 遍. 都花 配. 释 量有 钱都 错误 闪 问为 静 面板 音 页在 额日 默 .\",\"-6\":\"#_改 #_是 :denial =>howTo =heavy10 =plain?3 =signs3 =weigh< @_# ^a ^dont ^for ^its ^merg ^remov ^run ^when ^光 ^审 ^密 ^房 ^拿 ^排 ^新 ^没 ^超 ^选 ^长 a_constant a_default a_lin a_lot and_mak and_see apk arm_的 assistant bad be_a behavior behaviour behind_the below bit branch_for buffer can_it cancel ci_on claim colour conflict_with cron. default. deploy. display dma do_i docstr docstr. domain dump els. epoch failed. failur find_the first_pag fraction from_a half hav_it he here him hom_assistant how_do i_meant instead it_up it_when item jdk kid land. last. last_month lay lb lie mak_a match. me_what meant merg_the messag. mp3 msrv my_pr net not_sure notebook number_# of_my on_it onc_at one_is one_off only_on other_two out. out_of p peopl_hav per_fil prop prop. pull_request quick random reason reason. rebas_on rebas_到 register relay releas. remov remov_the reported reset review_the right see. see_what she short sidebar strip summary. summary_at tag talk telescop test that_one that_the the_bottom the_current the_flag the_lot the_pag the_real the_summary the_templat the_test the_wall theres_a thought. through_it timer to_an to_get tomorrow. tru tru. try twic two_provider understand. upload url vue3 wall when_a where_does why. why_and with_how with_main worktre x_# 一半 一排 一过 三章 下我 不准 不定 不跟 个epoch 个job 个关 个动 个吧 个商 个图 个硬 个脚 个自 中. 乎一 也补 乱. 了写 了重 五. 人物 人说 他们 以 们. 件是 会挂 传的 位置 作. 你是 使用 供应 候. 候还 做完 充 先别 先看 免 入 全都 内. 几乎 出多 分区 利率 到了 制 勾. 千八 升到 单位 占了 印. 原来 去就 参 友圈 只读 台电 右的 名单 后# 后要 周三 呼 呼出 和模 响正 哪几 售 喇 喇. 四千 回到 因. 图让 圆的 在三 在不 在会 在全 地 地图 复的 外. 外面 多张 大. 天写 子都 它跑 安装 实施 实际 容器 就没 币不 布. 年限 广 应商 店的 开. 往 心里 忘 念. 想按 懂. 成几 户现 批再 找你 持按 据不 据也 掉一 排前 接入 描 改完 散在 整理 文档 方块 施 是现 最大 月要 有. 有四 有新 本只 果都 根据 格子 桩 次提 段. 水印 没底 海报 涨了 满# 演 点 烦 照着 片散 理下 理到 生一 用不 百多 的log 的代 的合 的后 的城 的怎 的课 的那 的邮 盘里 硬盘 示. 示一 程图 站在 端. 筛 筛选 类. 纯 继的 网页 置和 老谱 能否 能重 菜单 蛇 表一 表单 要从 见. 计时 订阅 让人 议. 记录 设定 证明 词. 说一 谱上 贷 趁 越多 跑了 辑. 过半 过期 过继 运费 近一 返回 这条 进去 迟. 选. 选了 逻 采 里下 里打 里把 里现 重试 长按 阵 际 面都 频. 额 额. 飘 龄\",\"-5\":\"#_# #_never #_算 #_还 :decay :design :discuss :joiner =heavy>undefined =light?4 =note< ^chang ^draft ^gc ^history ^hook ^ooh ^plc ^read ^sonar ^theres ^which ^下 ^传 ^录 ^得 ^文 ^昨 ^而 ^背 ^订 ^还 ^连 ^配 ^问 a_pull a_tabl a_test abl abl_to action. affected all_thre alon alon_for analysi and_a and_check and_tell and_they any_mor at. at_@ attach backtrac backtrac. be_abl befor_the big. build_number but_no but_not but_they by_# chang_the cli click_a clos_it command. commit_this continuou crc cross dbt deprecated deprecated. deprecation dic died died. dropdown epsilon epsilon. excel. exe failur. fix. for_that found. giv got had_to has_the header. her history. hook_it how_much i_was ids if_it imag in_promis info issu_and it_need it_used it_would itself itself. jellyfin job. legacy let_the letter lik_the list. log_和 lr main_and markdown. matrix me_if meant_the memory. merg. most near newest newest_first next_one next_to no_repro not_found nothing_els number_of of_number of_thing only_the ooh open_the paragraph plc pnpm ppt preview progress_output promis promis. put. queu. radiu read_it removal repro repro. rest retry sav_the say. scrap send_the set_up shouldnt shouldnt_be sign sonar start suit_and tabl_of tablet tablet. that_i that_work the_final the_other the_pr the_printer the_progress the_thre the_warn the_worker timeout to_do to_log to_match to_writ too_much top tre. treatment treatment_for ubuntu uncaught uncaught. uniformly us use_the want. way_too we_dont wer_done what_do whatever when_the whether_we with_that with_the within worktre. writ_the wrot_ xml 一堆 七天 下就 不加 不相 不看 不见 丢. 丢掉 丢进 两万 个# 个包 个多 个好 个批 个按 个款 个海 个记 个读 个通 久. 么把 习 了. 事的 五千 交. 今年 介. 价不 优惠 会一 传了 你弄 你说 保 倒计 候也 先用 先给 全挤 全量 具的 再上 再把 再提 再点 冷 冷却 几多 出后 出嚟 出来 分组 刚才 别. 别改 别重 到全 到支 剔掉 务给 动恢 动画 动重 助 包含 医生 升 单送 参数 取消 只. 可 合并 合计 同名 名的 后就 和 咱 咱们 器是 嚟 图形 在另 在只 在哪 圾 圾箱 块改 垃 垃圾 声音 天天 天涨 太慢 失. 好 子弹 它就 守 定的 审批 导航 就全 己来 年. 并 底在 度传 度范 建. 建议 开就 开要 弄成 往后 征向 微 必要 忘记 快进 态. 悬 惠 惠券 成表 我好 我改 战 房. 房间 扇 手写 打印 把没 指定 挤 排名 提前 握 撤 效. 数量 断电 新. 是$ 是把 暴露 月没 有些 有大 有必 有点 本把 条以 条处 来一 查询 标都 根本 框 桩是 梯度 次的 次调 止 步一 比例 比财 比较 毛病 没收 没数 注释 浇 测. 淡 滑 灰度 点就 然 独一 现场 生日 用对 由 电量 病 病. 白名 百个 的xml 的函 的打 的标 的第 的订 的记 的量 的顺 相干 看有 眼 睇 码是 确定 碎 社 程式 空的 窗 端说 第# 签名 算算 线. 而且 而家 能买 能画 脑是 致连 航 节 范数 薄 行为 行数 要等 计数 训. 记. 记上 记密 证码 评 详 课 调一 趋 跟着 路径 载 较 逐条 那块 邮 邮件 都弄 都有 配个 里有 里用 重开 销售 键复 键盘 长串 问答 限制 集 露 面. 面跟 顺手 题我\",\"-4\":\"#_a #_commit #_上 #_年 #_里 #_题 $_$ =han-size6 =light2 ^accept ^brainstorm ^cod ^convert ^email ^flow ^go ^handl ^hom ^id ^nvim ^中 ^信 ^修 ^分 ^发 ^周 ^哪 ^国 ^定 ^导 ^工 ^库 ^搜 ^斜 ^死 ^测 ^满 ^点 ^种 ^站 ^答 ^算 ^美 ^自 ^说 ^调 ^转 ^预 a_big a_different a_one a_reviewer a_session a_slow a_stack a_summary a_todo abs abs. ahead an_exampl and_open and_push as_# as_csv audit_log author backend between bootstrap bot. brainstorm brainstorm_how broker budget bullet bullet. c. cant_tell car_about check_it check_the cherry cherry_pick chrom_extension clearly click clon connect convert count. coupl coupl_of dash dead_letter deal delta destroy develop dialog didnt_ask dist do_that do_this do_you drag e. edg enough. error_in event. execut failed_to fallback feel fil_is filter fiv_with folder. for_user forget foto generat git github github_action grader guru guru_meditation hash. havent head how_many i_car i_only id_lik if_abs if_its in_it index inlin input instead_of is_# is_the it_clearly its_a its_own job keep_a key_is launch lint lol lol. look_at mac_上 mak_of me_# me_the meditation meditation_ metric_for middl mit modal moi mov_the msg need_the nightly noch notification nvim nvmrc object often old. or_# oracl order. oss outlook over_# perf photo pick_and pictur pip pls pour printed profil. publisher push_the pushy pushy. q read_the read_through really renam_the reopen resum rout row. runner said search. server shift should should_show show_as show_up so something_i speed ssh stand stay_put stopped stopped. strip. summary_tabl sunday. tak_out talk_to telegram tell_me tell_the that_for that_packag that_up the_error the_fil the_nod the_original the_question the_request the_set the_two the_weight the_wrong there_are thing_for though to_cancel to_go to_it to_say to_use trac tre_view tw twic. until url. using want_it wer_missing what_about what_to whats widget wonder would writ_an x. year_old zh 一一 一次 一笔 一篇 一级 三次 上个 上叫 上我 上来 上没 上涨 下它 不限 两 两家 个excel 个tab 个就 个年 临时 为# 么做 么这 乎 也算 乱了 了五 了会 了十 了半 了头 二次 五道 人合 人是 亿 从git 们用 们自 份不 份的 休息 众 众号 住空 你. 你觉 侦 信. 做成 充电 先做 先把 光 公众 六十 内存 冒 写代 写各 写在 冲 准. 几轮 出个 出五 出错 划算 则 别动 别的 到数 到这 前三 前两 剩多 务全 务员 动算 半. 半天 单要 卡. 印的 原文 发. 发个 只撤 台能 右 右键 号加 号和 号文 吃蛇 合咱 后. 启动 呀 呀. 周一 咩 售额 商家 商户 啥的 回答 国年 国庆 图片 均 坑. 处理 复. 够了 天可 天好 天是 头上 夹里 如一 如下 妇 姐 字也 完了 完我 审意 审稿 对一 对我 对面 导入 小人 就写 就往 尾 师. 干脆 平均 应. 应当 张. 张券 张能 弯 录. 录以 得从 快了 性别 怪 想一 想干 愿 慢往 懂 成两 成本 我了 我合 所以 打中 打成 扣点 把我 把错 报警 拍的 拖着 按住 捷 描述 撤自 放进 敏 敛. 数从 数的 数组 断网 旧的 是就 是怎 是旧 是用 是空 是网 是自 是问 晕 景 最新 月 月还 有三 有不 有效 有界 有表 本来 机自 机要 来以 来就 板. 查. 标出 标成 核. 案. 案和 桌 梦 次 死了 残 残影 段落 毛. 民国 民宿 求如 汇 没点 泡 混 滚 点两 熟 片. 用我 电价 的@ 的key 的分 的报 的按 的段 的测 的画 的输 直转 看懂 着换 离谱 站的 等 简 算数 米 累 红的 线你 练. 统 绿 编辑 能拖 能点 能跳 脆 脚. 节. 英 落地 藏 蛇. 表的 被打 被盖 裸 要跟 计那 设成 话 详情 说的 课上 调到 责 败. 贪吃 跑着 身 转成 达梦 过# 还能 这道 连结 退出 通用 造 逻辑 那两 那个 那份 那里 邻 都没 采集 里每 面直 面这 面那 音. 页的 预测 题也 风扇 麻 麻烦\",\"-3\":\"#_pag #_row #_second #_too #_warn #_号 #_开 #_条 =heavy>build =light>note =light?3 =plain1 =plain?4 =tests< @_and @_the @_和 @_这 ^anything ^backport ^check ^commit ^does ^error ^finish ^generat ^nightly ^pr ^shellcheck ^stop ^too ^whats ^why ^公 ^关 ^再 ^包 ^单 ^吓 ^启 ^图 ^带 ^收 ^查 ^滑 ^登 ^看 ^聊 ^补 ^训 ^课 ^退 ^邮 ^镜 ^随 ^首 a0 a0. a_cli a_colleagu a_dat a_new a_run about. about_it adc add_an also_borrowed an_hour and_why approved arent around. as_immutabl as_though assum assumption assumption. backport be_good becaus_it behind beta borrowed_as both_a browser bump bundl but_for by_id card checkpoint checksum ci_is ci_matrix cli_for colleagu colour. com_back complet. config. confirm constant. ctrl dat_in data. de debug_to demo dig dim discord discussion dismiss do_it docx docx. does_anything doesnt_find dont_commit dont_need down_a draft_the drain dry duplicat during element engin. entry everyon exception. excvaddr excvaddr. exit_cod expect experiment expir fatal fatal_ few_minut fil_per find. finish_the firefox first_run fixed for for_tabl for_tonight four. function. given_the guid handler. hav_and here. heres_the honest i_go i_just i_run identical. if_you immutabl immutabl. implementation in_my in_that includ_the info. is_also is_each is_fine is_not is_that is_there is_way it_again it_build it_doesnt it_get it_now it_stay it_under its_the js json. keep_the kill kitchen km km. lan latex lesson lik_a lik_that likely likely_duplicat linter list_the look. loop_# los_the lua m maintained mak_sure many markdown_tabl md me_and me_through me_which merged middl_of migrat mismatch mismatch. mit. mor. moved_it mutabl_becaus nat nat_gateway next_person nil note. note_in older on. on_her open_a park park. payload pc. phas_# ping platform print_ ps ps. put_that pylon pyproject ran reach read_only redis restic right. roast rolled round sav. scen script_should see_the select sensor sentenc severity severity. shellcheck should_i so_you sometim sort. sqlit stal stl storag straight_to study team terminationgraceperiodsecond terminationgraceperiodsecond_# terraform terraform_plan text. than_me than_the thank_you that_just that_wer the_admin the_assumption the_author the_bot the_browser the_count the_cpu the_db the_dialog the_discussion the_engin the_env the_exit the_export the_extension the_format the_generated the_issu the_job the_key the_kitchen the_list the_lockfil the_middl the_modal the_nam the_path the_queu the_rest the_shared the_tabl the_third the_tim the_token the_ui the_window the_word theorem there_a this_repo through throw ticket timeout. titl to_main to_read to_show to_understand tonight tonight. top. total total_at town transcript trial trigger ts unhandled updat_the upload_an use_it video view vue walk_me webhook whatever_els whats_the wheel where_the why_is win word_ work. writ writ_up yaml. you_know 一台 一层 一模 一版 万份 上挂 上是 上课 下@ 下发 下这 下那 不是 不确 丢失 两条 两百 两秒 个函 个划 个功 个口 个命 个想 个标 个样 个环 个说 个过 个金 么分 之间 买. 了什 了垃 了快 了机 事电 些能 人一 人不 人可 人家 人数 件的 会被 传感 体 作的 你从 你帮 例. 信里 候会 借 值不 偏 做到 做基 做的 停止 像. 儿再 八九 关窗 其实 再切 再变 再开 再按 准确 出事 出各 出版 出的 击 分以 分成 分片 分类 切回 别出 到天 到头 到我 到托 到登 券. 刺 前十 前还 加两 加急 加班 加返 务加 务处 动作 勤 包成 十几 十点 印 去买 去了 又被 反应 叠. 口改 只到 只发 台湾 各写 合到 合成 同意 同类 名和 后半 后的 后自 向. 吓 吓死 和回 和定 商品 商店 器在 四分 回复 回头 图表 圈. 地址 地板 坑 声. 复杂 外网 多# 天到 天还 太多 太懂 头的 好一 好看 始算 委 字了 存以 存成 它 完在 完就 完没 定义 审计 家谱 寄 寒 对话 寻 小时 小说 就停 就死 就跑 屏幕 工单 工资 左边 己再 己去 己电 己起 己都 带个 带了 带 平台 庆 庆那 序列 度的 弄好 弱 归类 录的 征. 径 得慢 得手 得还 快. 快捷 怕 急 急. 怪你 总数 感器 愿. 成@ 成markdown 成yaml 成可 成按 成熟 成的 成 我先 我准 我已 我拿 我整 我是 我的 戳 房号 打出 托 托盘 找不 承 承. 投了 担心 拒 拖 拾 拾一 拿不 拿手 按你 按月 按状 捡 换# 换过 掉 排除 接了 接跳 控制 援 搜 搜不 攒 支援 收拾 改的 放几 放着 新人 新建 新旧 新来 日报 早上 明细 昨 是否 是打 是整 是月 是有 是管 晒. 暂 暂停 最小 月初 有了 有发 有啥 服 期间 机被 杂 材 条branch 来全 某个 样本 档案 模一 款才 歌 正文 死我 死锁 每行 比之 求. 没对 没得 没意 没这 洁 洗 温 湾 滤 灰. 灰的 父亲 物表 环比 现. 班. 球 生效 用中 用哪 甲方 电压 留. 白一 百米 的$ 的二 的原 的和 的房 的改 的文 的注 的要 的连 的部 的金 盘菜 看数 看表 看这 着拍 着的 确率 票的 窗口 立刻 竖着 端 答. 签核 算的 箱. 米. 系统 紧的 红色 级的 经投 绑 绕 给同 统计 继承 编号 缝 网也 置. 老版 者不 者那 肥 胶 能弄 能快 脑上 苹 苹果 草 莓 薪 薪资 行不 行就 行是 表加 要人 要哪 要报 要支 要显 要用 触 触发 计个 计师 讨 设计 评分 试的 该是 该用 语义 请假 读到 负责 账. 资 走到 起的 跟谁 跳到 蹦 转. 转给 较好 边都 过滤 过生 还好 还有 这# 这些 这户 这边 进了 进程 连成 述 选中 遮 里一 里就 量低 钥 问卷 间加 间戳 阵的 附 降 降级 隔离 障 需 面加 顺多 顺延 题了 风 首页 黄 _# _doesnt\"}")
};
function weightsOf(byWeight) {
	const weights = new Map();
	for (const [hundredths, features] of Object.entries(byWeight)) for (const feature of features.split(" ")) weights.set(feature, Number(hundredths) / 100);
	return weights;
}
var fittedModel = once(() => ({
	high: weightsOf(model_default.high),
	max: weightsOf(model_default.max)
}));
var limit = 3;
var placesNamed = 3;
var worthNaming = .1;
function pointsFor(features, weights) {
	let sum = 0;
	for (const [name, { scale }] of features) sum += scale * (weights.get(name) ?? 0);
	return Math.max(-3, Math.min(limit, sum));
}
function heaviest(features, weights, direction) {
	const places = [];
	for (const [name, { scale, span }] of features) {
		const points = span ? Math.sign(direction) * scale * (weights.get(name) ?? 0) : 0;
		if (span && points >= worthNaming) places.push({
			span,
			points
		});
	}
	const named = [];
	for (const { span } of places.toSorted((a, b) => b.points - a.points)) {
		if (named.every(({ start, end }) => span.end <= start || span.start >= end)) named.push(span);
		if (named.length === placesNamed) break;
	}
	return named;
}
var baseline = 3.5;
var lengthPoints = [
	1,
	1,
	2
];
function lengthReasons({ own }, { lengthTiers }) {
	const { length } = own.replace(/\s{2,}/g, " ").trim();
	const passed = lengthTiers.filter((limit) => length > limit).length;
	const weight = lengthPoints.slice(0, passed).reduce((sum, points) => sum + points, 0);
	return weight ? [{
		id: "length",
		weight,
		words: []
	}] : [];
}
function signalReasons(request, options) {
	const fired = firedSignals(request).map(({ id, weight, spans }) => ({
		id,
		weight,
		words: wordsAt(request, spans)
	}));
	return [
		{
			id: "baseline",
			weight: baseline,
			words: []
		},
		...fired,
		...lengthReasons(request, options)
	];
}
function isUnfamiliar(request, model) {
	const words = leftOver(request, kinds(...request.byConcept.keys()));
	const unknown = words.filter(({ text }) => !model.high.has(text) && !model.max.has(text));
	return unknown.length > 0 && unknown[0] === request.tokens[0] && 2 * unknown.length >= words.length;
}
function benefitOfDoubt(request, model) {
	if ((has(request, "construct") || has(request, "build") && has(request, "feature", "system")) && request.isHeavy && !request.isQuestion && !has(request, "detail", "note")) return 3;
	if (has(request, ...lightActs, "detail")) return request.isLight && !has(request, "surprise") ? 0 : .5;
	if (request.isForeign || isUnfamiliar(request, model)) return 3;
	if (request.isHeavy || request.isDeep) return 1;
	return request.isQuestion ? 0 : .5;
}
function wordingReasons(request, signalled, model) {
	const { scoreHigh, scoreMax } = defaultOptions;
	const features = featuresOf(request);
	const reasonFor = (score, weights) => {
		const weight = tenths(score - signalled);
		return weight ? [{
			id: "wording",
			weight,
			words: wordsAt(request, heaviest(features, weights, weight))
		}] : [];
	};
	const aboveLow = tenths(signalled + pointsFor(features, model.high) + benefitOfDoubt(request, model) - scoreHigh);
	if (aboveLow < 0) return reasonFor(scoreHigh + aboveLow, model.high);
	const belowMax = tenths(scoreMax - signalled - pointsFor(features, model.max));
	if (belowMax <= 0) return reasonFor(scoreMax - belowMax, model.max);
	const between = scoreHigh + (scoreMax - scoreHigh - .1) * aboveLow / (aboveLow + belowMax);
	return signalled >= scoreHigh && signalled < scoreMax && Math.abs(between - signalled) < .5 ? [] : reasonFor(between, signalled >= scoreMax ? model.max : model.high);
}
function judgeContent(request, options, model) {
	const reasons = signalReasons(request, options);
	const builtIn = reasons.filter(({ id }) => !id.endsWith("-keyword"));
	return verdictOf([...reasons, ...wordingReasons(request, sumOf(builtIn), model)], "content", options);
}
var pleasantries = kinds("filler", "chat", "resolved", "assent");
var bare = (kind, spans) => ({
	kind,
	spans,
	isBare: true
});
var isEmoji = ({ text }) => /^[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(text);
var beyond = (request, accounted) => leftOver(request, accounted).filter((token) => !isEmoji(token));
var openingTokens = 16;
var curt = 4;
function hints({ request, memory }) {
	if (!memory.mending || request.isQuestion || request.isLight || has(request, "build", "resolved", "weigh")) return [];
	const hasSymptom = has(request, "fault", "performance", "decay") || !!request.pasted;
	return [...request.size <= 16 || hasSymptom ? hitsOf(request, "still").filter(({ from }) => from < openingTokens / 2) : [], ...request.size <= curt && memory.asides === 0 ? hitsOf(request, "missing") : []];
}
function complaints(situation) {
	const { request, memory } = situation;
	const isShort = request.size <= 8;
	return [
		...memory.asides === 0 || memory.mending || isShort ? hitsOf(request, "unchanged") : [],
		...isShort || !has(request, "build", "design") ? hitsOf(request, "wrong") : [],
		...hints(situation),
		...request.size <= curt && memory.asides === 0 && !request.isQuestion && !has(request, "edit", "note", "detail") ? hitsOf(request, "fault") : []
	].filter(({ from }) => from < openingTokens);
}
function namesTheFix({ request }) {
	if (request.isHeavy) return false;
	if (has(request, "unchanged")) return has(request, "edit") && has(request, "detail");
	return request.isLight || has(request, "detail", "naming");
}
function failure$1(situation) {
	const { request, memory } = situation;
	const spans = memory.last === null ? [] : complaints(situation);
	const attempts = (spans.length > 0 || memory.mending || has(request, "fault", "unchanged") || request.size <= 8) && !request.isLight ? hitsOf(request, "manyAttempts") : [];
	if (attempts.length > 0) return {
		kind: "failure",
		spans: [...attempts, ...spans],
		isBare: false
	};
	if (spans.length === 0 || namesTheFix(situation)) return void 0;
	return {
		kind: "failure",
		spans,
		isBare: request.size <= 8
	};
}
var approvals = kinds(...pleasantries, "proceed", "start", "resume", "choice", "utmost", "careful", "easy", "brief");
var isOption = ({ text }) => text === placeholder.number || /^[a-e一二三四和]$/.test(text);
function plainApproval({ request, reply }) {
	const closes = hitsOf(request, "resolved", "chat");
	const waits = has(request, "resume", "start", "choice", "utmost", "careful") || reply()?.offers || reply()?.unfinished;
	if (closes.length > 0 && !waits) return bare("chat", closes);
	if (has(request, "routine") && !has(request, "resume") && !reply()?.offers) return void 0;
	return bare("go-ahead", hitsOf(request, "resume", "proceed", "choice", "assent"));
}
function approvalAmongWords({ request, reply }, others) {
	if (request.isQuestion || has(request, "fault")) return void 0;
	const busy = new Set(others.map(({ clause }) => clause));
	const alone = hitsOf(request, "resume", "proceed", "choice", "assent").filter(({ clause, concept }) => !busy.has(clause) && (concept !== "assent" || reply()?.offers));
	const resumesAlone = alone.filter(({ concept }) => concept === "resume");
	if (request.isHeavy && request.size > 8 && !has(request, "start") && resumesAlone.length === 0) return void 0;
	const atEnds = hitsOf(request, "resume").filter(({ from, to }) => from <= 3 || to >= request.tokens.length - 1);
	const spans = request.isLight ? resumesAlone : [
		...alone,
		...hitsOf(request, "start"),
		...has(request, "detail") ? [] : atEnds
	];
	return spans.length > 0 ? {
		kind: "go-ahead",
		spans,
		isBare: false
	} : void 0;
}
function echo({ request, reply }) {
	if (request.size > 3 || request.isQuestion || request.command) return void 0;
	if (has(request, "decline", "negator", "fault", "routine", "lookUp", "note", "transform")) return void 0;
	return (reply()?.asks ? reply()?.offers : reply()?.unfinished && !request.isLight) ? bare("go-ahead", [{
		start: 0,
		end: request.text.length
	}]) : void 0;
}
function goAhead(situation) {
	const { request } = situation;
	if (request.pasted || request.size > 32) return void 0;
	const others = beyond(request, approvals).filter((token) => !isOption(token));
	if (others.length === 0) return plainApproval(situation);
	return request.size > 16 ? void 0 : approvalAmongWords(situation, others) ?? echo(situation);
}
function answer({ request, reply, memory }) {
	if (memory.last === null || request.size > 24) return void 0;
	if (request.command || request.isQuestion || request.pasted) return void 0;
	if (has(request, "fault", "resolved", "chat", "routine", "lookUp", "transform", "note")) return void 0;
	const known = reply();
	if (!known?.asks) return void 0;
	if (known.offers && (has(request, "decline") || !(has(request, "choice", "proceed") || known.unfinished))) return void 0;
	return {
		kind: "answer",
		spans: [],
		isBare: !request.isHeavy && request.size <= 8
	};
}
var refusals = kinds(...pleasantries, "decline");
function isAwaited({ request, reply, memory }) {
	const known = reply();
	if (has(request, "resolved")) return !!known?.offers && !has(request, "chat") && !memory.mending;
	if (!known) return memory.task !== null && !has(request, "chat");
	return known.offers || !has(request, "chat") && (known.asks || known.unfinished);
}
function declines({ request, reply, memory }) {
	const known = reply();
	return !!known?.offers || !(known?.asks || memory.mending && has(request, "still"));
}
function opensWithRefusal({ request, reply }) {
	const [refusal] = hitsOf(request, "decline");
	if (!refusal || request.isHeavy || request.isLight || request.isQuestion || request.size > 16) return false;
	return refusal.clause === 0 && beyond(request, refusals).every(({ clause }) => clause > 0) && refusal.to - refusal.from > 1 && !!reply()?.offers;
}
function smallTalk(situation) {
	const { request } = situation;
	if (request.pasted || request.size > 32 || request.command) return void 0;
	const said = hitsOf(request, "chat", "resolved", "assent", "decline");
	if (beyond(request, refusals).length > 0) return opensWithRefusal(situation) ? bare("decline", said) : void 0;
	if (beyond(request, pleasantries).length > 0) return declines(situation) ? bare("decline", said) : void 0;
	if ((has(request, "assent") || said.length === 0 && request.hits.length > 0) && isAwaited(situation)) return void 0;
	const meansMore = has(request, "resume", "proceed", "hardKeyword", "broadKeyword", "utmost", "still");
	return said.length === 0 && meansMore ? void 0 : bare("chat", said);
}
var moveOf = (situation) => smallTalk(situation) ?? failure$1(situation) ?? goAhead(situation) ?? answer(situation) ?? {
	kind: "request",
	spans: [],
	isBare: false
};
var tailChars = 400;
var sentenceEnd = /(?<=[。!?\n]|\D\.\s)/;
var optionLabel = /(?<![^\s*[(:;,。…])(?:([1-9a-e])[.):\]、]|([a-e]) (?=\p{sc=Han}))(?!\d)/gu;
var atWork = /^(?:now,? )?(?:let me|i'll) (?!know)|^(?:我先|我来|让我|正在)/;
var formula = kinds("filler", "offer", "mayOffer", "proceed", "start", "resume", "choice", "assent", "yesNo", "unfinished", "formula");
function optionsOf(text) {
	const labels = [...text.matchAll(optionLabel)];
	return new Map(labels.map((label, index) => {
		const option = text.slice(label.index + label[0].length, labels[index + 1]?.index);
		return [label[1] ?? label[2], option.trim().split("\n", 1)[0]];
	}));
}
var isQuestion = ({ own }) => own.replace(/[\s*_~]+/g, "").endsWith("?");
var saysWhat = (work) => leftOver(work, formula).some(({ text }) => text !== placeholder.number);
var isChore = (work) => !work.isHeavy && has(work, "routine", "lookUp", "note", "transform", "detail");
function offerEnd(sentence) {
	const offer = hitsOf(sentence, "offer")[0] ?? hitsOf(sentence, "mayOffer").find(({ from, clause }) => sentence.tokens[from - 1]?.clause !== clause);
	if (offer) return offer.end;
	return isQuestion(sentence) && !has(sentence, "fact", "howTo", "why", "openQuestion") ? 0 : void 0;
}
var endOf = (reply) => reply.slice(-4 * tailChars).trimEnd().replace(/\r\n?/g, "\n").slice(-400);
function readReply(tail, options, model) {
	const text = fold(endOf(tail));
	if (!text) return null;
	const settings = {
		...options,
		judgeMaxChars: defaultOptions.judgeMaxChars,
		lengthTiers: []
	};
	const readPart = (part) => requestOf(read(part, settings));
	const sentences = text.split(sentenceEnd).filter((sentence) => /\p{L}/u.test(sentence)).slice(-3);
	const closing = sentences.map(readPart);
	const question = closing.findLast(isQuestion);
	const menu = optionsOf(text);
	const offers = closing.flatMap((sentence) => {
		const end = offerEnd(sentence);
		return end === void 0 ? [] : readPart(sentence.text.slice(end));
	});
	const asksLeave = offers.some((work) => !saysWhat(work) && has(work, "proceed", "start", "resume", "construct", "unfinished"));
	const unfinished = asksLeave || closing.some((sentence) => has(sentence, "unfinished"));
	function tierOf(work) {
		const { tier } = judgeContent(work, settings, model);
		if (tier === "max" || work.isHeavy) return tier === "low" && !has(work, "detail", "note") ? "high" : tier;
		if (isChore(work) && work.size <= 8) return tier;
		if (unfinished) return null;
		return isChore(work) || work.size <= 3 || !closing.some(({ isHeavy }) => isHeavy) ? tier : "high";
	}
	return {
		asks: !!question || menu.size >= 2,
		asksDetail: !!question && has(question, "fact", "askedValue") && !unfinished,
		asksLeave,
		offers: offers.length > 0,
		unfinished,
		finished: closing.some((sentence) => has(sentence, "finished")),
		interrupted: atWork.test(closing.at(-1)?.own.trim() ?? ""),
		offered(option) {
			const chosen = option && menu.get(option);
			if (chosen) {
				const work = readPart(chosen);
				return work.isHeavy || work.isLight && work.size <= 8 ? tierOf(work) : null;
			}
			const work = offers.findLast(saysWhat);
			return work && !(option && menu.size >= 2) ? tierOf(work) : null;
		},
		soundsHard: () => judgeContent(readPart(sentences.join("")), settings, model).score >= options.scoreMax + 1
	};
}
var ordinals = new Map([
	"first former 一 前",
	"second latter 二 后",
	"third 三"
].flatMap((words, index) => words.split(" ").map((word) => [word, `${index + 1}`])));
function pickedOption({ tokens, folded, size }) {
	const [pick, another] = tokens.filter((token) => isOption(token) || ordinals.has(token.text));
	if (!pick || another || size > 6) return void 0;
	return ordinals.get(pick.text) ?? folded.slice(pick.start, pick.end);
}
function openTask({ request, memory, reply }) {
	const tier = (has(request, "resume", "proceed", "start") || reply()?.unfinished || memory.asides === 0 ? memory.task : null) ?? memory.last ?? "high";
	return memory.discussing && !has(request, "resume", "start") && !reply()?.asksLeave ? lower(tier, "high") : tier;
}
function awaitedWork(situation, move) {
	const { request, reply, memory } = situation;
	const id = move.kind === "answer" ? "answer" : "go-ahead";
	const ruling = (tier, why = id) => ({
		id: why,
		tier,
		words: wordsAt(request, move.spans),
		trigger: "intent_inherit"
	});
	const open = openTask(situation);
	const known = reply();
	if (!known) return ruling(open);
	const offered = known.offered(pickedOption(request));
	if (offered === "low" && !(has(request, "resume") && known.unfinished)) return ruling("low", "offered-work");
	if (known.asksDetail && !offered && open !== "max") return ruling("low");
	const liesAhead = known.offers || known.unfinished;
	if (offered === "max" || known.unfinished && open !== "max" && known.soundsHard()) return ruling("max", "offered-work");
	if ((memory.mending && memory.failures < 2 && !known.asksLeave || known.finished && !known.unfinished) && (offered || known.offers) && !has(request, "resume", "start")) return ruling("high", "offered-work");
	return ruling(liesAhead || offered ? higher(open, "high") : open);
}
var isUnsignalled = ({ move }, { reasons }) => move.kind === "request" && reasons.every(({ id }) => id === "baseline" || id === "wording" || id === "terse");
var unsignalled = (turn, verdict) => {
	const { shortThreshold, defaultEffort } = turn.options;
	if (!isUnsignalled(turn, verdict)) return void 0;
	if (shortThreshold !== null && turn.length < shortThreshold && turn.memory.last) return {
		id: "short-message",
		tier: turn.memory.last,
		trigger: "intent_inherit"
	};
	return defaultEffort ? {
		id: "default-tier",
		tier: defaultEffort,
		trigger: "content"
	} : void 0;
};
var longMessage = ({ length, options: { longThreshold } }) => longThreshold !== null && length > longThreshold ? {
	id: "long-message",
	tier: "max",
	trigger: "content"
} : void 0;
var irreversible = ({ request }, { tier }) => {
	const [act] = hitsOf(request, "destroy");
	const [target] = hitsOf(request, "live");
	if (tier !== "low" || !act || !target || has(request, "fact", "howTo")) return void 0;
	const reach = isHan(request.tokens[act.from].text) ? 1e400 : Math.max(act.to, target.from);
	if (hitsOf(request, "detail").some(({ from }) => from < reach)) return void 0;
	return {
		id: "irreversible",
		tier: "high",
		trigger: "content",
		spans: hitsOf(request, "destroy", "live")
	};
};
var failure = ({ request, memory, move }, { tier }) => {
	if (move.kind !== "failure") return void 0;
	const { spans } = move;
	if (has(request, "manyAttempts") || memory.failures > 0) return {
		id: "repeated-failure",
		tier: "max",
		trigger: "hard-retry",
		spans
	};
	const open = move.isBare && memory.asides === 0 ? memory.task ?? "high" : "high";
	return {
		id: "correction",
		tier: higher(higher(tier, "high"), open),
		trigger: "correction",
		spans
	};
};
var shortestRetry = 5;
var resent = ({ request, memory, move, isRepeat, reply }, { tier }) => {
	if (!isRepeat || move.kind !== "request" || !memory.last || reply()?.interrupted) return void 0;
	if (request.command || request.isLight && has(request, "routine", "lookUp") || request.size < shortestRetry && !request.pasted && !request.isHeavy) return void 0;
	return {
		id: "resent",
		tier: higher(tier, tierUp(memory.last)),
		trigger: "regenerate"
	};
};
var wishes = [
	{
		concept: "utmost",
		id: "wish-utmost",
		trigger: "intent_force",
		grant: () => "max"
	},
	{
		concept: "careful",
		id: "wish-careful",
		trigger: "intent_force",
		grant: (tier) => higher(tier, "high")
	},
	{
		concept: "easy",
		id: "wish-easy",
		trigger: "intent_exclude",
		grant: (tier) => tierDown(tier)
	}
];
var wish = ({ request }, { tier }) => {
	const stated = wishes.find(({ concept }) => has(request, concept));
	return stated && {
		...stated,
		tier: stated.grant(tier),
		spans: hitsOf(request, stated.concept)
	};
};
var brevity = ({ request }, { tier }) => {
	const asked = hitsOf(request, "brief").filter(({ from, to }) => from < 12 || to > request.tokens.length - 12);
	if (tier !== "max" || asked.length === 0 || has(request, "utmost")) return void 0;
	return {
		id: "wish-brief",
		tier: "high",
		trigger: "intent_exclude",
		spans: asked
	};
};
var rules = [
	unsignalled,
	longMessage,
	irreversible,
	failure,
	resent,
	wish,
	brevity
];
var asidesBeforeForgetting = 4;
function fingerprintOf({ folded }) {
	const letters = folded.replace(/[\s!-/:-@。、]+/g, "");
	let hash = 0x811c9dc5;
	for (let i = 0; i < letters.length; i++) hash = Math.imul(hash ^ letters.charCodeAt(i), 16777619);
	return hash;
}
function firstVerdict(turn, model) {
	const { request, move, options } = turn;
	const words = wordsAt(request, move.spans);
	if (move.kind === "chat") return ruled({
		id: "small-talk",
		tier: "low",
		words,
		trigger: "short"
	}, options);
	if (move.kind === "decline") return ruled({
		id: "declined",
		tier: "low",
		words,
		trigger: "content"
	}, options);
	if (move.kind === "request" || move.kind === "failure") return judgeContent(request, options, model);
	const awaited = awaitedWork(turn, move);
	if (move.isBare) return ruled(awaited, options);
	const content = judgeContent(request, options, model);
	return isAbove(awaited.tier, content.tier) ? applyRuling(content, awaited, options) : content;
}
function describesTrouble(request) {
	if (has(request, "design", "migrate", "replace", "audit", "theory", "scratch")) return false;
	return has(request, "fault", "fix", "why", "performance", "elusive", "decay") || !!request.pasted || !request.isHeavy && !has(request, "requirement", "system");
}
function remember({ request, memory, move, isRepeat }, { tier }) {
	const calmed = has(request, "resolved") && move.kind !== "failure" ? {
		...memory,
		failures: 0,
		mending: false
	} : memory;
	if (move.kind === "chat" || move.kind === "decline") return calmed;
	if (tier === "low") {
		const asides = memory.asides + 1;
		return asides > asidesBeforeForgetting ? {
			...emptyMemory,
			last: tier
		} : {
			...calmed,
			last: tier,
			asides
		};
	}
	const working = {
		...calmed,
		last: tier,
		task: tier,
		asides: 0
	};
	if (move.kind === "failure") return {
		...working,
		mending: true,
		discussing: false,
		failures: memory.failures + 1
	};
	if (move.kind !== "request" || isRepeat) return working;
	const mending = describesTrouble(request);
	return {
		...working,
		mending,
		discussing: has(request, "discuss"),
		failures: 0
	};
}
function judgeTurn(message, memory, options, model = fittedModel()) {
	const text = message.text.trim();
	const request = requestOf(read(text, options));
	if (request.isEmpty) return {
		verdict: ruled({
			id: "no-text",
			tier: options.defaultEffort ?? "high",
			words: [],
			trigger: "no-task"
		}, options),
		memory
	};
	const situation = {
		request,
		memory,
		reply: once(() => readReply(message.replyTail ?? "", options, model))
	};
	const fingerprint = fingerprintOf(request);
	const turn = {
		...situation,
		move: moveOf(situation),
		isRepeat: fingerprint === memory.fingerprint,
		length: text.length,
		options
	};
	const verdict = rules.reduce((sofar, rule) => {
		const ruling = rule(turn, sofar);
		return ruling ? applyRuling(sofar, {
			...ruling,
			words: wordsAt(request, ruling.spans ?? [])
		}, options) : sofar;
	}, firstVerdict(turn, model));
	return {
		verdict,
		memory: {
			...remember(turn, verdict),
			fingerprint
		}
	};
}
export { toMinValue as $, maxLength as A, object as B, forward as C, isValiError as D, is as E, normalize as F, picklist as G, parse as H, null_ as I, regex as J, pipe as K, nullable as L, minValue as M, nonEmpty as N, literal as O, nonNullish as P, toMaxValue as Q, nullish as R, finite as S, integer as T, parseJson as U, optional as V, partial as W, strictObject as X, safeParse as Y, string as Z, boolean as _, memorySchema as a, variant as at, custom as b, borrowed as c, higher as d, transform as et, isAbove as f, array as g, tiers as h, emptyMemory as i, value as it, maxValue as j, looseObject as k, marker as l, tierUp as m, defaultOptions as n, union as nt, isPastedLine as o, lower as p, record as q, clip as r, unknown as rt, standIn as s, judgeTurn as t, trim as tt, fold as u, check as v, getDotPath as w, fallback as x, checkItems as y, number as z };

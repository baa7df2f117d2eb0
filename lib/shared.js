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
var hanFileName = /[\u4e00-\u9fff][\u4e00-\u9fff\w/-]{0,30}\.[a-z]{1,4}(?![a-z])/y;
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
var negatable = kinds("security", "performance", "scratch", "decay", ...wishes$2, ...lightActs, ...heavyActs, "brief", "destroy", "proceed", "resume", "wide");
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
function reachOf({ concept, from, clause }, tokens) {
	if (concept === "denial") return 0;
	return tokens[from - 3]?.clause !== clause && tokens.at(-1).clause > clause ? 8 : 2;
}
function applyNegation(hits, tokens) {
	let negator;
	let reach = 0;
	let easeEnd = 0;
	return hits.flatMap((hit) => {
		if (hit.concept === "easy") easeEnd = hit.to;
		if (wishes$2.has(hit.concept) && hit.from < easeEnd) return [];
		const inScope = negator?.clause === hit.clause && hit.from >= negator.to && hit.from <= reach;
		if (hit.concept === "negator" || hit.concept === "denial") {
			negator = inScope ? void 0 : hit;
			reach = hit.to + reachOf(hit, tokens);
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
		reach = Math.max(reach, hit.to);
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
var meant = (hits, tokens) => dropObjects(applyNegation(hits, tokens), tokens).filter((hit) => !isParticle(hit, tokens));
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
      (再|重|重新)发(一遍|一次|一下|下) 重连 重新连(接|)(一下|下|)`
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
      capital of, whats left, what is left, which (one|key|of|is|are|was|did), which … (version|port|branch)`,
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
      换(个|下|一下)(位置|顺序) 往(上|下|左|右)`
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
      默认值 阈值 没用(到|)的 多余的 小改 微调 序号 单位 邮箱 电话 称呼 落款 编号 千分位 符号 图例 水印 上限`
	},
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
      (标|加|注)(上|)拼音`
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
      make … (work|configurable|optional|responsive|sortable|searchable|editable|collapsible|draggable|async|reusable|accessible|testable|resumable),
      draw up`,
		zh: `实现 实作 开发 搭(建|个|一个|一套|一下) (做|写|弄|搞|来|建|加|出|画|配|补)(一|)(个|份|套|版|篇|张)
      整一(个|份|套|版) (帮我|给我)整个 新增 增加 添加 加(上|入) 支持 接(入|上|一下|个) 对接 集成 整合 封装 编写 生成
      创建 构建 制作 扩展 引入 适配 兼容 配置一下 批量 定时 爬 抓取 训练 做(成|一下|下)
      (能不能|可不可以|能否|可以)(让|加|做|把|按|自动|给) (我|)(想|希望)(要|让|做|加|弄|搞|能) 要能 让(用户|它|他们)
      想(在|让|把|用) 自动(化|把|发|生成|同步|备份)`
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
      merge conflict, conflict, bugfix, the cause, reproduce, (to|im|am|been) debug, backport,
      (find|spot|locate|hunt down) (the|a|any) (race|race condition|deadlock|leak|memory leak|bottleneck),
      (whats|what is) (draining|eating|hogging|blocking|killing|holding|slowing|leaking|breaking|making|keeping)`,
		verbs: `fix, repair, resolve, solve, sort (this|it|that) out, deal with, take care of, tackle, trace, bisect,
      rebase, debug, correct (the|this|it), address`,
		zh: `修复 修(一下|下|好|掉|正|一修|了|修) 解决 排查 调试 定位 诊断 查(查|清|明|出|原因|一查)
      (找|查|分析)(一下|下|出|找|到|)(原因|问题) 原因 根因 根源 处理(一下|下|掉) 怎么(回事|办|解决|修|处理|搞的)
      咋(回事|办|整) (什么|啥)(情况|问题|原因|毛病) 哪(里|儿)(有问题|错|不对|出) 问题(出|)在哪 冲突 复现 搞清楚 弄清楚
      (什么|啥|谁)(东西|)在(吃|耗|拖)`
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
      soundness, isomorphic, (is|provably) optimal, show … (optimal|converges|terminates|holds)`,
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
      a … (system|platform|application), (full|whole|complete) … stack, a … language`,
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
      one more thing, by the way, at all, mind, would you mind, (i|) (only|just) (want|need) to know,
      all i (want|need) is, obviously, i suppose, nothing else, nothing more`,
		zh: `请 请你 麻烦 麻烦你 帮我 帮忙 给我 你 您 我 我们 咱们 那 那就 那么 就 先 再 然后 还有 另外 顺便 对了 现在 直接
      也 都 吧 啊 呀 呢 啦 了 哈 嘛 哦 噢 喔 哟 咯 喽 呗 哇 诶 欸 哎 唉 呃 额 滴 的 一下 下 老师 兄弟 大佬 老哥 亲
      同学 劳驾 拜托 快 赶紧 赶快 那个 就是 真 太 很 非常 只(是|)想(知道|问) 就想(知道|问) 而已`
	},
	negator: {
		en: `dont, do not, no need (to|for), without, neednt, dont (need|have|want) (you|) to, dont bother,
      not asking (you to|for), skip (the|), rather than, wont need, (doesnt|does not) (need|require|call for),
      (dont|do not) need, not worth, shouldnt need, (this|it|that) (isnt|is not) (a|an), not (a|an),
      (were|im|we are|i am) not, not (looking for|after|trying to), nobody (asked for|needs|wants), no need, spare me,
      never mind the, forget (about|) the, hold off on, never mind (reasoning|thinking)`,
		zh: `不用 不要 不必 不需要 无需 无须 别 甭 没必要 用不着 不是(要|让)(你|) 先不 暂不 不想 不做 不是 不涉及 不打算
      不考虑 没(让|叫|要|说要)(你|) 没打算 犯不(着|上) 不至于 用不到 不求 不指望 免了 谈不上`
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
      差不多 要不 不好意思 不客气 设计(稿|图|师) 错误(提示|信息|码|处理|日志|文案|页) 操作系统 系统提示
      文件系统 架构图 提交(按钮|表单|订单|时|后) 点(了|击|)提交 启动(时|后|页) 运行时 打开(后|时|以后) 显示器 执行力
      卡片 显卡 网卡 打卡 银行卡 选项卡 关卡 会员卡 挂载 挂号 慢慢 空格 空行 空间 重点 重要 一直到 测试环境 安全区
      开发者 开发环境 (在职|收入|实习|离职)证明 漏斗 千万(别|不|要|得) 原封不动 别的不动 其他不动 不用动
      (太|好|顺|快|强)多了 对比度 检查器 超时(时间|率|设|改|调|也) 标点 一点点 最多 迁移文件 下次 没用(到|的|过) 别把
      还是算了 还是(用|叫|改回|换回|选|按|先) 扩展名 整个(页面|屏幕|窗口|文件|文件夹|目录|替换|句子|单词|按钮|房间)
      优化器 (那|这|最后|前|后|少|多|的|好)几(个|天|条|位|行|次|张|种) 超时(从|由)`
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
		en: `bug, buggy, error, errored, exception, crash, crashed, fail, failed, failure, broke, broken, wrong,
      incorrect, incorrectly, wrongly, invalid, glitch, problem, issues with, panic, segfault, hang, hung, frozen,
      froze, stuck, dies, died, times out, timed out, blank, garbled, gibberish, flicker, jitter, stutter, overlap,
      overflow, misaligned, cut off, clipped, truncated, disappear, disappeared, vanish, vanished, (is|are) gone,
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
		en: `leak, leaked, oom, oomkilled, out of memory, memory (usage|keeps|grows|climbs|creeps|rises|goes up),
      (#|%) (x|times|) slower,
      keeps (growing|climbing|rising), (grows|climbs|creeps) (until|up|all), slower and slower, over time, corrupt,
      corrupted, corruption, data loss,
      (lose|loses|lost|drops|dropped) (a|) (data|messages|items|writes|orders|events|updates|records),
      (charged|billed|processed) twice, double (charged|charge|spend|booked), use after free, drift, diverge, desync,
      (someone elses|another users|other users|other peoples), outage, incident`,
		zh: `(内存|记忆体|连接|句柄|资源|显存|协程)…(泄漏|泄露|溢出|一直|不断|持续|慢慢|暴涨|涨|耗尽|爆|占光) 泄漏
      慢了%倍 越来越(慢|卡|大|高|多) 越(跑|用|玩|积)越 只(涨|增|升)不
      (一直|不断|持续|慢慢|一路)(涨|增长|上涨|往上|升高|变大|变多) 数据(丢|损坏|错乱|不一致|对不上|被覆盖)
      丢(数据|单|消息|包|钱|记录) 损坏 重复扣 扣(了|)(两|#)次 (账|库存|金额|余额|流水)…(对不上|不平|不对|差)
      (看到|看见|收到|登进|变成|显示|拿到)…(别人|其他人|别的用户|其他用户|另一个人|别家) 野指针 踩内存 雪崩 事故 发散
      (扣|付|收)了(钱|款)(但|却|没) 钱(扣|付|收)了`
	}
};
var talk = {
	chat: {
		en: `hi, hii, hey, heya, hiya, hello, howdy, yo, sup, greetings, (good|) (morning|afternoon|evening|night), gm,
      gn, gday, goodnight, thanks, thank (you|u), thankyou, thx, thanx, ty, tysm, ta, cheers, many thanks,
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
      (hi|hello|thanks|morning) team, later, wrong (window|chat), (thats|that is) all (i|we) (needed|need|wanted),
      my mistake, i misread, i (said|gave you|typed) the wrong, (thats|that is) me (done|off),
      (im|i am) (done|off) for (today|the day|the night|now), no rush, no hurry,
      back (from|after) (lunch|dinner|coffee|a break|the meeting|vacation|holiday), off to (lunch|bed|dinner)`,
		zh: `(你|您|大家)好 哈喽 哈啰 嗨 嘿 早安 午安 晚安 (早上|上午|中午|下午|晚上)好 在吗 在不在 在么 在不 还在吗
      有人吗 你是谁 好久不见 我(回|又)来了 谢 谢谢 多谢 感谢 感恩 谢啦 (十分|万分)感谢 感激不尽 辛苦 费心 三克油 再见
      拜拜 (明天|回头|下次|下周|改天|周一)(见|聊|再聊|再说|继续) 回见 下班 收工 睡了 睡觉 (去|)吃饭
      (今天|)(就|先|就先)到这(里|儿|) (今天|)(先|就先)这样 今天就这样 没(事|别的|其他的|其他事)了 哈哈 嘿嘿 呵呵 嘻嘻
      笑死 牛逼 牛啊 厉害 给力 靠谱 优秀 绝了 点赞 (干|做)得(好|漂亮|不错|很好) 爱你 (帮|帮了)大忙 救了我 多亏(了|)你
      有你真好 学到了 学会了 受教 涨知识 原来如此 原来是这样 这样啊 周末愉快 (新年|节日|假期)快乐 不好意思 抱歉 吃了吗
      最近(怎么样|好吗) 加油 你的(帮助|帮忙|耐心|解答) こんにちは ありがとう(ございます|) おはよう(ございます|) 👋 🙏
      😊 😄 😀 😂 🤣 🙂 🎉 ❤ 🥳 😁 😅 🙌 👏 🌹 😘 🥰 ☕ 3q 知道了 明白了 懂了 早(啊|呀|上好) 早 喂 休息(了|一下|会) 牛
      赞 今天(辛苦|谢谢|多谢) 发错(了|窗口|地方) (明天|下次|回头|改天)(再|)(接着|继续|再)(弄|做|搞|干|写|)
      (是|)我(记|看|说|搞|弄|想|打)错了 回来(了|啦) 对不起 (刚|刚才)(走开|不在|去开会|在忙)`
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
      no problem, works for me, (im|i am) (on board|aligned), suits me, mhm, uh huh`,
		zh: `好 好的 好滴 好嘞 好哒 好吧 嗯 恩 嗯呢 行 行吧 可以 可 成 中 妥 得 对 对的 没错 收到 明白 了解 知道 懂 清楚
      不错 很好 挺好 完美 漂亮 棒 没问题 没毛病 没意见 没啥问题 有道理 合理
      (听|看)(起来|着|上去)(不错|可以|可行|没问题|挺好|行) (我|)觉得(可以|行|不错|没问题) 可行 👍 👌 ✅ 🆗 嗯哼 妥了
      靠谱 (听|看)(着|起来)靠谱 麻烦你了 有劳 拜托了`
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
      full steam ahead, (get|crack) on with it, might as well, may as well, (build|do|write) the thing`,
		zh: `是 是的 要 要的 需要 同意 批准 确认 确定 当然 开始 开工 开干 开搞 开整 开做 动手 动工 干 搞 整 做 弄 来 上 冲
      走 走起 搞起 整起 安排 去做 去吧 执行 实施 落地 推进 改吧 修吧 写吧 加吧 试试 试一下 试试看 试吧
      (这么|这样|那么|那样|照这样|照此)(办|做|干|搞|改|弄|来|定|写|整) 就这样 就它 照做 照办
      (按|照|按照|依|依照)(你|你的|这个|这|此|上面|上面的|刚才的|那个|)(说的|方案|计划|思路|建议|意思|想法|规划|步骤|顺序|方向|设计)
      (按|照|用)(这个|这|你的) 听你的 你(定|决定|看着办|看着来|看着弄|来定|做主) 交给你 放手(做|干|去做)
      开始(实现|实作|开发|写|改) (实现|实作)吧 方案 计划 思路 はい お願いします 🚀 就行 批了 准了 通过 放手 来吧 按此
      (按|照)…(来|办|做|改|执行|走) 查吧`
	},
	resume: {
		en: `continue, cont, resume, go on, carry on, keep (going|at it|working|on), crack on,
      (press|push|move) (on|ahead|forward), onward, dont stop, next (one|step|part|phase|task|item|please),
      (on to|onto|do|start|with) the next (one|step|part|phase|task|item|), (pick|pick it|pick back) up,
      (from|) where (you|we) (left off|stopped|were), finish (it|up|the job|it off|this|that), finish,
      (do|with|finish|and) the (rest|remaining|remainder|others), (as|like) you were, back to (it|work),
      one more time, you (stopped|got cut off), (phase|step|part|stage) (#|two|three), continuar, continua, weiter,
      продолжай, 계속, onwards, keep it (going|coming|up), (see|take) it through, next, retry (it|that|please|now),
      please retry, try (it|) again, keep (chugging|rolling|moving|pushing|plugging|grinding|cranking), plough on,
      soldier on`,
		verbs: `retry`,
		zh: `继续 接着 接下去 接下来 往下 下去 下一(步|个|项|阶段|部分|批|章) 然后呢 别停 不要停 (做|写|弄|干|改|搞|跑)完
      剩(下|余)(的|)(部分|) 其余的 后面的 (刚才|之前|上次)(的|)(任务|工作|活|) 没(做|写|弄)完的
      从(断|停|中断)(的地方|处|点) 重试 再试(一次|试|) 再来(一次|) 第(二|三|四|#)(步|阶段|期) 続けて 下一个
      往下(走|写|做|弄) 接茬 往下(推|干|搞|进行|整)`
	},
	start: {
		en: `go ahead, go for it, get (started|going), kick (it|things|) off,
      (fix|do|apply|address|implement) (them all|all of them|them|those|the rest|all (#|three|four|five)),
      (implement|execute|follow|start on|start) (the|this|your|that) plan, start (implementing|building|coding),
      work (on|through) (these|them|those), get (building|coding|writing|digging)`,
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
      全(部|都|做|改|修|要) 一起 选 采用 这个 它 甲 乙 丙`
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
      没(啥|什么)(差|差别|变|两样) 修不好 (跟|和)没改一样 老(问题|毛病) 如故 还这样 同(一|)个(错|问题|毛病)
      (那个|这个|)错还在`
	},
	still: {
		en: `still, again, nope, come on, seriously, ffs, wtf, ugh, argh, (as|like) before, either, nothing,
      same (here|thing), remains, (like|as) it was, same`,
		zh: `还是 仍然 依然 依旧 仍 照样 还在 还有问题 又 一样 服了 无语 到底 醉了 崩溃了 搞什么 行不行 没变 还(会|在|能)
      (跟|和)(刚才|之前|原来)`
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
	const isEasy = request.isLight || !request.isHeavy && has(request, "detail");
	const negated = new Set(isEasy ? hitsOf(request, "negator", "easy").map(({ clause }) => clause) : []);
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
function onlySoundsSmall(reading) {
	if (has(reading, "detail", "fact", "howTo", "transform", "note")) return false;
	if (has(reading, "routine", "lookUp")) return has(reading, "concurrency") && has(reading, "surprise", "stakes");
	const replacesMuch = has(reading, "replace") && has(reading, "wide", "scale");
	return touchesHardSubject(reading) || has(reading, "algorithm") || replacesMuch;
}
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
	high: JSON.parse("{\"3\":\"#_cost #_with #_多 #_张 :lookUp =heavy3 =heavy>why =heavy?>review =heavy?>weigh =theory< @_is @_the ^a ^did ^esp32 ^find ^next ^再 ^列 ^双 ^把 ^插 ^服 ^机 ^消 ^白 ^让 ^评 ^说 ^跳 a1 a_fail a_good a_link a_one a_year abandoned and. and_tell and_theres ansibl ansibl_rol anything_on appear archived asan ask. attach badg bind bootstrap break_something by_the c_á call. can_get cant_be category category. check_it claim clos_it copy_the cor cor_data created cuando dash databas defined. display distinct distinct_@ docker_compos draw echo esp32 everyon exception exception. expected filter. filter_to find_out first_pag fraction framework framework. from_user halfway has_never hat honest i_open implementation in_$ in_every in_four into_the inventory is_unreadabl it_goe kid kid. la_c left_join level lik_the liv log_和 lot lot. lua mak_of mak_sens mara master me_a me_through memory merg_the mind mind. minut missing missing. nan never_seen newest newest_first next_one offlin. on_call on_with onlin or or_is order_by oss pack period period. possibl possibl. project. prometheu pull_request pyproject qps read_the read_through rebas rebas_on redis. register runner. scor see_which seen seen_it send_the sens. server_and set_up should_do simpl spreadsheet stack string swiftdata the_exist the_job the_mileston the_referenc the_sourc the_titl to_an to_finish trac und undefined valu_@ vs walk walk_me we_should when_someon whenever where_@ which_would window with_how with_result with_what without_a without_chang work_offlin writ_up writer á_mara 一会 一年 一行 一键 万元 万行 三四 三天 三成 三章 上了 上提 上翻 上课 下又 下图 不上 不动 不掉 不放 不算 不让 不限 严 严格 个g 个十 个开 个想 个检 个的 个请 主机 么秘 也配 乡 乡镇 了了 了头 了我 事务 些 产生 人工 人没 人物 人留 人知 人脸 今早 从git 从这 他自 们有 件也 件都 会儿 会漏 会连 估计 但第 住了 余额 候会 候别 候电 做. 停了 健身 像头 像流 儿就 入库 八个 六千 关都 再也 再回 再打 再用 冲 几次 分 分享 分成 切. 切的 列的 刚接 刚收 创 利息 到是 制. 前还 务那 医生 十点 升级 原因 去哪 去重 县 县市 又好 又有 双十 发了 发版 发现 口返 另外 向. 否 呢. 和第 咗 哪来 商店 喺 四千 在一 在另 在响 在就 块是 处理 多两 天在 天里 太多 太空 头上 头了 头自 奇 她们 学校 学生 它到 它自 安排 定了 家公 密. 密码 寸. 寸的 对角 对面 就再 就要 市. 市要 师 带一 并且 序 应用 店. 开两 开再 开启 式化 张有 张票 当前 很多 得打 必 志里 想. 想干 意看 慢了 成几 成出 成加 成本 成立 我做 我又 我回 我弄 我按 我没 戴 房. 才会 找了 把一 把人 报一 拉到 拒绝 按@ 按人 按钮 换. 掉一 接报 提前 摄像 收 收. 收了 放几 故障 敌 敌人 数法 整. 料 料. 新来 新点 新的 新组 日期 时器 是两 是前 暗 暴 月份 有十 有四 有编 有那 有问 机房 权 来再 来回 标用 树. 概# 模拟 次发 次都 歇 正好 水账 汇总 没定 没收 法了 法和 消费 混 火 灰的 点击 点到 片按 理下 生. 用两 由 甲 电压 留好 留存 留着 白屏 的会 的参 的发 的字 的文 的点 的空 的线 的老 的钱 目. 看能 着也 着改 着走 码就 码的 码进 碰 示当 离开 科学 秘 秘密 窄 算法 粘 糊 红点 级. 纸 线索 练. 组织 织 结合 编码 缺了 网关 置会 老项 能一 能买 能发 能否 能比 能点 能自 至少 节课 落. 薪 薪资 蛋 被踢 要支 要请 角色 设备 证. 评论 详情 说你 读. 读一 课点 课的 谁. 负责 责任 账. 费者 跟着 跳. 踩 那块 那部 都乱 都给 都被 都跟 钮 钮被 钱还 错误 键 镇 镇市 长条 门的 闪 问人 间歇 阶 降到 限# 障 面没 面直 页数 首字 验一\",\"4\":\"#_@ #_lin #_then $_$ :wrong =heavy?>theory @_ ^clear ^show ^博 ^头 ^整 ^斜 ^断 ^朋 ^菜 ^转 ^选 ^验 about. about_this adc am_i and_@ and_why approved ask at_all author backend. backtrack be_nic becom big. book but_for but_the caller can_we chrom_extension client. clon. compos_for config. d. dat_when debt dependency. detect dist dont_need dual e. env_var error_# error_in eval. failed_to featur. ff fil_and grey guru guru_meditation hint how_we html i_did i_go i_run if_any import inherited insert insert. invalid is_really key_is land. lin loop_# meditation meditation_ mixed mock mock. most mov. mysql mysql. new_one nic nic. not. not_one object. offlin on_big op or_better out_as out_which placeholder platform pr recover ref referenc report resiz. rol rotat rtl rtl. rul same see_anything select send_it sens show_up shown slid stop_and styl telegram telescop tested. than the_build the_caller the_db the_form the_import the_issu them_into thes. tim_is to_end to_let to_pass to_writ two u unreadabl unreadabl. up_on up_with used. var we_go wer_missing what_it whatever_els whats_actually wors you_do you_hav 一万 一支 一节 万五 三. 三分 三是 上收 上的 下线 不兼 不准 不完 不想 业主 个tab 个日 个配 个金 也没 也跟 习惯 了就 了还 五秒 五道 交易 人怎 他那 们是 会跳 位各 低 供 便看 候也 候怎 做法 元. 先用 全局 全挤 关窗 兼 兼容 册 再上 准. 几轮 出五 列. 列是 到处 到托 到电 功率 动报 勾选 包 包完 医 十. 千多 单列 单要 博 历. 去一 口改 只加 台上 后单 后告 告. 呼 呼出 和没 哪儿 哪就 器. 围. 图形 图按 在只 在是 场 场. 均 块儿 型号 塞 塞进 墙那 多人 多条 天还 太懂 夹. 子命 存不 它们 定还 实施 对照 对话 对账 少钱 展开 岔 工 帧的 序列 志. 性. 总数 惯 想知 成了 成能 我手 手册 手里 托 托盘 扫. 扫一 挂了 指定 按一 按文 挡了 掉到 探 接不 接到 搜. 撞 撞到 播 改这 放进 故 方还 施 日的 是上 是全 是对 是灰 最好 最新 有不 期的 期间 未 机的 来全 根据 格子 格的 次开 歪 歪了 死 段落 水印 没打 法 法别 消失 消息 清理 漏 炸 点的 点那 烧 燃 率掉 现的 用手 甲方 的哪 的墙 的差 的情 的段 的账 的顺 盘菜 直在 相干 看表 知我 码 码里 程式 突 突出 简介 精 绑 给它 维手 网站 而且 能找 能指 能每 自然 药 要出 要误 视图 触 触发 讨 该用 账任 走. 起玩 踢下 载的 较好 过# 还剩 还能 这几 连上 连不 连着 连线 通. 都读 都重 采访 里连 金. 钟就 长按 间有 间的 间线 阵. 难度 零点 面还 页和 顺序 驱 驱动 高 黑的\",\"5\":\"#_as #_上 =build< =demands3 =heavy>undefined =plain?5 ^compar ^dry ^flow ^nginx ^put ^rebas ^sometim ^split ^that ^下 ^假 ^后 ^启 ^时 ^没 ^进 add_an added_a agent. also_borrowed an_# an_index and_forth and_im and_it and_when are_still as_immutabl as_mutabl be_a becaus_it between borrowed_as burial call_it cargo chain check_why ci clear colour. comment. datediff datediff. dep. did. do_a do_this empty environment exist exit_right failed_with figur figur_out final floor for_two for_user forth forth. from_my function_ go_through guid guid. hover i_added if. if_im immutabl immutabl. is_also isnt join keep_work lead linux list_and lov mak_sure measur migration_guid missed mutabl mutabl_becaus never not_in obj obj. of_what often older opinion question. raft raft. read_it refresh review_@ review_of right_away run_the runtim. scrap sdk servic servic. sql_帮 target. tested that_mean that_we the_final the_merg the_method the_only the_preview the_websocket they_should through_the traceback traceback. trust two_year under_# up. video websocket week. what_about what_that what_to when_you why_the with_the without_the wont worker you_check 一件 一单 一是 一片 万三 上下 上打 下出 下去 不出 不进 且不 两千 个模 个测 个脚 个通 为什 二年 二是 享 人发 人过 介 件. 任何 份合 优雅 会被 何 信. 停机 健 傅 光标 共同 关. 具. 再 再补 准确 几位 出口 分的 初 删. 删除 到外 前端 势 势. 十来 半天 半的 印. 参数 双向 反而 发一 口都 可是 右边 号填 合约 后. 后想 后给 四章 回测 固定 基准 大写 天一 天可 头像 好好 字里 实验 小工 少一 尖 尖峰 就得 尽量 峰 师傅 带鱼 年级 引号 张图 得去 得对 总是 想法 想要 成个 我只 我第 或 户一 手感 手续 打不 找出 把整 抢 挂. 挑 接单 提现 提的 效的 数你 数都 文要 是什 是另 是小 是日 是月 月底 有任 有大 有要 术 模型 横着 次以 止 每晚 泡 渠 渠道 滚到 灰. 炸弹 照. 照这 献 率一 现一 现那 生一 电流 番 番茄 的内 的函 的接 的算 的统 的网 盘# 盯 知 确率 票的 科 税 税. 稿子 稿整 章写 算有 线一 续费 肯 肯定 胶 能把 能搜 能放 茄 茄钟 补几 要对 要是 要计 角加 计数 讲明 评分 该怎 语 语言 请求 调不 货 资料 起名 趋 趋势 跌 过了 过得 过期 还好 还有 这份 这张 迟到 递 都会 配对 里一 里能 里那 雅 鱼 鱼屏 _as\",\"6\":\"#_了 #_开 #_篇 :live :theory =>lookUp =heavy?>audit =heavy?>refactor =light? =plain8 @_就 @_ ^fix ^nas ^ppmlhdf ^tak ^window ^二 ^子 ^带 ^拖 ^站 ^超 ^长 a_colleagu access_to after_# agent allow and_how and_wir at borrowed but_no by_thread chrom cod_# cod_review colleagu control deprecated deprecated. description discord dry_run electron element. equal equal_to execution exited has_been heres_what i_only if_its in_function in_this into_@ is_it lan leav log_from loop. maintainer mak mean_for minor nas_上 net on_one one_are one_of out_and player policy. ppmlhdf put_a r remember resiz respons runtim sec sensor sequenc sit so_we sometim sort. stay stop_when stuff tabl_of tcp tell tenant text that_number the_thread there. theres_an tim. total tw wak whether_we why. wifi window_上 wir with_cod writ_an xml you_chang zh 一圈 三方 三遍 上# 上有 上都 下# 下头 下看 不同 个二 个办 个双 个工 个微 个海 个练 个背 个问 主角 也要 二段 亮. 他们 优惠 候. 全帽 再来 写份 别人 到期 券. 务一 务给 包满 卡片 原出 友说 反应 发票 只发 合同 合计 和冲 器不 回. 地上 基 复习 天没 失. 奖 子弹 字一 完全 定义 寻 小值 工作 差了 己去 开头 张券 弹出 弹打 强 快. 恢 恢复 惠 惠券 想到 意见 户端 打. 打一 把页 拖到 指标 换个 换行 掉地 接打 控制 放. 放大 数字 文章 文输 斤 时任 明白 是别 是怎 是问 有# 期中 本没 查出 根因 案和 检测 检验 楚 歌 正在 比财 毕 没人 没反 没点 法都 清楚 点但 点就 然后 班 留的 的xml 的出 的小 的模 的金 目 看. 看怎 着变 站不 第十 答 细胞 给主 维码 置和 聊天 背的 胞 能打 能换 行为 行了 要用 警. 计个 让人 讲下 论. 证码 责人 跟上 跟前 跳 跳和 蹲 车. 那栏 都正 都没 采 里下 针 钟的 错了 镜 附件 难 面一 项 骗 骗了 _has\",\"7\":\"#_month #_so =document< =heavy>fact =heavy>refactor =heavy>theory =heavy?10 =light>note @_for ^cod ^sav ^theres ^三 ^扩 ^看 ^翻 ^聊 ^苹 ^输 a_filter a_look about_what add_a all_of and_her and_if and_only and_our and_show ask_me auto auto_updat battery be_used bisect bot budget chang_that channel. cluster. conflict_with continu dep deploy. destroy did_the differently dig docker_imag doing dropped dropped_# during either et exist_user fail_test fixed focu_on for_exist here i_in ignored in_and it_always it_only it_used layout middl_of mod. modal_里 nas not_be not_found off_the on_main on_top one_off over_# parser plugin ppl progress_output python query. render. request_but requir_a resolv result sinc_the stat_is sync t. that_wer the_middl the_old the_one the_plan the_provider the_sort timer to_keep updat. upgrad. van version. we_can what_break what_was which_is with_main worked 一周 一打 三列 下拉 不. 不好 不开 业 两件 个页 么调 了中 了四 二页 些能 人. 人说 付宝 们不 件加 值不 兄 先. 入框 入法 全没 再给 减半 切到 刊 初二 勤 匙 卡. 压扁 友圈 可能 号还 响. 四条 因. 图和 图把 复购 天自 太一 太碎 字节 实现 审稿 密 对我 小波 就没 常. 干的 年要 开要 引用 待 态度 悬 想能 成功 我写 扁 扁了 扫码 找不 拒了 拼音 拾 拾一 持一 换@ 排行 支付 收拾 数比 文献 是分 最小 月. 有三 有些 有什 期刊 本书 机自 某一 款. 每本 没出 波# 活动 流 滑到 球 电. 的名 的在 直转 看写 看是 碎 碎了 稿人 编译 缩放 置文 老是 考勤 能分 节. 苹 苹果 藏. 行榜 表明 被压 要 要个 要行 让它 记上 译 说他 调这 责 转 近的 这样 这段 选了 那边 量低 金币 钟前 钥匙 钮点 隐 隐藏 面# _列\",\"8\":\"#_以 :missing =heavy?9 =heavy?>fix =light =light?4 =plain9 =plain?2 @_加 ^brainstorm ^hom ^look ^实 ^放 ^自 ^首 a_better a_full a_script access all. and_check been bot. brainstorm brainstorm_how call changed_in cli_加 conflict. container ctrl data. default. delta did_not diff dont_want element emit end_up extension for_tabl group_by gulp i_typ i_want id interceptor jellyfin match_the month. not_allowed on_@ onboard render requir_version script_that step_# tak the_flag the_sidebar to_it trip trip. unit up_to with_an you_can 一百 一部 上涨 下角 不加 不带 个# 个loss 个写 个商 个回 个拍 个类 买 了八 了没 亏 人生 件变 优先 传两 但别 位都 你是 侦 兆 全出 再看 再配 冲刺 几页 分. 分页 别给 前提 加了 务. 动跑 区三 千步 占便 卡 发. 发个 发出 变了 史. 吃亏 启动 和弹 哪的 图标 在@ 在第 增量 天早 太难 夹 子. 字母 存的 完一 宜 宜. 少几 屏. 屏幕 帽 干嘛 平板 年以 底不 开了 得到 心. 性就 憋 成省 我拿 我记 报文 拖拽 拽 据是 改了 文搜 斗 断 日程 明年 是这 有二 板上 板想 构. 某 比上 民宿 活. 状 白一 的先 的前 的剪 的多 的改 的车 的邮 的风 相之 省市 种 窗口 线下 编 编了 能再 脸 花 范 表没 计一 识. 该合 超过 跨 邮箱 钥 链 链接 限. 面两 面板 音. 页加 风 风格 .\",\"9\":\"#_at #_commit #_可 #_ $_thread :scratch =heavy>design =why< @_@ ^any ^app ^error ^history ^issu ^playwright ^plc ^个 ^你 ^复 ^支 ^男 ^百 ^血 ^视 a_month a_summary ab all_thre arm64 arriv asked at_$ buffer but_it cant channel chapter chapter_and chess city cluster coupon d e fail. finish. fre function. git_log hav help high high. in_# included included. is_he its_on k keep_it lay month must nginx note. notify overlap paper past. pdf_里 pick_and plac_where plc policy preview_deploy print_a printf pull_main read_of reload. right_now rollback session. sheet sheet. six solution structur success summary_tabl t0 t0. tag. the_badg the_find the_timeout thread_t0 timelin transcript version_and when_its where_the within é 一半 一条 上八 上来 下结 不够 不太 个尖 个平 个结 为别 二维 人家 人是 人都 令行 仲 会互 会动 作者 便宜 俩人 先支 其实 再提 写得 出的 分钟 别变 到上 到天 到底 前面 剪 去自 反馈 台电 四五 回的 图就 在上 在发 址的 坏 型. 多行 女 就死 开o2 开机 弦 征向 息. 打tag 打包 批 拆成 拿手 提. 收到 放一 数该 明有 是主 是用 有六 条处 根手 根本 模块 正常 步我 步数 每个 毛病 流水 港 滑点 点会 版社 电量 男女 病 病. 的几 的反 的特 盘点 相 着原 社 第几 算了 管的 类 能选 血条 要发 记了 评审 读到 财 购 费 资 路径 踩. 过的 还原 远. 选. 选两 通知 道 都不 都带 锁. 阵的 面有 预测 馈 馈. 香港 高度 _\",\"10\":\"#_倍 #_里 =heavy>review ^cli ^email ^yes ^哪 ^心 ^搜 ^横 ^竖 ^第 ^过 ^顺 ^领 a_search accessibl accurat and_use and_what answer. anything. assistant backport_to be_good becaus_of blameless blameless. blocked both both. broken. by configurabl discuss discuss_phas early emoji everything. favicon favicon. focu for_thes gon gon. handl. handler hav_the hom_assistant hour i_submit idempotent in_spam interval issu it_stay logo me_# n. neither o2 on_prs own plug plug. post postmortem postmortem. python. rat. rebuild relativ rest rest_of right. roll safely said selected sent session should_say som sourc spam spam. stat still_accurat straight_to strip. submit the_app the_chart the_docker the_handler the_modal the_rest theres_anything thirty to_see typ. what_a you_should 一晚 上没 下全 下文 不一 两遍 个客 个爬 个礼 也不 也得 了个 了半 了啥 人同 们这 任意 但 作 况. 分号 分组 列 到最 前的 加三 动带 去年 右下 合并 呢 嘛 在地 塔. 备份 多个 天写 夹里 字就 定 对吗 对着 小. 就对 就自 就这 尽 差多 年化 库中 开. 影 心跳 忘 性别 想改 截图 打进 拍摄 拒 按日 接口 搜不 早上 是要 有用 条件 松 查. 横屏 没发 灯 点一 然 爬 爬虫 男 疑 白底 的@ 的别 目的 看这 着拍 砍 竖着 米 线. 给每 置在 老的 者那 聊 联 能退 虫 虫. 装 要能 视频 认识 识 译器 话. 说不 说我 走 超了 踢 身份 辆 运费 送 速. 那些 重跑 钮到 钮跑 非 题我\",\"11\":\"#_就 #_条 #_都 :construct :unfinished =>theory =migrate< ^implement ^箭 ^订 ^邮 a_new a_pr actually all_over always another are_all are_in backtrac backtrac. car_about click_a failed. format. he i_am i_car if_you im_in issu_and it_and it_would its_at min modul_and not_valid open_the over_the pdf. picker point. position preset properly propos review_pr sav. ship sleep. the_export the_fail the_plac theyr this_week thread ticket token. token_ too. top. turned two_provider unexpected unexpected_token up_in url us valid valid_json variabl want_the weight. whol_thing with_several yes 不管 且 两份 个加 了垃 五十 任务 你觉 再按 写了 出不 划算 到. 剩多 历史 史 号也 向量 啥用 嘛. 圈. 圾 圾箱 垃 垃圾 域名 塔 复的 好多 小红 就跑 尺 工具 市区 带出 带时 库里 想在 拍的 接一 摆 撤 数是 族 是空 是编 来个 杯 板会 格 榜 死了 母 浮 浮点 点 照着 的人 的数 的自 盘是 窗 竖 签 箱. 给这 者 能看 能跳 行选 覆 覆盖 觉得 谱. 过. 进了 选哪 逐步 邮件 问号 音的 页的 频 飞\",\"12\":\"#_item #_期 =>refactor =>transform =han-clauses4 ^backport ^in ^security ^whil ^商 ^引 ^排 ^滑 ^甲 ^部 abi alon alon_for as_though box cloud copy. curl currently db. description. form function him implement into_a let load load_on navigat navigat_away of_siz other_street outlook overrid panel popup pr_# replay review_# search shared siz_# somebody spec stream suit_and that_are the_admin the_best the_button the_question there_any typecheck undo. we_already weekend what_should wheel whil_i with_this worktre 一分 一台 一小 个改 个读 个账 个选 了能 产. 从哪 从点 以. 以前 传. 低于 保留 做的 入 八点 券 占的 叫啥 同事 同时 后要 向是 启. 嘅 器上 团 图表 圈 在手 复制 字. 宿 对不 对应 小点 就发 应. 弄. 征值 得特 拉 拜 指令 捋 摄 改下 日 是从 月的 朋 朋友 术路 来头 标出 正文 没跟 点按 片. 率 用角 百多 着弄 礼 礼拜 空格 答改 算出 结论 置 老数 能. 补一 要紧 规划 角标 许 证集 超 跑不 跳到 还在 道. 配个 里有 错 键盘 降 集# 页面 顶 题. 首页\",\"13\":\"=>review =latin-clauses2 =light9 ^安 ^容 ^扫 ^技 ^短 ^组 ^讲 ^设 account affected_and after_i and_a and_by and_fix best browser. can cancel. clos. column could_the every_# grafana had_to hit_the identical identical. in_there intro is_this item. its_the nearly nearly_identical notic notic. old_nam podman power rat released replica. round set_is several should_be slow. stay_on test_are that_in the_doc the_script the_tabl thes user_with width worktre. 一卡 一号 上个 上报 个事 个定 个看 九 也能 人就 候按 再翻 写死 减 出嚟 出现 分半 删 到第 功能 务器 动态 千字 卖 卡一 变多 品经 嚟 四分 回答 块给 埋点 域 备 多g 好看 对的 射 已经 应该 度 录音 得 忘记 慢 手 手把 手指 才# 扫 技术 接 改一 日历 是谁 有新 有这 校验 死的 比一 水 测一 海报 焦点 熟 盖 程那 第 经常 署到 背包 能下 腾 记 记密 论 谁在 跑了 躺 这三 退款 重复 问卷 阿里 限 黑\",\"14\":\"#_in #_号 :formula =heavy2 =latin-size3 ^id ^try ^日 a_proper after_the and_giv any_of anywher backport broken build_me by_how cancellation check_on controller de everywher. has_the hook hous i_get i_need in_@ in_ is_not itself itself. just_a last_word law much. nod_# path postgr queu. react show_the something split that_build the_emoji the_queu the_total the_trial this_is tracker where_we 三千 下一 个会 个多 么改 乙 乙方 书 件夹 做一 几天 删掉 剩 卡的 哪些 唔好 器里 围 块的 大以 头那 容器 就停 差得 建表 得住 我算 折 报了 指 排序 撑 操 操作 是就 是第 来 档在 检查 模式 次改 滚动 画成 的一 的环 看还 离 练习 考虑 范围 虑 表 让过 记的 询 谱 载下 选中 量. 镜像 集 面去 页条 _\",\"15\":\"#_那 :discuss :manyAttempts :surprise =>fix =light>transform ^all ^hook ^mak ^me ^simplify ^they ^利 ^接 ^退 affected. although am api_and blam but_only check. do_it everything expir explain_the filter for_ git. hit hom hook_it id_lik imag. is_one it_say just_sit mod moi pattern. phon proper raw reload requir scheduler show_a simplify simplify. sit_there test_that the_proxy the_raw the_scheduler the_test to_me wer_affected whatever would_you 不起 中心 中的 串 习. 些都 以后 做成 写的 分钱 前一 加搜 单. 去 另一 只能 各自 后面 在二 坨 坨. 外面 头 好几 安 家. 少了 局限 想按 拆一 拼 接着 新人 方都 显着 来是 样本 没 片 状态 的测 着这 短信 离谱 索. 组件 编辑 表加 规 规格 训练 讲. 跟领 辑. 这事 避 钟 长串 长要 顺手\",\"16\":\":tests =light>routine ^could ^our ^从 ^关 ^撤 a_worktre and_add bit. caf cli clos_the connect dis does_anything folder fresh get_a json. kein lat see_what straight sunday. t tarball the_gap the_phon the_thre thre. to_# to_load twic. without yes. 个文 个贪 中途 串. 了五 了自 二次 传不 低. 例. 儿. 准备 利用 到二 十天 双击 吃蛇 各 吗. 启 啥 回来 在后 在线 增 它把 小程 局 层 录的 循 循环 快了 想用 我准 我讲 户中 技能 撤销 文字 时的 校 正 注释 海 特 特别 用率 看懂 眼 票 紧 线重 组长 翻页 能的 菜单 蛇 蛇. 要一 要给 角 解析 调好 贪 贪吃 贵 贵. 辑 这种 进去 连. 都调\",\"17\":\":refactor ^red ^someon ^with ^库 and_warn doesnt_find drag for_it gitlab goroutin how_much how_the i_just is_# lin_and map. modal on_their post. posted printed relay relay_for safari scan security_review slow streak. sunday tabl them them_in token too_big tre_view trial until 一家 一局 个月 了# 了三 像一 到了 刷在 动缩 十一 十秒 千 卷 只 四十 声音 头里 如果 客户 层. 常 平 成的 挂 按标 挤 排在 搜索 支持 昨 昨天 没看 活 测. 点数 点第 焦 父 的东 的日 石 示一 第一 签. 能直 表格 视 记一 输入 途 那天 重连 销 验. _doesnt\",\"18\":\"=>document =heavy>document ^hav ^nightly ^same ^token ^连 about_# also_ask concurrency editor execut_phas fit gap_without giv_up had handl_the history_and im is_red it_in it_under its_own limit limit. o of_thing per_fil script send show stop streak the_whol whol worth 一天 一直 一致 个词 们的 俩 做个 写满 分析 名单 后越 声. 多秒 容. 左右 库. 式. 往左 把盘 控 最后 析. 样 百万 盘写 程序 竞 竞品 给新 要五 该 越往 输 进度 那# 邮 鑊 面要 飘. 验证 \",\"19\":\"#_strict =heavy?>howTo ^upgrad ^湿 ^点 ^语 can_you clock. db demo email execut fak for g. it_work layer loop method notebook of_them other_plac pagination redo say_that startup strict strict_concurrency swift swift_# the_clock the_right there_other to_react verify 一笔 两下 两条 个好 了吧 什么 以 优 偏. 全变 分开 切成 化 句就 如 导航 小组 就能 帮 帮我 库 往一 成按 推. 断线 暂 机上 查一 楚谁 每次 治 湿 湿度 照样 白. 直 种情 站. 章节 结算 翻. 能记 航 航栏 血 话我 语音 路 那里 配 里显 鬼\",\"20\":\"#_now =heavy?>why =light4 =light6 ^finish ^handl ^list ^remov ^support ^switch ^镜 a_run abov_the and_send befor_the doc. finish_the given_the grouped i_dont is_way it_go lik look_at new not_just output project proxy put_it remov short. sold. á 专 两种 买. 人在 位置 住空 偏 到我 办. 加两 原句 发 发到 右 吗 外 定时 就 屋 己写 我就 文文 是个 暂停 服务 期 画布 看一 着的 示 示今 股 能差 能拖 致. 节 表里 越 通 钱\",\"21\":\"^凌 ^桌 a_way abl abl_to about_the api be_abl bill by_a cannot config_fil dim gain gap hurt instead. land localstorag offer_in other_two pr_description provider same_for spr thought. tre up when_i widget would_be 一套 一长 两页 个样 你看 凌 凌晨 吃 夜 天的 守 录页 户的 按住 挖 晨 条改 查询 毛 用到 画. 的 的写 考 让我 近 这条 逻 部分 页. 领导 飘 首\",\"22\":\"^plan app are_float becaus cach. caddy can_it check_failed dropdown feed first_# fix_issu float l plan_phas ram sentenc she that_a theres 下的 中 件就 内容 利 刺 原 反悔 右键 合 字幕 当 悔 掉的 是打 没了 目录 评 退 领\",\"23\":\"#_份 =>why ^search ^同 add_csv add_them and_# anything_in befor_i ci. clock collapsed csv_export g job. lesson money not_sure play provision provision. scen scim scim_provision sid so_this stabl swap tak_to than_one than_the the_log we_need whats_in 上. 下多 丑 丑了 了二 互 互相 估一 全. 到前 刷新 十多 历 容 就是 屏上 开的 弄好 待办 我哪 把下 据库 毛的 滚 点开 环比 用户 章 算 箱 索 老板 节那 补全 证 说话 雨 面. .\",\"24\":\"#_年 =light?>edit =plain?4 =plain?6 ^$ ^does ^see a_day and_back and_my anywher_els assum_the behaviour behaviour_for bored bored. decorator design do_you draft_the expect im_not in_it last. lb mak_it old_behaviour pass. sav sinc sold sqlit the_decorator the_shop the_upgrad thos_too upload verification verification. version_of 不到 个站 习 事件 什 出来 到的 功 加# 务 单 取 可 后按 始 字稿 弯 态 栏 滑 的单 稿. 算一 算到 结 说有 车 转. 迟 都是  .\",\"25\":\"#_是 #_次 =fault< =latin-clauses4 ^微 be. cent fiv flag_for metric_for noch non open. pick_up shop shop. test_pass to_support try_it why_is 信里 击 前两 原. 复 多一 底下 度条 成可 打完 提醒 整 标签 比是 白 稿 试. 载 逐 配一 醒 醒我 问我 零.\",\"26\":\":document ^do ^keyboard ^加 all assum behind_the but changed could dont export. input. load. login npc off. on_our opt pick question ran the_new think_about through view whil writ_a 两类 个项 人 估 几个 切 开始 情 找 整个 检 步都 每 点了 环 线上 连点 里打 量\",\"27\":\":build =weigh< ^think ^右 a_sentenc be dark dark_mod deprecation find how_to it_open it_was json metric on_to preview sentenc. strip they undo 个小 他的 动不 差异 库存 抽 掉 模 温 温度 满了 网 要#\",\"28\":\":yesNo ^get ^lint ^pip ^shar ^手 ^根 a a_deprecation a_multiplayer day if imag multiplayer say_# sure theres_a twic whit 个包 加起 嗰 图. 度传 引 拖 有一 每周 点哪 秒. 篇 续\",\"29\":\"#_row ^no ^电 ^雨 back_and caus comment document encod group input lin. look router someon version 一篇 也在 传到 半 变成 合. 少 年 异 拍 是一 次. 没过 空. 翻 藏 融 讲讲 调一 跑到 里也 长 雨天\",\"30\":\"=light8 action affected age any com_out dashboard for_this open renamed replac see_the 后一 器 幕 怪 早 最近 有 空 筛 类型 结构 网页 这两 退了 那儿\",\"31\":\":weigh =light?7 ^replac click codemod given per prop prop. target the_# thre é. 三十 不了 个都 任 写 划 列表 到手 包一 后 咋 弄个 往后 我比 技 把用 框. 百 篇.\",\"32\":\"#_and :fix =explain< =han-clauses2 ^are ^补 each group_of history need_a no. of_order only. order_# out the_big tim when 上看 情况 拆 摆. 样存 点两 练 虚 行不 表单 让\",\"33\":\"=latin-clauses3 add_retry also if_theres pip query rolled the_fiv 一样 三个 不行 停的 八 图片 堆 声 季 季度 析 高德\",\"34\":\"#_行 ^想 ^换 ^继 exit firefox for_a it_tak lin_about multi plac prs. roaster what_would 了一 传 写法 况 在. 德 步. 求 的不 示# 页\",\"35\":\"=han-size15 =light?>lookUp as_well els fns fns. mor_than of_each over. redis shar well well. 为啥 刷 可以 商 录结 散 的图 续. 项目 _on\",\"36\":\"#_step :resume big_one docker end_of find. need ok on_# thos_# would 儿 地 字发 带 搜 月 比.\",\"37\":\":proceed :review =>tests =latin-size6 flow foto go keep modul way who 一 二月 底 架. 的地\",\"38\":\":joiner =heavy6 =plain7 are_there fil_i got keep_the separat step that_work think work 事 动 大了 大概 套 能不 这一\",\"39\":\":choice :requirement =light5 ^this ^use ^表 bring bundl com do_that feedback handl item same_pattern the_lin the_pag way_to what_do 始吧 板说 概 这块\",\"40\":\":still ^照 her owner pars 个季 卖多 和 型 打开 是# 架 框 满 能卖 至 读\",\"41\":\":wide =latin-size15 and exe how keyboard next offer pass screen. to_the work_on 个目 商品 弹 户 边. 进\",\"42\":\"#_也 =>fault =heavy?7 ^test lik_that nois ui 上 件 全是 品 太大 我们 数据 板 极 补. 讲 错的\",\"43\":\"chart hand moment only part photo test. the_bundl too_long upgrad 两个 们 同 第# 金 零\",\"44\":\"^swap ^名 differenc finish issu_# long. staged 下载 不能 也太 少. 鼠\",\"45\":\"at_# fil_is has peopl 又 同一 求. 继 继续 都换 验\",\"46\":\"^docker build_a mak_that of_this review right screen seit 下来 关 应\",\"47\":\"=han-clauses3 ^给 ^老 a_real dat long prs real 一堆 它 据 步\",\"48\":\":system =heavy?6 ^它 ^注 behind get_the jump see_if the_ui work_from 屏 找到 换成 有个 有几\",\"49\":\"^做 is_just our phas phas_# 取消 按 极限 根 盘\",\"50\":\"^有 goe pool. 停 出 快\",\"51\":\"=plain5 async. export_to feel ipad 了@ 看看\",\"52\":\":unchanged about connection that_up typescript typescript. 一起 照 释一 金额\",\"53\":\":why =light>fix pattern 图 往 想 把这 显示 选\",\"54\":\"end 回调 开 张 自 额\",\"55\":\":performance ^改 over say. 比\",\"56\":\"=latin-size10 four tooltip_for with 了 地图 改改\",\"57\":\"async 了两 写成 弄 的.\",\"58\":\"=heavy>tests big four. sort 太\",\"59\":\"support 老 自动\",\"60\":\"^tooltip remov_thos tooltip 关了 站\",\"61\":\"are seem them. 消 音\",\"62\":\"^弄 from 几张 跟\",\"63\":\"do\",\"64\":\"^review address chang. the_window 理\",\"65\":\"一个 改写 连\",\"66\":\"=fix< fork\",\"67\":\"=han-size10 this. 做\",\"68\":\"去了 显 补\",\"69\":\"=han-size6 =heavy>fault =light?6 全 着\",\"70\":\"get next.\",\"72\":\"go.\",\"74\":\":feature pool\",\"75\":\"^the 差\",\"77\":\"=heavy7\",\"78\":\"=review< see\",\"81\":\"use_a\",\"82\":\"say\",\"84\":\"scroll 都\",\"85\":\"两\",\"88\":\"^address\",\"90\":\"that.\",\"101\":\"^it\",\"111\":\"this\",\"120\":\"也\",\"121\":\"=plain6\",\"124\":\"能\",\"-105\":\"commit\",\"-95\":\"=plain3\",\"-92\":\"=han-size32\",\"-91\":\"明 看不\",\"-90\":\"=han-size50 我\",\"-89\":\":note\",\"-88\":\"tomorrow\",\"-87\":\"=heavy9 之\",\"-86\":\":verbatim\",\"-85\":\":concurrency\",\"-84\":\"=plain2 its\",\"-83\":\"wrong \",\"-82\":\"=han-clauses9 push 来.\",\"-81\":\"concurrently\",\"-79\":\"受\",\"-77\":\"=heavy>edit\",\"-76\":\"=han-clauses6 =light2 run you\",\"-75\":\"push.\",\"-74\":\"几多 .\",\"-73\":\"pag.\",\"-72\":\"叫\",\"-71\":\"=note< ill 号 哪\",\"-70\":\"放\",\"-69\":\"^what ^which 你\",\"-68\":\"^export\",\"-67\":\"=plain?3 command second. 还是\",\"-66\":\"do_i request 了.\",\"-65\":\"=heavy?2 is main 个. 核\",\"-64\":\"add_the generat 加\",\"-63\":\"号. 打印\",\"-62\":\"as nam\",\"-61\":\"印 本 色 试\",\"-60\":\"the_top under 一点 刚才 就好 改成\",\"-59\":\"a_# fil problem 景\",\"-58\":\":elusive branch debug error. first 下面 文 用\",\"-57\":\"=lookUp< ^why check\",\"-56\":\"delet warn 生\",\"-55\":\"error migration number one 再说 等\",\"-54\":\"# on_the problem. 排.\",\"-53\":\"=heavy? @ ^生 one_in 七 修 她 才 改 每页\",\"-52\":\":naming against for_that the_wrong 不是 吧 在 建 齐.\",\"-51\":\"=fact< =heavy?4 clean tomorrow. 齐\",\"-50\":\"=heavy?>fault ^should as_a releas so there_a top use 一份 今 你把 在这 角. 里加\",\"-49\":\"for_the left now the_comment will 交 在哪 描述 星 有点 笔\",\"-48\":\"#_秒 ^压 add constant creat deal then try_# 吧. 红的 述\",\"-47\":\"#. :decay :stumped =light?5 follow hello hello_world it_now patch readm same_thing world 不清 压 哪个 就行 描 草\",\"-46\":\":askedValue =heavy>fix =heavy?3 ^# fil_in it_on 刚 动. 反了 时 朝 留 简 说. 跑. 预\",\"-45\":\"=heavy4 ^ill b work. 公 加一 店 我发 版 跑完 过来\",\"-44\":\"$ :negator :passage =heavy>routine ^clean clean_up fals includ it_when remind_me top_of 临 位 失败 好 房 败\",\"-43\":\":decline :replace a4 byt dev every_tim fals. nvmrc order. remind repo 之间 十 十条 压到 用的 锁\",\"-42\":\"=signs3 es flash in it_is public tab today 加. 存\",\"-41\":\"$. =light3 is_fine no_need pleas. pr. warn. 分支 十个 错.\",\"-40\":\":migrate =heavy>note ^whats bug cron fine latest mor packag. the_fil 清 生成 那份 里\",\"-39\":\"=>note =heavy10 =latin-size32 anything_uncommitted at_the default fix. migration. on_a read thank uncommitted web year 到# 前十 区 是在 机号 给三 进来 重新 顺多\",\"-38\":\"=>edit =light?3 ^线 latest. myself nobody nothing profil remov_the summary test_for too 不要 个job 以内 反 句话 所 报错 新 真 系咩 能测 败的\",\"-37\":\"^generat ^出 ^是 better dog even every_fil exampl fine. main. of_# skip the user. your 一页 下. 个图 即 点# 点样 画个\",\"-36\":\"#_bullet #_天 :stakes =heavy?>design =plain1 ^dont ^草 a_review against_the build bullet every lock not prefix rather rather_than writ_the wrong. 以了 命 完了 成下 没问 测试 目前 绿 请 这 面这\",\"-35\":\"=han-size90 =routine< ^check ^re ^retry bump commit. confirm dependabot fix_the flash. icon markdown mayb n no sql status the_set tien tim_and we weekly window_latest x 会 六个 多大 好了 存在 完 心 恒 挪 提交 文件 条. 给 订 话 随便\",\"-34\":\"#_too :security ^accept ^open ^wer ^页 a_@ an_error cover_letter does_the done i just removal section temp the_pr their thing 下我 临时 发给 块. 庭 来看 简单 脚 英文 表头 限制 院 随 隔\",\"-33\":\"=light7 @. ^map ^今 ^对 ^提 a_test already belong c. check_if la letter log. mit runner server_is snapshot the_releas use_the when_the 五. 共 函数 加个 听 小游 戏. 我. 有办 构建 浅 用动 用红 跑 那 黄.\",\"-32\":\"#_节 ^add ^只 ^定 ^文 ^要 better. checklist class conflict delet_the did_that for_me for_tonight forg label. picked put roughly roughly. search. severity standard to tonight tonight. 了这 内. 印的 天. 客服 戏 效 是 游 游戏 移 黄\",\"-31\":\":design :finished :openQuestion :transform =audit< =signs2 ^convert ^tick ^相 ^能 accept convert correct flag. i_can i_didnt messag odd off_in other_# re snapshot. summary_at that_fail the_summary them_off tick_them we_hav we_use which 不用 发布 只要 嗰啲 录. 我说 挪到 换 文. 斜 替换 清. 点. 管 给我 节点 觉 边 面带\",\"-30\":\"#_# #_块 #_小 :audit :fact :resolved =design< ^its cost cost. fill hard_to how_do its_# licens markdown_tabl nvmrc. of severity. the_fallback the_templat tidy to_them 三点 下单 么把 从 价格 内 即可 句 可. 名 周五 审 宽 就够 店里 成 我好 更新 源 照片 生产 的就 码. 第三 而 能跑 觉. 说的 贴 跳过 那两 释. 面加\",\"-29\":\"#_is =>build =heavy @_里 ^is ^will ^重 apk assertion check_the copy_of cpu. did follow. know mak_proto midnight midnight. plan. proto reply shift test thank. the_exampl uncommitted. validat validat. window. with_a x_# year. 个@ 了点 产 公式 到一 同步 多. 多了 太小 库还 开起 怎 怎么 成# 成markdown 我自 替 有没 有表 看到 设\",\"-28\":\"#_分 ^buf ^run ^updat ^参 ^打 ^最 a_bit b_还 buf config context. csv. cut docx docx. enough. few in_the is. past recip. spelled status. still tak_a the_other ts want 下都 今天 函 喜 喜欢 埋 天有 室 家 导致 度# 打 找你 拿 按这 是b 是c 果 标准 欢 点完 的tag 的 英 误 说明 载. 这些 里把\",\"-27\":\":explain :offer =>design ^commit a_short anything_els audit auth. away. build_the command. context cpu done. el fill_the grader hard if_the legend no_repro of_the plot pour profil. pushy pushy. recip renam run_it stl tag team. that the_first the_readm the_repo the_team the_weight with_that 三条 与 个是 先 在左 存是 帧 把刚 源. 的那 的颜 看下 示在 绿的 都要\",\"-26\":\"#_点 :routine =heavy5 ^after ^group ^keep ^where ^推 ^经 at_midnight chang_anything chor cmak compar explain footer git_status is_up laptop. lin_# on. output. pipelin ready sampl the_bug the_dat the_email the_lockfil turn_the w what 两笔 了写 俾我 别的 到这 刻 变. 告 啲 四位 字太 尾 最多 注明 申 申请 着. 色浅 要有 计 跑一 速度\",\"-25\":\":detail ^chang ^stop ^发 ^合 ^而 comment_on commit_the curv fallback going_to key later latex me. me_where myself. passed pleas progress. reset see. seed server so_it that_flag the_footer the_migration timestamp. yet. 一遍 一齐 个 个压 交. 像 分类 到 包. 回复 够 存成 完没 效期 有效 没主 笔. 统一 缩包 置里 而家 蓝 见 记录 调个 谢 转一 边的 这行 这里 键的\",\"-24\":\"^mark ^标 ^跑 ^随 a_two add_to auth build. can_past cas. comment_abov draft_a excel first_run forget good green includ_the info lin_reply mark next_person other person root run_on shak short_version so_the steam the. the_header the_laptop thing. updat_the wonder 一般 不见 二级 份. 例 修. 俾 倒 冇 办法 动作 反过 命令 图上 块 够了 存一 把 旧的 现在 程. 背景 脚本 般 解释 调过 运 这边\",\"-23\":\"#_处 =han-size3 =signs4 ^@ ^seed ^two ^单 ^等 ^预 ^ after_a and_delet as_the can_the didnt do_we does_it drop exampl_of guess. in_my it_should its_in only_run pls. que so_i sub team that_as the_discussion the_invoic the_row the_short too_much want. what_i 一级 三块 上面 个按 二. 出pdf 到右 区别 喇 喇. 填 天是 妇 审计 已 搞. 放上 放着 方 是哪 是多 有人 版本 的电 直觉 等我 结果 账的 还得 题了\",\"-22\":\"#_second #_改 $_# =heavy>build =light?>howTo =plain?7 ^creat ^just ^他 ^导 ^阈 a_todo add_ any_mor behav boss. build_number cam comment_that csv customer. giv_me hash i_forget in_a lockfil mak_a many mean one. renam_the roast run. should_i somewher somewher. standup standup. 不下 个东 个提 主键 五 以为 仿 会议 动画 匹 匹配 去掉 和订 头. 好. 导出 少算 序. 建个 意思 成这 报 接标 改完 是还 服 毛. 点半 猫 的log 的表 空的 箭头 缓 轮 迁 返还 这个 这回 这版 那个 部 题目\",\"-21\":\"#_for :contrast =heavy>audit =heavy?>tests =plain4 =signs0 ^default ^ive ^who ^总 ^新 a_constant and_confirm back_to c cach continuou copy cours cover for_us hav_a left. lik_# my_nam plan pylon quick reason short string. swagger text. the_list titl uniformly updat use_that wer_done z 上去 不过 两块 中. 为 主 于# 今年 休 倒计 停. 分区 到十 加上 单的 发群 后每 天到 失 定金 审批 客 就说 弄一 张. 录 收起 明天 更 有啥 比之 灰度 画 白名 的还 相似 签名 细. 统 贴给 跟老 过一 顺\",\"-20\":\"#_字 #_月 =>explain =heavy?8 =latin-size50 =plain>edit =plain? =plain?>undefined ^coverag ^go ^heres ^post ^push ^too ^vim ^失 ^拿 ^数 a_copy abov again an and_never arm_的 bair commission could_you customer doc_下 els. env for_now head header. heres_my in_that job_in laptop mak_the may md5 messag. mostly nam. next_to on_window pag paint park park. pdf peer rac repro repro. show_me test_on the_ci the_third the_two town was_on watch. what_happen what_the why with_# 不住 个元 么 体 六 出个 只# 后呢 周 图例 在x 块改 大. 天 就改 带个 帧. 并 思 总共 感 成横 月# 机密 款 热 用了 的直 的输 秒 系. 编号 要不 要怎 要换 这. 退出 造 那几 面那\",\"-19\":\"=plain ^explain ^hid ^nod ^send ^swagger ^turn ^分 ^旧 arm bottom bug_是 by_default charg closed cod. condition condition. convert_the coyot deploy did_you dockerfil doubl doubl_charg down edg format heres is_there it_for monitor monitor. mono mono. mp3 number_of or_did payment poll pric rac_condition restart retry row start_it stat_machin stopped stopped. swagger_上 the_server then. third to_go to_main two_lin whats_the zero в 不变 个周 个能 个随 么. 么弄 二天 价 信 免得 共七 内存 加到 升到 去变 受影 哪一 好像 对吧 封面 打个 批流 把结 持续 改得 是我 机条 李 来了 次 段改 每天 流程 的了 的十 的有 种子 第四 给客 蓝色 见. 训 软 软件 输出 迁移 里怎\",\"-18\":\"=>undefined =latin-clauses6 =undefined< ^context ^i ^pdf ^requirement ^一 ^不 ^删 ^到 ^存 ^所 ^按 ^金 a_few again. al app. block button. casual clos doc_is does down_a fixtur i_put it_fail lie merg. now. object out_of pixel red. requirement summary. switch that_just think_its titl. use_ using weather weather. y 一版 为我 住. 你. 写在 刚刚 别用 占了 吓 咩 哪. 大点 天# 导入 封 年限 志 性 性能 想从 我个 所以 打的 拉一 捐 文案 新下 旧 是$ 是存 最上 案是 横 没登 率. 用token 用台 短的 红 被谁 话一 谢谢 账 转给 边一 返 那句 那种 间加 间存 预设 _in\",\"-17\":\":fault :scale =han-size22 =plain>undefined ^clos ^cost ^giv ^thats ^thes ^串 ^刚 ^堆 ^多 ^我 ^高 a_first a_window allowed_to break ci_on cit commit_that dat_in debug_to down. english enough experiment forget. freez i_think issu. last last_releas local. mad mention merged nothing_els on_lin pls prefer put_the retry. script. should sql_查 suit. that_one the_config the_dog they_are todo too_many when_it where_do 一段 上角 个bug 个python 个分 串口 久 久. 乱码 了的 人的 从# 他要 付 令 位小 佢 佢. 像. 先这 写# 写个 写 出. 分之 则. 去. 合的 周报 在有 大的 始算 容易 对 导 小心 小数 并完 弄到 式都 我了 所有 报. 按年 教室 数再 文的 方向 方法 无 是下 是几 最 条码 核对 比较 独一 琴 琴房 登录 的吗 的回 线 组 终 给一 翻成 补个 误报 说一 课表 跳得 较 近# 远 远程 高亮\",\"-16\":\"=>fact ^for ^how ^kubectl ^求 ^证 ^课 ^还 a_branch and_i are_the befor befor_you between_the branch_for bullet. cancelled cap component discussion du env_or exactly fil_under found found. friday friendly generat_a header here. i_cant i_meant it_read ive kubectl kv lin_to link. meant monday number. pr_against real_one related. say_this ssh the_last this_as this_plan to_say tool. trigger use_@ 一要 一项 七成 三页 下个 下今 不在 个commit 个summary 个部 主办 二十 些. 件名 份代 会. 元 写两 几秒 分# 加载 包留 单说 卡在 另存 只有 后台 后我 回 在每 在能 它. 安全 完整 室的 干了 开一 弄成 很 得像 得我 息 成 成@ 我不 我看 手. 扣了 把# 换到 捷键 救 教 数. 新建 日. 是乱 是按 最大 来着 档 横向 次数 注 的画 系 细 行时 议 证明 说这 负 边没 运行 这# 重试 页开\",\"-15\":\"#_个 =>audit =demands2 =light>edit ^can ^stash ^we ^主 ^录 ^得 ^种 ^缺 ^落 ^训 add. as_# bad befor. but_never cancel cherry cherry_pick commit_messag const. deploy_script does. dont_commit drop_the dry gateway global i_hav it_again its_not map never_used nightly on_it past_it permission. proto. read_from row. shard shard. stash templat the_tim the_ thos. throw timeout. to_@ wait yet 上一 上周 上我 下排 两三 个sql 个函 个字 个注 乱 了哪 了那 产品 付款 令. 仿真 会员 修改 几. 到实 办 加点 单子 后有 含 因为 图之 图的 境. 天新 工. 店名 建一 得以 怪你 手机 报告 拖. 持 捷 搬 新词 方块 晒. 最下 来的 杭 枚 枚举 果不 淡 留个 真的 睇 示. 符号 算. 累 级 给同 行上 要了 试次 起的 跑起 这是 追 透明 那一 部门 里现 问下 面留 预处\",\"-14\":\"#_or #_warn =heavy?>build =latin-clauses9 =light?8 ^build ^from ^mov ^shellcheck ^好 ^帮 ^调 ^默 a_different a_lin boot clon const crontab develop empty. epsilon epsilon. explain_what hid in_ci it_later know. longest my_chang normal not_a off_by or_# out_the playwright pnpm post_that room room. shellcheck sync. the_error this_to to_get to_match use_pnpm you_know youd 七个 下然 个单 个 举 么看 也同 介. 件是 份 值 再出 切个 列一 别动 十七 单独 印出 压缩 原样 回头 在调 在那 子上 市不 才那 打出 扣. 提到 支. 放哪 是不 晒 杀 杂 款才 独 环境 现 留# 略 略图 的注 的问 算的 类里 红色 纪 纪要 缩略 而不 营. 逗 逗号 阈 阈值 颜 颜色 默 默认\",\"-13\":\":algorithm =heavy>lookUp =heavy?>explain =light>build =light?>fact ^anything ^storybook ^work ^店 ^特 a_ticket add_doc and_its and_the api_key back branch. but_not callback colour commit_this coupl coupl_of decid defined doc_comment download_folder exported fix for_each halv hardcoded import. k8s last_few later. latex. leas list. literal lock. my_download n_# packag print_it print_ public. red remot repo. resourc reviewer spac stand storybook the_cod the_engin the_exported the_four the_longest the_nam the_version the_warn ticket_for to_mak tool up_the updat_@ was_there what_we 一. 一看 一组 三行 上人 下 不对 个就 主旨 人民 他 以上 件放 作的 候用 做动 免 入是 公司 关系 再加 到哪 剔掉 勾. 印前 反的 台湾 号加 司 合了 名太 后就 后的 哪张 唔 回# 在内 城 城市 境 处 夹具 字不 字都 存到 存里 就一 录里 息的 想了 意 成. 我要 打勾 把dist 收入 数 旨 旨前 旬 旬. 易 条命 档. 步了 民币 湾 灰 的按 的收 的话 移动 符 答案 绿色 缓存 缝 色. 表的 要显 试了 课 身. 还没 透 都弄 里的 钟. 长了\",\"-12\":\"#_还 :edit =light>lookUp ^ooh ^you ^为 ^在 ^字 ^建 ^空 ^红 ^试 a. a_messag and_let and_ answer boss broker_packag called codeowner command_that comment_to common convert_# draft_pr from_the futur guess helm_lint hold it. it_out launch_it le list_the los_the machin. md me min. one_from one_is ooh permission plain releas. replica second signal signal. started stor the_commit the_next the_same typo 一列 三 三次 不懂 个两 个算 个表 之后 也算 了几 了多 便 保存 信息 关键 几笔 则 到@ 前三 北 单位 参 口径 号# 向 员 堵 多 多出 存档 宋 客气 对上 己 己是 己更 广 归 感觉 成吧 我这 打成 把它 换# 排 数名 日志 是平 是网 本地 欢. 没对 点再 画在 的提 看着 称 程 缺 网断 署 自己 记. 调大 这有 部署 都加 配. 释 重了 问 题改 _is _and _的\",\"-11\":\"#_from #_再 #_日 =heavy8 =transform< ^better ^gc ^git ^mr ^not ^readm ^广 ^测 a_log a_reviewer against_develop all_the allowed and_wer artifact away bas bottom. broker compos contributor could_be develop. download drain end. env. external fixtur. gc giv_it go_with going i_remember idea in_rust is_that issu_for it_doesnt label link local mention_the model. no_new or_does packag_lock point prompt publisher put. reason. remot. reopen rust secret so_that storag story terminationgraceperiodsecond terminationgraceperiodsecond_# thank_you that_need the_full tick to_show turn us. wait_for work_now would_that wrot you. you_just 一只 一次 一章 不 不生 两位 个手 个逗 了十 二点 份到 休息 会不 你先 保持 先付 先去 先把 其他 几 别改 前到 加急 包含 压测 双人 只. 各几 同类 周一 图换 多# 大一 大家 她说 子 宠 宠物 小事 小人 就把 左边 布一 库的 径. 急 急. 成自 我想 扩展 拿掉 接跳 推 放到 放桌 旁 旁边 条 案 次的 段帮 比例 物. 用哪 用对 用第 画面 登 的方 真人 程度 管理 箭 纯色 绘. 菜 补齐 要多 议. 该是 请. 贴. 选# 里还 长. 间# _改\",\"-10\":\"#_x :pointer =howTo< @_# ^last ^ship ^吓 ^太 ^捷 ^收 ^死 ^答 a_littl a_note about_it add_that and_whether can_be cas crash dbt delet. entry font go_back havent head. horribl i_was ignor in. is_empty it_# ive_added leader mac mac_上 margin me_if meant_the model my need_the onc. popover popover. problem_# process qr qr_cod record say_ ship_it stay_put the_chang thought to_$ to_cancel to_start vim what_branch where_does with_battery 一块 上那 不知 个先 个列 个描 个要 二的 交了 人看 以拿 修订 倍 假 写错 分隔 刚那 到下 合到 名写 名改 名的 后开 吓死 啊. 啥. 墙. 小 少行 就变 岁 岁. 己改 己调 带上 年份 开draft 开会 开修 开到 弄了 形 得不 得有 微 志留 我改 手了 扔 把分 接. 提示 断了 来点 死我 死锁 没变 注意 电话 电镜 的报 目标 看见 磁 离# 粘贴 线程 经 群里 致 草稿 赠 超时 过不 运维 运营 速 遍 遍看 道题 都用 配置 问. 隔. 页脚 高了\",\"-9\":\":start =latin-size22 =light?>routine =tests< @_lin ^im ^log ^one ^read ^公 ^嗯 ^怎 ^明 ^波 ^起 ahead alt alt_s anki around. belong_to can_i changeset client dependency did_we draft en failed gam gitignor grep gw halfway. hosted invoic is_too job last_commit loaded lol lol. match mov need_to not_now of_dat off progress readm_里 s3 self_hosted set. show_as skip_the smaller tag_# the_bottom the_env the_hook the_http the_request the_shar this_repo to_codeowner to_log touch under_@ up_and using. was watch word yaml 一回 一张 上不 上是 上线 下还 下那 专利 之前 仓 仓库 令给 以改 休. 传感 似 住 例子 依 依赖 先放 全量 内部 分以 别 别. 制 勾 包成 即系 原位 原来 原话 另 名字 哦 哪里 嗯 回事 地址 址 始. 字段 小了 左上 差旅 底. 开是 录一 微信 感器 成latex 我打 我放 我明 扫描 挺 挺好 换一 排除 接贴 插图 支 放最 数组 文档 旅 是先 景. 条branch 档里 横轴 深 点不 点小 生效 的第 矩 矩阵 线了 绘 花了 营 解 计时 记到 话就 败. 赖 转成 轴 这么 述里 那行 部用 里了 里自 际 项.\",\"-8\":\"#_on =heavy?5 =heavy?>edit ^fixup ^remind ^your ^之 ^原 ^周 ^四 ^备 ^她 aider an_issu apply assumption assumption. be_the changelog dismiss do_the driver dump eval featur field first_aider fixup fold frontend get_rid git http imag_is instead_of km km. launch lid new_fil on on_and onc open_it open_prs overwrit pointer pointer_to print publish python_# radiu redux releas_note rid rid_of secret. security self tak_out that_for the_assumption the_author the_current the_extension the_public them_and theorem though timestamp useful week wer whats wherever why_we writ you_see your_in а что 一改 三句 个json 个仓 个店 乘 于. 些是 人能 份一 会自 修复 全选 写修 几行 到pr 到地 剩几 加空 动了 十万 十名 单测 卸 卸了 去开 去的 叠. 只是 右. 右上 同学 名称 周三 哈 哈. 哈哈 啊 回一 因 国 在# 地板 坑. 复. 复杂 字改 度记 张表 慢一 成yaml 成英 我还 戳 提 搬到 改为 改到 整齐 新打 方名 日那 是@ 是新 是旧 晚上 材 材料 杠 杠的 来一 横杠 次提 气一 没事 波形 测 王 留下 百分 的原 的好 的我 的是 的版 研究 硬碟 碟 碟. 种. 究 章起 等待 粮 级别 终于 缩 表情 试的 调用 调试 起一 起五 还 这章 键词 间戳 靠 页以 麦\",\"-7\":\":destroy :mayOffer =>migrate =>routine =edit< =heavy>explain =heavy>migrate =heavy>weigh =heavy?>fact ^bump ^上 ^告 ^封 ^暂 ^查 ^模 ^比 ^英 ^记 ^财 abov_them and_commit announcement bit car chang_the char char. ci_matrix current directory doc event. fallback. first. fiv_with flag_in follow_plan github_action handoff has_to if_it implement_the insid is_the log log_lin los mov_the much my_phon next_tim old out. patch. phon. port push_it s s. speed swap_the tab. talk talk_to testflight testflight. the_follow there used user version_is watcher way_too we_dont where 个版 个简 个设 五个 但是 体. 体验 充电 别是 别让 前 剔 区分 印成 去买 口文 后上 后五 后怎 告诉 品和 啥区 多少 字 完就 宝 寒 对齐 导一 导成 就写 展 差在 序图 度再 开看 念 息就 截 打卡 批. 把现 挡 掣 推上 搬去 改价 改 放在 效. 时序 明用 星号 是啥 是 有. 核. 桌 正则 气 点没 玩 用# 的commit 的时 的机 的结 的要 看日 研 移文 稳 签核 粒 纯 线你 脑上 行 衣 要. 要里 订单 记吧 转到 边也 过 过去 还差 钟改 间\",\"-6\":\"#_的 =refactor< @_then ^merg ^publish ^renam ^tag ^typo ^两 ^以 ^会 ^信 ^图 ^客 ^密 ^当 ^扣 ^现 ^画 ^目 ^结 ^缓 ^隔 a_big a_roadmap a_tabl and_mak and_updat any_other block. can_see clippy clippy. find_the from_their green. h how_many i_delet is_in it it_into kick library lin_did loss major many_lin matrix matrix. mr near not_main npm only_for other. path. point_at properly. put_that q rerun roadmap semantic sidebar start. street system the_changelog the_token the_worktre threaded where_it 一句 下季 不喜 丢. 两句 两边 个吧 也会 交吧 他又 以及 们. 件在 传体 你这 信的 免费 关掉 再跑 写实 判 别提 到多 到桌 包雨 升 卦 卦了 卫 去吧 又变 及 变卦 句感 叫 号有 司的 后都 喔 喔. 四个 固 在桌 在的 坑 够. 够用 子是 孩 孩子 完的 客人 小时 工号 币 布 师兄 店长 开着 形图 影响 往下 想的 成pdf 成表 我排 我试 我重 扣点 效果 文注 方有 时区 易. 是黑 曲 曲线 有多 服电 本写 来那 构 染 桌面 档案 模板 次就 步一 民 点是 独存 用中 的主 的事 的放 的范 的路 的返 看过 粗. 红包 组客 给# 缩一 聚 背 致连 舍 落 薄 览 览器 设# 诉我 费的 赖. 那段 里写 问一 阵 隔离 面 题都 饼 饼图 验版 高一 _to\",\"-5\":\"#_when #_万 =light?10 =signs1 ^clang ^part ^reload ^restart ^revert ^separat ^writ ^十 ^审 ^装 ^里 a_comment added an_hour analysi browser by_id clang clang_format col commit_and commit_with dev_server eat_out export footer. for_an heres_the host. hour. i_havent into it_start its_a its_ask lets lin_when link_to lint_过 littl locally. mac. match. member merg_when note_in on_each origin request. rest. return revert sinc_last small stag step. suit that_packag the_backend the_browser the_card the_global the_lock the_packag this_and to_gitignor use_it wait. weight when. yolo you_mak zip 一位 一共 七天 三下 三百 上手 不会 专家 两成 个excel 个个 义. 之十 二步 于 他地 会变 体换 光 全部 分片 删了 发我 发条 句号 名叫 含义 和# 品. 哪了 啥来 器人 图里 大 定成 家用 对方 少字 序号 底部 快捷 怕 想想 成一 成中 成圆 按# 据. 排一 支出 改# 改叫 放文 放第 方. 是mac 月要 有了 有测 有跑 期. 本. 本机 条测 标题 树 次方 比留 洗 浏 浏览 玩. 理成 的$ 的百 的看 看有 短 类的 线表 给到 给测 给的 缩到 装一 要改 要跟 警 论文 诉 读出 调. 账号 起. 都有 铁 黑白 鼠标\",\"-4\":\"=>howTo =light?2 =light?>transform ^cargo ^if ^leav ^linux ^mvn ^on ^rerun ^start ^summaris ^切 ^变 ^每 ^清 ^读 a_markdown a_pull a_sensibl aliv an_exampl and_mov and_open are_run below bold both_with count crc doesnt_say earlier help_text hotfix id. index inlin lint logged main_and mak_an me_the me_which mit. mvn mvn_test nod open_a or_not pl publish. pull readm. rerun_the resolv_the restart. risk risk. say_the sensibl sensibl_messag sleep smooth stal summaris test_pl thats the_count the_diff the_help the_project the_reader thin thin. thos tru tru. two_earlier typ use. whether you_are 一层 万别 上次 上限 下这 不去 个命 个库 个教 个标 中英 主管 了快 亮 们上 你帮 保 做到 充 入. 写上 出一 分比 列个 力 加粗 十分 十次 千万 午三 单里 变量 号换 号的 周期 回去 大图 大小 字了 对. 居 年的 我再 我已 我老 扣 扩 把要 抢. 整理 是. 是干 是把 月吃 木 本都 机器 栏. 格式 段. 没. 法. 清下 物表 现有 电 的pdf 看 看完 睡 知. 知道 码是 硬 确认 立 端口 约 行. 表转 要动 计. 记得 设多 调到 贴到 跟我 这名 连成 遮 遮挡 钮放 间也 间改 限的 除 面上 顿\",\"-3\":\"#_题 :howTo =>weigh =construct< @_的 ^befor ^drop ^flash ^fmt ^install ^licens ^note ^pin ^print ^progress ^remember ^squash ^zip ^修 ^先 ^口 ^台 ^底 ^橙 ^版 ^用 ^缩 ^行 ^问 ^队 a_fil a_trail added_it after around at_@ attempt be_on bench built_in chunk. commit_what complet complet. df didnt_ask different each. eat ever everywher excel. excel_里 for_next full hav_to havent_touched i2c if_i in_two install instead ios it_locally it_up its_fine library. loaded. locally lr mention_in merg newlin newlin. number_# of_it paragraph png png. reader regex remember_that review. run_in sha singl sourc. squash stag. terraform terraform_plan that_fil the_default the_key the_left the_path timeout to_know todo_to top_and touched_this trail trail_newlin whatever_is with_it word_for yaml. 一关 一步 万. 不敢 世 世子 世系 丢 两组 个地 个星 中断 么多 之. 之五 买的 二 亲睦 人散 以我 件编 份不 传家 你一 使 使中 候 写. 减一 凡 前是 动提 勿 勿使 区. 单算 卡空 叉 叉. 句. 可考 台. 叶 叶茂 号和 后世 吾 吾族 呀 呀. 哪天 四 圆 圆的 多久 太短 妄 子固 子孙 孙 定的 宝那 实 小一 就不 就用 己来 序言 店员 度. 恐 想自 愿后 成png 我本 我的 我翻 挨个 换下 掉了 搞 改的 放# 放readm 敢 敢妄 散居 敦 敦亲 族. 族人 族自 旧谱 时. 时候 时续 晃 晕 晚 有本 有源 期从 木有 本号 本而 来五 板. 枝 枝叶 架构 查 查下 标识 次没 此. 残 水有 派 派长 流派 涨价 源而 点表 烦 留一 百二 的# 的最 的温 盖闻 盘. 直接 相识 看哪 真实 着点 睦 睦族 短. 等下 管. 粗 组. 给老 编. 群 考者 者阙 而枝 而流 耕 耕读 茂 茂. 行注 装光 装到 要钱 说 说下 说没 读传 谁 账本 跑下 迁居 这俩 这儿 逢 那张 部. 里没 里面 重 钮换 钱. 闻 闻木 阙 阙之 面的 预算 题 麻 麻烦 _with\"}"),
	max: JSON.parse("{\"3\":\"#_on #_with #_兆 =>undefined =light?>howTo =plain =undefined< ^som ^sometim ^support ^token ^work ^全 ^冬 ^压 ^合 ^把 ^证 a a_fail a_fil a_week about_# abov age agent alert. angularj at_onc biggest cluster command cours customer. damag debt detect end_up everything. export. financ fit for_exist get giv_the ingest install item. its_all job_and job_in just_a layer learn least lock log_from logged monorepo. mov. my_laptop no odd of_cours on_# other_# out_whats php pipelin plain propos rais read_from replac_the repo_to reserv rtl rtl. seen_it sim sleep. so_figur stor technical ten test tested text the_client the_laptop them_out this_whol thos. timelin to_drop to_keep trust ui usag wait. week whats_really when_its wifi with_another with_result writer 一 一共 一批 一点 一门 万人 三套 三年 上测 上第 上记 不值 不许 个亿 个规 个都 个镜 么秘 么跑 么选 产品 亲 人做 人发 们是 件名 件和 会互 会出 会把 信号 倍的 候怎 兆 全换 全部 关着 冬 冬天 几年 出了 出处 出问 利息 到上 到过 前一 割 务. 医院 午 卓 却 压到 又不 反悔 发# 发来 发货 只能 右边 号也 司机 吃了 各家 周日 回. 围 地. 增 增强 处. 太一 子上 安卓 定是 实的 家长 宿 密. 就有 就能 展 差 己是 己退 带出 常. 年前 年小 年要 店. 店每 度. 开会 录也 录都 往里 很闲 律 态还 悔 想弄 想想 想法 慢慢 我妈 我完 我老 我还 手工 手里 技术 把一 报错 挂了 挪 挺 接 插件 操 操作 收不 数是 新 新就 明年 明确 是关 是反 是这 有变 有收 未 机上 机制 机裁 来不 树 格式 案要 正在 正常 死 母 比赛 毕业 求解 汇总 没找 没问 法的 消 溯 滚动 点要 牌 特别 状 环. 现过 界面 的下 的先 的多 的想 的框 的每 的系 的表 的路 目录 直径 真的 码就 确 碰 神 秒 秘 秘密 窃 窃取 笔都 签. 红. 缺 老大 能串 能乱 能分 能记 节点 药 裁 裁剪 要做 要带 要建 要管 要给 要统 要计 见 规则 记到 记在 评价 说出 谱. 货时 跟我 跨 蹲 车间 辆 辆车 过的 还会 还没 这块 进度 追 追溯 都让 都跟 钱就 银 销 闲. 间就 间用 队列 院 院做 非 面带 预发 高亮\",\"4\":\":howTo =heavy?>build ^按 ^游 ^经 ^队 about_what add_retry an_old and_# and_mov and_our archiv at_how batch. befor_we bigger cpu creat deleted dy end_to entered env_var error_handl gc. gon gon. gpu guess. how_we idl idl. in_# install. instant interfac invoic is_really it_for it_show its_in its_on java. join keep_work kernel label. last_week load now. onc or_is org. p99 pay play prs public. query really_going restart. roll room run_in schema. see_anything session. so_hav stack. term the_cluster the_schema the_stack them_in think_about toolchain try_to two_of valu. var we_open web when. yesterday 下一 下游 不花 个仓 个位 个单 个店 个经 串起 也并 书 亏 五 五六 享 人看 你想 你自 做出 儿就 全串 八 公 共享 几次 创 删最 到两 到当 到消 功 加. 医 十. 十分 千个 升级 协 单 单元 卖多 卷 厨 叉. 双 发版 口子 各有 各用 各部 合的 后一 后大 哪开 器里 回滚 图里 在 在就 在自 地方 埋点 塞 塞进 多个 奇 婆 子里 它自 室 家自 尽 尽量 工. 带. 干 年化 并进 库中 库里 度要 开着 弄一 式的 得留 总 想预 意. 感 感觉 成react 我过 房 手 才 才有 打通 批. 找到 报告 拜 拼音 提. 搬去 数值 文章 断 族 既 时区 是拿 暴 最后 有各 有哪 树. 档. 楚 概三 正式 气 没变 洲 测下 清楚 漏 玩的 理论 生产 生成 用各 用得 留在 的. 的app 的名 的用 的边 直线 真里 着地 着就 码里 礼 礼拜 禁 算错 经理 网址 置会 美 老婆 者说 耗 能出 能恢 能收 能联 西都 要变 订位 认. 访 说没 账本 走. 越好 跑出 这里 退休 都很 醒 里同 量的 钟的 问一 间有\",\"5\":\"=>migrate =>routine =latin-size90 =light>lookUp =light?6 =light?8 ^befor ^get ^my ^turn ^假 ^凌 ^别 ^打 ^这 ^领 and_back and_get and_when anything_that api_and behav between_the bill_and break. brows c_á com_up compos_for copy cuando design. draft driver dropped exist_user fix_the futur gam giv_it go_重 going_on gpu. group_of hand hav i_cant insert jquery know. la_c laptop linux load. mara model. mor nested not_a now of_order of_thes of_what off_a offlin. on_stag order_# overrid plot pressur profil project. python_# recipient report revok run_on s3 separat server_is show_a sid. so. somebody sourc. surviv that_isnt the_config the_packag the_plot to_know to_mak today tracker transaction want_an we_got we_hav what_break what_that when_we whenever written á_mara 一千 一轮 一边 万别 三回 上有 上线 下午 不下 两三 个外 个页 了以 享. 人轮 从哪 从这 代码 价格 任意 会有 会跨 但不 偶数 入. 写着 净. 凌 凌晨 别给 到b 到下 前到 十次 单线 卡住 卡的 只写 告. 器也 器人 固定 在消 复现 外的 奇数 存储 学到 学校 它在 宝 家店 寸的 导出 尤 尤其 展开 序能 应用 手续 打. 找回 担 拆成 拼 换了 据得 据的 支付 数就 整体 料夹 新的 时把 是不 晨 最 有gpu 次不 死的 没人 法你 法和 漏了 炒 点的 版 物业 理 理一 用go 电池 画 的空 盖 盖掉 看都 着变 着放 硬 示# 空白 等级 箱 练的 终 给到 给整 续费 缓存 署 翻 能互 能太 能我 能是 能退 行高 装到 解. 误差 说要 调度 货. 费我 资料 赢. 路线 跳. 轮流 轮的 边出 还得 送出 道哪 部署 都看 重写 钟以 钱的 门禁 面有 顺序 验收 骑 骑手\",\"6\":\"#_mileston #_sec #_strict #_块 #_的 =heavy?6 @_下 ^creat ^design ^if ^n ^十 ^博 ^明 ^缓 a_password a_way and_i and_the bed. chess cit con concurrency daily door els_in hold independent ios it_first it_goe it_has its its_not json_字 lik_to n_个 need neither or_so organisation password pick plac_where plugin plugin. python que query. ref rotation same simpl sit sleep something_is strict_concurrency swift swift_# the_background the_project think_its through_everything through_the tien timestamp timestamp. turn_on ui. vm with_one zero 一个 一张 一步 万个 下又 业主 两笔 两组 个库 个星 个机 个没 个系 个领 久能 了二 云. 五年 人怎 人手 他说 付钱 会乱 估 余量 修. 候位 假. 停. 储 共用 内容 内要 写进 冻 冻结 分店 删掉 到另 到处 动出 十七 十年 十条 千张 博 卡在 吃 后每 周 和按 和支 哪. 回放 块儿 多久 天都 它们 室. 家一 寸 少数 就越 师 干净 店员 开发 径. 得是 息. 想个 成能 我都 户说 把 折 挂. 掉到 控. 提成 搞个 放. 教务 教室 断线 新点 方 方还 星期 是固 是要 晨三 替我 术路 束 来定 板想 极少 样. 款. 添 独 留着 的书 的工 的是 的结 科学 程度 管 类型 糊 约 线了 结束 络 老项 聊天 能自 脸 节那 落 被 要接 评估 购 赛 跑得 辑器 里还 长的 间. 限 随机 难 靠 预算 麦\",\"7\":\"=>fix =heavy?>design =latin-clauses4 =latin-clauses6 ^linux ^requirement ^someon ^wev ^上 ^原 ^双 ^学 ^开 ^引 ^需 a_tre across_all all_i and_by and_then asan ask_for back broken can_get chang_that chrom component component. creat_a databas dependent detail dis early el els enter environment friend frontend. g. gc global hang identical in_there it_into ive laptop. library. licens lost machin. model morning_and moved_the myself not_find of_# offlin out_what overrid. packag. pars part particular process read_of requirement scroll streak tested. there_and token user way wev 一两 一分 一单 一圈 一百 三四 三家 下线 不去 业那 两天 两张 个公 个怪 个算 个给 主 了几 云 人头 人工 人脸 从来 价. 会放 住. 余额 你来 依赖 倒. 册. 写法 况下 净 切换 务说 区用 单独 卷. 去重 双十 反例 反的 发一 发的 变成 叫号 后有 在文 坏 坏. 型. 士 外卖 多的 天挂 天要 存一 完自 对的 封面 尺 层 崩溃 己重 币的 帧 张卡 弦 弹它 得保 怎 怎么 怪事 想给 感. 懒加 我感 我查 我确 所. 把人 把它 报了 按人 排上 接三 方式 时会 是写 有五 有他 本子 板要 极限 某一 查不 根因 次会 比对 求是 泛型 溃 滑点 版本 理出 用着 留存 百次 的不 的主 的数 的树 看板 着也 研究 碰上 究 第几 算上 纸 线索 组客 结局 给定 群 能的 规划 视频 认一 记的 询. 说钱 读不 贪心 赖 踢下 边权 过一 还原 都能 里. 重. 钟前 销量 难度 频\",\"8\":\"#_@ #_item #_run #_了 :document :proceed =heavy?>lookUp =heavy?>theory =theory< ^separat ^we ^以 ^删 ^弄 ^当 ^规 across_a across_the an_admin and_we any argument borrowed client commit_that design do_the eleven ever expiry expiry. fail_mayb featur. feed from_user go_through habit idea jump mayb_# obviously on_big patch policy. prod project react. record reminder reminder. stag_and stat_fil streak. the_filter theres thousand to_me wev_been what_it without_the wors you_mak 不再 不固 业. 两边 个json 个下 个东 个子 个定 个开 个画 中间 么. 也一 也得 也都 也配 乱的 了不 了钱 五个 人民 传话 位. 依据 元. 兄 先 关键 出海 分析 划 创新 到行 前的 前端 办法 务那 单卡 口都 台以 后端 后都 周. 和库 在. 在上 在写 地形 块# 处都 多长 大家 子用 它做 定. 对方 小学 少的 就会 尺寸 局 工具 师兄 度 度和 往一 得对 必须 惯 想不 手的 投. 按这 排. 接单 放 数 数都 方向 星 是# 是对 是最 有人 期要 机. 来再 板和 构. 某 样 楚谁 次数 每家 毫 毫秒 民币 泛 派单 略 的板 的线 目里 看哪 着用 碍 算下 精 级 署到 美元 考虑 育 能坏 能对 能连 范 虑 补 被人 要求 解析 训 论. 评论 象 跑到 跑的 这期 进来 通过 钟 钟. 长度 长能 间还 随时 障碍 须\",\"9\":\"#_但 #_帧 =>design =heavy6 =light5 ^刚 an_# an_argument becom been broken. but_i click. clos copy_of dropped_# entir_codebas everybody feedback feedback. html i_add incremental incremental. interval it_tak myself. not_at npc onc. out_and plac. plan_and plug plug. pop python. queu_for reader remot. saf suit that_mean the_only the_process too two_year unity voic vs what_you 下个 下周 不报 世 个来 也只 习惯 了多 人能 从切 从零 估都 促 做法 六千 再弄 再自 判 到底 到第 力 卖 历 原出 另一 台. 吗 员能 在用 头每 属 崩. 工 币. 弄明 弹幕 形. 待 惯. 懒 戏 我找 户能 才# 把对 把整 按两 换到 掉的 掌 撳 方案 方的 时任 有多 期还 次方 次里 步数 每人 没 波形 游戏 玩. 理员 的十 相 真人 码都 策 策略 舍 要出 要提 让 证 调不 调换 负 货 贴着 透 道题 那种 那部 钱. 锁. 隔几 面下 _on\",\"10\":\"#_多 :performance =fault< =plain>undefined a_gam and_an and_sync api. architectur ask build. command_to css devic filter_to from frontend full_text grouped identical_to los mac machin mesh n_# nan need_an nothing. pattern. properly r safari search_across slow som step system text_search the_fiv this_week turn_and variabl 个g 个二 个后 举 也想 也没 了八 二手 付. 付款 任务 仿 低. 停 元 先倒 全是 出现 出结 分配 功能 动了 后怎 吗. 员 啥也 回测 型 天气 天能 子. 定不 定时 少越 局. 布 开一 弄到 往左 得出 得有 成正 我一 户. 扩 把会 控 提醒 收到 易的 是什 有 有一 服务 机器 机房 来了 来应 来越 正经 没写 注明 点都 版. 电流 画面 界的 的写 的回 监 监控 算法 索引 能存 能指 能聊 解 谁 越少 越来 轮 输 边能 运 选字 透. 都给 间存 阵.\",\"11\":\":algorithm :theory =latin-size3 ^仿 ^实 ^扩 a_migration a_tool and_has any_of bed col created crontab crontab_里 download few_sec fil_and host implement in_two mak_an measur phas phon. pinned prov repo report. resumabl resumabl. something stabl tabl that. threaded tool up_with use_that want_to webview 一场 两台 个事 个办 个加 为什 也会 了人 五代 五百 交的 产 从右 从头 他那 代一 会丢 会卡 余 值 做个 停机 像头 儿 入法 几十 几页 加一 动转 十一 半夜 印成 历史 及 史 右往 后再 和自 定一 客人 对 小传 左. 己写 并注 度还 志 情 想印 想把 想的 手册 找了 把能 挂 按老 掉. 摄 摄像 日志 明为 明见 比是 永 永远 涨价 源 照样 用改 电 百万 的索 相交 看着 确认 程序 竖 竖排 老式 联系 能停 能吃 能落 要一 见第 设 话. 语 转页 边没 那天 那样 都正 里多 量就 除 需求 页并\",\"12\":\":security =>why =han-clauses6 =han-size10 =heavy>audit =heavy?7 ^# ^implement ^产 ^今 ^同 ^待 ^接 a_real again. db entir g giv_up hav. hav_no how. its_tim just no_idea parser screen sdk see_a self suit. that_to the_entir third this_is touched well well. with_different 一块 一晚 三方 上 下的 不同 个c 也做 也自 了吧 以上 以前 会员 似比 依 假 内 再打 况. 切 刚 初 删了 到是 发布 呢 固 场. 子# 实测 差一 引 慢 成每 我这 拖拽 拽 接到 是谁 有什 有可 果不 没有 派 测有 现不 生. 的习 的走 的近 能一 能找 能进 落盘 认了 走了 跑 转 近似 还不 进我 都找 面和 预览 题的\",\"13\":\":concurrency =heavy?>why =latin-size15 =plain9 ^三 ^消 a1 a_pattern again and_find and_use best data earlier en everywher everywher. fix_it fre i_hav java le log mor_than r_é released reload semantic shar should_only spec stuff the_# to_run token. typ. what_happen è 不了 不能 业 两千 个类 也在 书. 了我 事务 以及 价 作业 八点 关. 出去 别人 到不 发了 同期 呢. 多人 头了 子 对手 币 年的 志. 想搞 成了 我们 我翻 户一 手也 改一 机电 条不 板子 极 查了 法都 电话 的老 的都 的问 箱子 类 索 统. 能给 落. 行的 请 负的 里的 音的 页面 领 飞\",\"14\":\":migrate :stakes ^网 abandoned codebas customer dead different dont each_other emit exact framework framework. given host. if_any in_the out_how pattern phas. point reload. repo. screen. the_exact think thread turn two_earlier uniqu unreadabl unreadabl. 一家 三 三秒 上八 个改 个能 互相 今早 们把 会变 似的 内核 再加 写一 况 几条 到. 到电 刷新 动页 千步 各的 咗 团 在一 外 套. 定还 少几 引. 引擎 得特 或者 把页 招 换成 掉了 推 搞. 播. 擎 是上 有两 校验 格加 概率 次改 法别 游 的钱 看到 看能 秒. 线下 组件 网格 聊 试了 说他 迟 道. 问 项\",\"15\":\"#_step #_秒 =edit< =heavy?>audit ^想 ^类 a. activ are_all by_@ driv exception find flow happen label memory must nod. re react rotat sec sit. spec_for the_repo thes. this_month untrusted window. 一秒 万行 不好 不等 不行 主机 么改 了 人过 会不 刚接 删除 加了 去的 又好 可我 在他 多扣 家公 帧. 年 开源 息 成. 才会 扣一 把关 抖 教 数和 新一 显. 格的 死. 每天 爷 百分 看报 第三 者 能解 要按 许 识的 轨 边 过两 这个 退回 道 错. 限.\",\"16\":\"#_of =heavy?>routine ^两 ^个 ^我 ^模 account. admin and_fix app break_it cant_see et for_our googl icon is_too messag overflow rotation. stag. sync. than_one todo_里 updat where é 三天 上都 不认 么不 乱 代 任何 会先 会多 何 作文 做了 刷 十万 千万 友说 号# 各 品 国外 在要 字幕 得跟 想做 抢 时. 是另 替 最近 根号 消息 涨. 界 的大 的字 看不 结论 能下 谁. 限的 页. 高\",\"17\":\"$_# =fact< =han-clauses2 =latin-size10 =light4 =light? =light?>fact =plain4 ^from account at_$ auto auto_updat by_thread desktop is_unreadabl need_a publish snapshot snapshot. testflight testflight. the_best thread. thread_# updat. 不 不到 不掉 不走 个数 个站 个结 二维 互 交易 人的 什么 你看 六个 减半 到的 区 十来 半 卸了 只是 只有 司的 四个 国 在二 夜 实现 对了 得在 志都 快 情况 慢了 成立 户的 报修 拟 按@ 搭 时间 明这 析 模拟 电. 的剪 看又 维 联 能跑 言 认识 让朋 遇 遇到 那边 都帮 里那 间 阶 隔\",\"18\":\"=>build =heavy>migrate =howTo< ^一 ^手 a_window after_# do_a edit go_over is_up k master minut mixed out_the pick_the remot review_of shared slow. the_api 一看 万. 个国 会跳 冇事 分之 到一 到十 卸 四 大越 天又 存档 密 崩 年底 开放 我想 我把 报表 接打 撳入 明明 有个 有自 涨 的电 的账 突 能把 至少 设备 语言 账号 费. 越大 运营 这事 退. 那儿\",\"19\":\"#_so :missing =heavy>fix ^做 ^大 activ. break_something c payment stop_and the_shar todo want_the workflow 一倍 严格 么就 也不 做一 冇 几行 分. 到后 千 史. 器上 在有 处 岔 得以 我. 据. 方. 易 每一 画出 的情 的日 目 管理 行. 说 钱 马\",\"20\":\"#_也 :naming =latin-size6 =plain6 ^the ^时 answer down_the every_fil how past spreadsheet then y 下单 不收 两次 之三 京 假设 再出 分钟 北 北京 同 后面 周的 四十 宝那 就对 弄. 快照 快的 据库 收敛 敛 料. 来分 果 校 浏 浏览 立 网. 能回 览器 译 赶 还要 都不 里看 间也 随\",\"21\":\":fact =han-size22 =latin-size22 a_spreadsheet everything for_a org past. pi rollback someon step. stock the_whol un 严 了六 们 去开 各种 库 我去 所有 播 放一 权限 没见 现一 现在 的事 的模 种. 突然 线一 编译 见过 说想 过来 这儿 远.\",\"22\":\"=construct< =han-clauses3 =heavy?>review ^写 and_it day in_every to_# together train tray weight. 上. 京时 出 出不 回来 场 就是 布能 幕 息会 户了 摆 料 明 晚上 月都 有任 板上 端口 给我 能发 要开 请求 赢 过十 面\",\"23\":\"i_can i_need mak_the nothing outsid so_i thes tre up_to 也通 了四 他自 们这 传 半个 厂 唔 器. 小区 很 必 或 户那 是编 权 海 的地 直播 短信 结 营 识别 连线 那 马上\",\"24\":\"=>construct =heavy>construct =latin-clauses2 =signs1 ^i ai already clos_the each. est had handl into possibl possibl. printf say servic the_mileston watch without_a 上周 个月 串. 么 减 备份 定 小. 想让 成个 把这 改过 着 肯 肯定 规 误 起玩 量没 防\",\"25\":\"^百 about_to all_# all_over leak me_a rat rat. tenant the_plac this yet 不一 不出 件 修 内出 务 套 己的 开o2 疑 百 缓 而 能加 被改 要# 走 近的 通 那条 量\",\"26\":\"=>audit =demands3 =light7 =light>edit leav_it multi point_at resolv the_phon tomorrow window 传两 同一 在我 始. 少 就不 弄 张图 很小 想知 所 整个 机 注 真 短 通. 部分 都在 都对\",\"27\":\":wrong ^leav a_few box exist figur_out gap_without it_open op somewher together. track 一部 不动 人. 付 件. 句 扣 活动 的备 着弄 线上 论 起 路 面要\",\"28\":\":elusive :mayOffer ^主 background dep it. not_every one over_the phon precision stop tear tim. version. writ_a 一句 删 剪 加密 十的 存的 开个 得 收 更 知道 竞 竞品 继 证. 都是 项目\",\"29\":\"=heavy?8 ^朋 at_# backtrack changed law lockfil night swap the_gap turned weight 东 东西 个会 个点 串 务器 库. 波 盘点 类似 西 近 题\",\"30\":\":choice ^our ^thats cant_be dep. has its_at key key_are mileston mileston. stag 一套 一样 任 出. 字符 秒内 符串 能 西. 远\",\"31\":\":still :unfinished =audit< =demands2 ^how ^split about and_its do go. liv order peer plac ram swap_the work_out 个浏 公司 反 符 览 认\",\"32\":\"=heavy>review =heavy>theory asked both o2 sync thing 个不 什 单. 友 活 的东 至\",\"33\":\"a_day pack street thing. with_a 三个 不用 始吧 数据 着做 结果 自\",\"34\":\":audit ^this ^后 a_small other_street over regex say_that servic. split typescript. whol 两块 据 晚 板说 根 续. 老板 退 零\",\"35\":\"actually apart apart. be. lets ok red small 个客 司 客 客户 式. 朋 朋友 识 译器\",\"36\":\":requirement ^根 enough fix of red. test. you_should 个项 反而 备 多 求\",\"37\":\":start =han-size15 =light>routine arriv halv onlin should_say typescript 会. 是按 法 都得 题.\",\"38\":\"=heavy7 =light8 =light?7 =plain7 ^red across gap hard two 作 唔好 啦 啦. 治 注册 现\",\"39\":\"=migrate< n success we_already 万\",\"40\":\":construct :contrast build_me editor figur raft. thre version_of want 个一 做. 多了 家 形 费 问我\",\"41\":\":system =>theory raft whol_thing 册 玩 线\",\"42\":\"=latin-clauses3 am open peopl up 似 点开 继续\",\"43\":\"=>review ^继 ^老 out sid 式\",\"44\":\"=light6 a_multiplayer i_am multiplayer notic notic. other 省\",\"45\":\"=plain2 bill break build_it go of_this 吧.\",\"46\":\"our 始 过.\",\"47\":\"a_full cant cloud has_to 吧 搞\",\"48\":\"=light ^服 and one. 也 又\",\"49\":\":unchanged an bored bored. undo 开始\",\"50\":\":replace leav never undo. 早\",\"51\":\"all_of i_want 对. 用户\",\"52\":\"full version 面两\",\"53\":\"=signs2 ^从 of_it 器 开 这三\",\"54\":\"从 接着 老\",\"55\":\"few with 板 步都 越\",\"56\":\":manyAttempts thats\",\"57\":\"=light>build\",\"58\":\"engin 块 鑊\",\"59\":\"事\",\"61\":\"the_big 做\",\"62\":\"в 步\",\"64\":\"build_a 想\",\"65\":\"а что 己 自己\",\"67\":\"tim\",\"68\":\":live big_one 户\",\"69\":\"big\",\"73\":\"all 都\",\"75\":\"off\",\"76\":\"goe 会\",\"82\":\"一起\",\"84\":\"without\",\"86\":\"^build\",\"89\":\"seit\",\"94\":\"off.\",\"97\":\"^\",\"100\":\"build\",\"104\":\"every\",\"-96\":\"=han-size50\",\"-92\":\"@\",\"-90\":\"表\",\"-88\":\"@.\",\"-83\":\"=han-clauses9\",\"-80\":\"\",\"-71\":\"完\",\"-70\":\":explain\",\"-66\":\"=heavy3 but\",\"-64\":\"下.\",\"-63\":\"名\",\"-60\":\"=latin-clauses9 还是\",\"-58\":\"=>explain =han-size90 一下\",\"-57\":\"码\",\"-56\":\"=heavy9\",\"-55\":\".\",\"-54\":\"时候 清\",\"-53\":\"first\",\"-52\":\"at_the 为 写\",\"-51\":\"本\",\"-50\":\"=heavy>lookUp 候\",\"-49\":\"fil my on\",\"-48\":\":yesNo =explain< 持 看看\",\"-47\":\":passage =>refactor 加个 打 空 讲\",\"-46\":\"的时 角\",\"-45\":\"$ =heavy>refactor add the_same 一条\",\"-44\":\":refactor :surprise =plain5 =plain>edit in next they 个表 复 起来\",\"-43\":\"几个 示\",\"-42\":\"=heavy5 if 都要\",\"-41\":\"=plain? =plain?>undefined 抽 面的\",\"-40\":\"^add list pag 图. 段 片 程 计 配\",\"-39\":\"=heavy?10 =latin-size32 whether 改 条 词\",\"-38\":\"is run show 图 录 直接 看.\",\"-37\":\"# :lookUp =design< them 前 合 每个\",\"-36\":\"row 数. 时\",\"-35\":\":openQuestion =heavy?5 failed the_first 剩 可以 啥 大概 太 射\",\"-34\":\"=heavy>explain on_the what 些 加 给\",\"-33\":\"=>weigh =heavy>routine =heavy?>weigh was 下 其 文 \",\"-32\":\":finished :wide =>lookUp are 小 提 第 第二 算 能不 记\",\"-31\":\"#. =plain3 ^第 review 不对 帮 标 程. 背 跟 .\",\"-30\":\"it_to month. review. why you 两个 像 占 咋 学 帮我 打开 持续 掉下 看 重 页\",\"-29\":\"=latin-size50 ci im pleas that 响 延 影 答 连 里\",\"-28\":\":why ^加 check what_would which 一天 个服 之 你 写成 名. 致\",\"-27\":\":routine chang last the_one 下来 其他 敌 显示 然后 门.\",\"-26\":\":resume :weigh =light9 chang. missing new option or output pass to_the 不要 之后 别 改成 登 直 给客\",\"-25\":\"=heavy?>explain also dat for_this let siz skip 份 凭 凭证 动. 另外 已 是 比 炸 电脑 登录 白 脑 遍 \",\"-24\":\":note :transform =why< giv_me stay 个. 哪 填 够 安 完整 影响 期 来 的小 算. 篇 跳过 车 选\",\"-23\":\"caller diff do. mean not note send the_next would_you 上时 下角 为啥 候是 压 导 心 我看 我要 时序 明. 是一 有十 满 照这 色 要有 超\",\"-22\":\":build =heavy?>edit =plain?7 ^给 a_month but_the button by dockerfil does flaky follow going look next. plan post same_tim stream styl the_old 字 审 己往 是两 环 用 表. 要个 还剩 这段 配上 _\",\"-21\":\":destroy :offer =>fact =routine< ^it audit away. clock doesnt fil. fine format no. of_them old pr. print read releas security tim_and up. what_are you_do 二 他 令 八百 包 台机 号 后上 哪个 天的 安全 散 概 的也 第一 议 贴 里面\",\"-20\":\"=heavy2 =refactor< =review< ^no ^tick and_whether anything around branch error it_and main. modul put return tick w 也要 写的 剩几 十秒 告 嗰 天没 失 差异 延迟 成一 护 挡 改. 敌机 警 调. 过去 返 键\",\"-19\":\":negator =>document =heavy>document ^@ ^security bot chart dns doc fals fals. hit in_and left main normal of_the pod replica the_end to_be yes yes. 倍. 到三 去. 基本 小程 想要 户端 按钮 接口 日期 是三 理都 生 留 矩 矩阵 离 稿 章 这是 速 钮\",\"-18\":\"$. =heavy? =signs0 ^nas ^每 after_i and_what ansibl ansibl_rol carry checklist clock. currently end for_the from_my header land mean_and nas_上 number off_in pdf pr question requir script target them_off tick_them to_carry when your 一小 了的 人在 信 列表 名字 因为 在@ 就 应 底. 异. 得像 想加 按 挡一 排 排了 最好 有内 检 毛 照片 甲 码. 码有 积 表和 要是 这么 部门 验\",\"-17\":\"=note< ^giv ^地 add_a after all. caddy csv delet hav_a i_get id map nobody picker progress renew result same_for summary switch the_clock wrot 万条 不上 不过 个完 主管 么处 之前 位 具 出差 列 原 同学 商 基 天 对不 左 开到 想改 成 打个 是做 概# 次. 步. 炸弹 种 给他 续 能看 花 该怎 这. 进 那一 门 阵一 验证\",\"-16\":\"=>edit =heavy?4 =heavy?>fact ^one ^仓 ^会 ^在 ^放 a_singl a_tim are_the at_a better bus by_a call centos7 column. concurrently docker email generated hav_to it month output. request rewrit rol second seem warn year. 一份 一种 七 么给 也有 了三 了两 从# 内网 加上 加起 十台 发 另 启 告警 命 多. 多秒 如 容 小游 就三 屏 左下 手. 指 斤 斤. 日 有时 来个 没动 没看 测试 点. 照 用. 登记 白. 的前 直在 称 空格 站 编码 要能 那些 重连 问的 页要\",\"-15\":\"#_三 =signs4 all_in and_forth and_let app. apply back_and batch be can_we certificat chunk debug each_one event fetch fetch. for_me forth gateway hour i_keep in. into_the it_in lin. mayb on_with one_has own port post. real. rebas remind rework rol. sheet styl. tell undefined 一直 一致 上一 下面 两种 个上 个文 也照 习. 了# 二个 件夹 关闭 再 协议 右. 啲 在手 在这 复习 失败 孩 对角 就行 序图 恢 恢复 扫 报的 搬到 支 整的 文件 方法 方程 明白 最上 来的 横 满了 物 状态 盾 票 积分 篇. 线程 网 能变 自动 该 调 败 这套 速度 金 钟没 镜像 长 闭 需要 顺 预\",\"-14\":\"#_倍 #_篇 :feature =>transform =document< =fix< =heavy?9 =plain8 ^do ^explain ^plan ^review ^是 ^照 ^车 and_if around_the away cannot delet. deploy execution fail. family flag. from_the going_back if_im into_one keep_going kind maco maintainer my_phon on_maco paint remind_me root seem_to slid the_top there typ_ und watcher wer whil with_this wont 上面 不. 与 个字 么办 了一 们的 全局 兼 兼容 再写 务都 叫 台 周五 带 底 建 往上 得去 循 循环 戏. 我用 我自 报. 拉 提交 文. 是好 月. 月的 条都 概两 消. 点了 点会 点表 率掉 用那 的掉 目. 空着 站点 组 能跟 记了 贴进 跑. 过程 连续 递 里没 闲 面一 项. _ \",\"-13\":\"#_分 #_就 =>fault =>tests =build< =heavy =heavy?>fix ^mak ^好 ^结 ^过 are_run b befor_i build_the call. compos context cron default explain explain_what fail flag get_the hit_the ignor into_a matter matter. no_need nod_list o one_that point_for property rewrit_the schema shar_the should_be tabl. test_on the the_backend the_build the_follow thos to_stay used when_it where_we x year 不变 业务 个学 个提 个物 个部 为我 会自 传. 例 便 出一 前有 动 十页 单列 单词 去自 发给 只 各几 听 命令 咋样 啥. 坡 坡上 塔 塔. 夹 客服 密码 导致 射的 就够 并完 弹 录不 态 执 拆 握手 有六 机号 案 桌面 比如 没事 测 玻 玻璃 璃 用了 盘. 目前 稿子 笔. 经 给# 网站 能算 脚 行吧 要发 讲明 试 话一 超过 跑完 跟上 车上 重复 镜 页左\",\"-12\":\":detail :edit :tests =han-size32 =heavy>edit =heavy>fault =heavy>transform ^after ^rebas ^what ^为 ^机 ^里 against always and_how and_im becaus but_only class column comment. condition condition. context. cor cover dependency docker_compos featur final finish found four function going_to halfway how_to internal it_fail keep lead loop mail major nobody_can on_my onboard plan. poll push rac rac_condition registry registry. run. scheduler sequenc slider stat_machin version_# what_i which_is 一时 一遍 三步 两人 个问 中 中文 今天 但是 你把 准 分开 前后 勾 原始 受 启. 品和 在主 墙 复盘 天. 奖 完全 就说 岁 常 弟 录页 息就 想在 摘 摘要 改得 效 是大 最多 查 格 模式 段改 流 滚. 灰 看见 端都 红 背单 能调 菜 表格 表里 要贴 视图 读 贴给 跳 迁 这样 选一 金额\",\"-11\":\"#_for #_个 #_天 :review =>note =heavy>tests =heavy?>fault @_一 ^电 ^画 after_a and_skip arm as calendar chang_anything comment conflict day. did down. each end. field fine. first_one flash for. from_our hash i_send in_four it_go lid makefil me method monitor monitor. not_one null pag. panel printer quot result. send_it so_what solution sort sum tab task the_last the_new the_other they_should used. verify will with_# with_it you_hav 一页 上去 上连 不让 且 个基 个工 个抽 也能 也跟 了好 他地 优 使 例子 兜 共七 关 关了 写了 函 到# 化视 占一 受影 史的 听. 哪了 因 图把 在是 够. 字写 字段 存里 并成 异 引导 志里 戴 扩到 抄 抽到 提示 搬 放大 数字 整 昨天 是分 暗 本机 构建 模板 欢 每晚 洞 流程 流量 清. 父 物化 用的 的就 的话 等. 答辩 签 线安 结合 给个 置 聚 能放 能直 行 评审 说少 跳也 辩 这一 间线 面上 顶 首\",\"-10\":\"=light3 =plain?5 @_@ ^try ^不 ^生 ^跑 access against_the backend. bas block. both. build_failed but_on button. callback can can_be charg cmak csv. dat_and dictat dictat_this does_it dog done done. doubl doubl_charg down every_tim execution_failed failed_for failed_in fil_in fine_on for_task friendly get_them hat heres history id. if. ill im_dictat it_work kein limit look_fine mak_it markdown me. metric mysql not_block on_a one_fil pagination pin print_a push. recip refresh replac res rul sav second. t t. task_ the_diff the_releas the_run them_into thought thre. top_of understand walk with_an worker wrong yet. 一打 三十 上会 上看 不住 不够 不带 个任 个地 个对 个要 了@ 二天 人同 令. 估一 住 供 儿. 再来 函数 别写 到四 办 十个 十五 口 合了 合我 嘛 头. 好像 好的 始数 完以 实 对象 就这 工号 已经 底下 弄个 录一 征 性 手指 扫一 抽个 捐 据# 接上 支持 故 故障 斜 旁 旁边 旧 是每 是照 条. 查查 标红 核对 检验 每次 点按 特征 的网 看下 看了 看是 着走 离线 章. 答案 算了 组. 而不 要标 讲. 讲讲 说. 说我 账 账任 账的 这种 逐 遍了 部 都查 里也 里了 里加 重启 .\",\"-9\":\"#_in :askedValue :scale =heavy>note =heavy?>howTo =light?5 =transform< ^ci ^compar ^fix ^hav ^that ^前 ^存 ^小 ^整 ^线 ^讲 a_# access_token align as_mutabl befor branch. business commit. compar contributor count dat. didnt die dirty e export idempotent im_not imag. in_ci is. is_it it_should keyboard kind_of lot max mention mention_the merg migration. much mutabl nan. one_of proper question. refresh_token reviewer run_the runtim shard shard. started still thank that_a the_status then. to_pass validat validat. work_offlin work_with → 三百 上下 上传 两页 个也 个协 个圆 个清 个钟 串口 义 买 了还 了那 今 从点 付宝 件编 保持 俾 俾我 全. 再说 写个 写得 列. 前面 办. 务是 务的 千字 发到 同时 后 否 和结 喜 喜欢 嗰啲 嘛. 回的 圆 在# 在做 在桌 学生 定能 宝的 家的 对应 封顶 小了 干嘛 开是 张 微信 想看 我得 我第 截 手动 手机 扔 执行 批流 拿 捐赠 时现 是@ 是别 显 条没 根手 每页 比. 清理 点 点小 率 环境 留一 的学 的方 的状 章写 笔 管. 组有 给老 续传 缩 脚本 要写 要动 要换 要留 让我 败的 赠 起. 转到 边打 过了 这有 通知 都加 都带 配置 钟头 页以 顺便 黑 _as\",\"-8\":\"#_and #_is #_lin #_min #_year #_万 :fault :fix :stumped :verbatim =han-size3 ^ill ^retry ^updat ^you ^他 ^它 ^心 ^投 ^摘 ^数 ^断 ^用 add_the added address allow although and_show approv at_all bank better. by_the called cancel car caus constant could_you curl diff. dont_want draw dump. eat empty exit flutter flutter_app folder follow_plan footer for_each for_it for_now format. go_with handler hook i_didnt if_we implement_the includ inventory is_out it_out it_run lot. match method_is min minor nas nginx of_dat offer on_prs path_and pdf. per prometheu proto prs. pull queu readm real recip. request. requir_a restor run_it scor script_work section set. so_this som_kind step_# still_mention sure suspect swip tak_a target. the_doc the_header the_method the_second their there. they_look theyr to_includ try_# us. way_to weather weather. when_you will_be word worth you_are zip 一周 一格 一行 丁 上两 上点 下文 个分 个背 主要 于 人出 仓库 以为 以内 们不 会上 你这 便看 信息 信用 俩 六七 写份 出哪 剔 包里 十二 卡号 反了 可是 同样 后单 含 啊 喺 图之 堆 境 声 备注 复了 大图 天八 头像 夹. 她 好 字. 字节 存到 存在 实时 就一 就炸 就照 己更 带上 幸 序库 开头 张表 心跳 性. 慢. 我按 批 按年 撑不 收起 敌人 整. 文的 断. 是还 晒 更新 月底 机条 条码 松 枪 样式 每秒 演示 炸. 点一 照常 的图 的安 的排 的留 相册 看还 看钱 着点 第四 纯 细 网期 置里 老是 能按 能让 花哪 英文 补. 补丁 补传 被踢 要跑 读. 谱 辑 还在 进. 连接 迟到 适 都花 量. 金币 钟# 钮到 阅 面是 面板 驱 驱动 验.\",\"-7\":\"#_次 :joiner :pointer @_ ^all ^esp32 ^export ^heres ^note ^on ^two ^when ^怎 ^敌 ^求 ^评 ^金 a_folder a_look a_messag a_year a_ added_a allowed an_index and_giv and_som attempt based be_the binary boss bottom bug chat cod. conflict_with cover_the cron. current differently distinct does_not domain esp32 even exampl excel first_and follow. form from_a generated_fil handl_the here heres_my in_a in_spam is_in issu. issu_for it_is key. last_month lik lin lock. me_where mod moved nam new_one nin normal. note_from notebook offer_in on_main one_from only out_as overlap p path. plus problem purpos real_one resum_after return_@ runtim_ sent server. sheet. show_the six skip_the so_the spam spam. stat straight strict sunday test_are thank. that_build the_caller the_dog the_invoic the_script them. two. up_the use useful valid verification verification. warn. we_are we_found whats_our when_a with_how with_main without_chang workspac would_be you_click youd 一. 一万 一人 一整 一章 一键 一长 七个 三条 上也 上次 不兼 不在 不想 两下 个个 个吧 个是 个脚 个自 主库 么写 也加 了写 了提 于# 人说 介 件里 会儿 会动 传的 低于 使用 保存 保留 倒是 候能 像流 先把 先看 公式 具. 写出 分别 分的 利 到对 加不 加空 动的 十倍 千多 升到 单表 印. 即 发票 取 变 叠 只看 右下 右的 后又 向量 周三 咋回 哪些 啊. 回事 图上 图和 在干 地 多出 容不 容的 对过 少了 少钱 就自 就被 左右 己改 干了 并. 序 库存 应该 店的 开的 张照 归 往 念 意 意见 我写 我又 我算 我说 找出 投 报文 拆一 指标 按# 捋 换一 搜. 摆. 撑 支出 数比 新组 是个 是为 是同 是正 期. 期都 条命 条数 来这 查一 样多 梯 次都 每分 每周 毛的 水印 水账 湿 湿度 版的 猜 率. 现的 理. 理下 百行 的# 的log 的怎 的接 的那 看出 瞅 示一 示词 等 算出 糖 系. 纯色 组织 细. 织 经常 结构 结算 继的 老谱 背包 能打 能问 脱 脱敏 表都 要不 要两 要怎 视 警. 计时 记账 词的 试一 说不 谱上 跑了 过继 还能 选了 那个 配. 释 量有 错误 问为 问号 阵 际 静 音 页在 颗 颗. 颗糖 颜 颜色 额 额日 默 .\",\"-6\":\"#_改 =>howTo =heavy>fact =heavy>undefined =plain?3 @_# ^a ^for ^its ^merg ^remov ^run ^same ^yes ^传 ^出 ^审 ^密 ^得 ^房 ^拿 ^排 ^新 ^没 ^超 ^选 ^配 ^长 a_default a_lin a_lot a_proper a_test accept an_issu and_mak and_see apk arm_的 assistant back. bc bc_i behavior behaviour behind_the below bit. block branch_for bring buffer can_it cas ci_on colour command. commission dbt deploy. do_i doc. docstr docstr. dump els. epoch epsilon epsilon. failed. first. fraction git git_log group hav_it he hint hom_assistant i_meant included included. instead it_up its_# jdk kid land. lay lb letter lie lik_the mak_a me_what meant memory. merg. merg_the messag. mostly mp3 msrv my_pr net nothing_els of_my onc_at one_off only_on out. out_of peopl_hav per_fil phon_the progress_output prop prop. pull_request qr random rather rather_than readm. reason reason. rebas_到 register relay releas. remov remov_the reported reset review_the say. see. see_what shak she short sidebar strip summary. tag templat that_one that_the the_bottom the_current the_exist the_flag the_note the_pag the_printer the_real the_templat the_test the_wall through_it timer to_a to_an to_start to_writ tomorrow. too_many top tru tru. try typ understand. url vue3 wall we_go wer_done when_i where_does why. why_and with_that worktre x_# 一会 一排 一次 一过 三章 下我 不准 不跟 两万 个epoch 个关 个商 个图 个每 中. 中断 乎一 也补 了重 五. 人物 仓 们. 件是 会挂 作. 你是 供应 倒计 候. 候还 做完 充 先别 免 全都 内. 再点 几 几乎 出多 分区 利率 到了 勾. 千八 单位 占了 原来 去就 参 友圈 口不 只读 可 台电 各项 名单 后# 后就 呼 呼出 和模 响正 哪几 售 喇 喇. 四千 回到 因. 图让 圆的 在不 在会 在全 地图 块. 复的 外. 外面 大. 天写 子是 它跑 守 安装 实施 实际 容器 就没 币不 布. 年限 广 应商 底在 开. 开才 往后 微 心里 忘 念. 懂. 成几 成功 户现 批再 找你 把没 持按 挤 据不 据也 掉一 排前 描 提到 改了 改价 改完 整理 文档 断点 新. 方块 施 是我 是现 月没 月要 有. 有点 期就 本只 果都 栏 根据 格子 桩 止 段. 没底 海报 涨了 满# 演 点导 点续 烦 现那 生一 生日 用不 白名 百个 的代 的合 的后 的手 的记 的课 的邮 的量 着. 碎 示. 程图 站在 端. 筛 筛选 算算 类. 网页 置和 群里 能重 脑是 菜单 薄 蛇 表一 表单 要从 要的 见. 计数 订单 订阅 让人 议. 记录 证明 词. 说一 贷 趁 越多 辑. 过期 运费 近一 返回 这条 迟. 选. 采 里下 里打 里把 里现 重试 钱都 键复 长按 闪 集 面都 频. 额.\",\"-5\":\"#_# #_是 #_算 #_还 $_$ :design =han-size6 =heavy10 =light2 =light?4 =weigh< ^dont ^draft ^gc ^go ^hook ^plc ^read ^sonar ^theres ^which ^下 ^光 ^哪 ^录 ^文 ^昨 ^测 ^而 ^背 ^订 ^还 ^问 a_big a_constant a_pull a_tabl abl abl_to affected ahead alon alon_for analysi and_check and_tell and_they any_mor api at. at_@ attach backtrac backtrac. bad be_a be_abl befor_the big. bit but_no but_not but_they by_# chang_the claim cli click_a commit_this continuou could count. crc deal default. delta depend depend_on deprecated deprecated. deprecation display dropdown excel. exe failur failur. filter find_the first_pag fix. for_that giv had_to half has_the header. him history. hook_it how_do how_much i_was ids if_it in_promis info input instead_of issu_and it_need it_used it_when item itself itself. jellyfin job. last. legacy log_和 lol lol. lr main_and markdown. match. matrix metric_for most newest newest_first next_one next_to no_repro not_found not_sure number_# of_number on_it on_saturday one_is only_the open_the paragraph perf plc pleas. pnpm ppt promis promis. provider quick radiu read_it rebas_on removal repro repro. rest retry saturday sav_the scrap send_the sign sonar suit_and summary_at tabl_of tablet tablet. tak talk telescop that_for that_work the_fil the_final the_lot the_nod the_pr the_progress the_summary the_warn there_are theres_a thos_too thought. timeout to_cancel to_get to_log to_match tre. twic ubuntu uncaught uncaught. uniformly upload us use_the way_too we_dont wer_missing what_do whatever when_the whether_we within worktre. writ_an wrot_ 一半 一堆 七天 上叫 上没 下就 不加 不定 不相 不看 不见 丢. 丢掉 丢进 两 个job 个动 个包 个多 个好 个批 个按 个款 个海 个硬 个记 个读 久. 么把 习 乱. 了会 了半 事的 五千 今年 介. 他们 价不 优惠 会一 传了 位置 你弄 你说 候也 先用 先给 入 全挤 全量 具的 再上 冷 几多 出后 出嚟 分组 刚才 别改 别重 到支 到最 制 剔掉 务给 动恢 动画 动重 助 包含 医生 升 单送 原文 参数 取消 只. 合咱 合计 同名 名的 后要 启动 咱 咱们 器是 嚟 回答 图形 在三 在另 在只 在哪 圾 圾箱 块改 垃 垃圾 声音 复. 多张 够了 天涨 太慢 失. 子弹 子都 完了 审批 小人 就全 就往 己来 市 年. 度传 度范 建. 建议 开就 开要 弄成 征向 必要 忘记 快进 态. 悬 惠 惠券 想按 懂 成两 成表 我好 我改 战 房. 房间 扇 手写 打印 拍 排名 接入 提前 握 撤 效. 散在 数组 数量 断电 是$ 是怎 是用 是网 暴露 最大 有三 有些 有四 有大 有必 有新 本. 本把 条以 条处 来一 标都 根本 框 案. 桩是 梯度 次 次提 步一 段落 比例 比财 比较 毛. 毛病 民宿 汇 没收 没数 注释 浇 测. 滚 灰度 点就 然 照着 片散 独一 现场 理到 由 电量 留下 病 病. 的函 的打 的按 的标 的段 的第 的顺 盘里 相干 看有 眼 睇 码是 硬盘 确定 社 空的 端说 第# 签名 线. 而家 能买 能否 能用 能画 致连 范数 行为 行数 被盖 要等 记. 记上 记密 设定 证码 评 话 详 课 超时 趋 路径 载 较 过半 逐条 逻 都弄 都有 都没 配个 里用 重开 销售 键盘 长串 问答 露 面跟 面那 顺手 题我 龄\",\"-4\":\"#_a #_commit #_never #_上 #_年 #_里 #_题 :denial =heavy4 ^anything ^brainstorm ^chang ^cod ^convert ^email ^flow ^handl ^history ^hom ^im ^nvim ^ooh ^whats ^中 ^信 ^修 ^分 ^发 ^周 ^国 ^定 ^导 ^工 ^库 ^搜 ^斜 ^死 ^满 ^点 ^种 ^站 ^等 ^答 ^算 ^美 ^聊 ^自 ^说 ^转 ^连 ^预 a_different a_one a_reviewer a_run a_session a_slow a_stack a_summary a_todo abs abs. action. all_thre an_exampl and_open and_push as_# as_csv audit_log author belong between book bootstrap bot. brainstorm brainstorm_how broker budget build_number bullet bullet. c. car_about check_it check_the cherry cherry_pick chrom_extension clearly click clon clos_it connect convert cross dead_letter destroy develop dic dist dma do_this do_you e. error_in event. execut failed_to fallback fil_is fiv_with folder. for_user forget foto found. generat github github_action grader guid guru guru_meditation hash. head her how_many i_car i_only id_lik if_abs imag implementation in_it index inlin is_# it_clearly it_would its_own key_is later launch let_the lint list. look_at mac_上 mak_of me_# me_if meant_the meditation meditation_ middl mit modal moi mov_the msg near need_the nightly noch notification number_of nvim nvmrc object of_thing often old. on. ooh or_# oracl outlook over_# pick_and pictur platform pls pour preview printed publisher push_the put. q queu. read_the read_through reopen right rout runner server set set_up should_show shouldnt shouldnt_be show_up speed ssh stay_put strip. summary_tabl talk_to telegram tell_me tell_the that_i that_packag that_up the_original the_question the_request the_set the_thre the_two the_weight the_worker thing_for to_do to_go to_it to_say to_use too_much tre_view tw twic. until url. using want. what_about what_to whatever_els where_the with_the work. writ writ_the x. xml year_old zh 一一 一模 一笔 一篇 一级 三次 上个 上我 上来 上涨 下它 两家 个tab 个就 个说 个过 临时 为# 么做 么这 乎 也算 乱了 了五 了十 了头 二次 五道 交. 人不 人合 人数 人是 亿 从git 以 们用 们自 份不 休息 众 众号 住空 你. 你觉 侦 保 信. 倒 充电 先做 公众 六十 其实 内存 再把 再提 写代 写各 冲 冷却 准. 几轮 出个 出事 出五 出来 分支 划算 则 别. 别动 别的 到全 到数 到这 前三 前两 剩多 务全 务员 动算 十 半. 半天 卡. 印 印的 发. 发个 只撤 台能 右 右键 号加 号和 号文 吃蛇 各写 合并 后. 呀 呀. 周一 咩 售额 商家 商户 啥的 器在 国庆 图片 均 坑. 城 处理 大的 天可 天天 天好 天是 天还 头上 夹里 如一 如下 妇 始算 姐 字也 字了 完我 定的 审意 对一 对我 对面 导入 导航 就写 尾 平均 并 应. 应当 张. 张券 张能 弯 弱 录. 录以 征. 快了 怪 想一 想干 愿 慢往 成本 我了 我准 我合 我整 打中 打成 扣点 承 承. 把我 把错 报警 拍的 拖着 按住 捷 掉 接了 描述 搜 撤自 放着 放进 敏 敛. 数从 数的 断网 旧的 早上 是就 是旧 是空 是自 晕 景 最新 月还 有不 有效 有界 有表 本来 机自 机要 来以 来就 板. 查. 查询 标出 标成 核. 案和 桌 模一 次的 次调 死了 残 残影 求如 没点 淡 混 滑 点两 熟 片. 物表 用中 用我 甲方 电价 的@ 的key 的xml 的分 的报 的测 的画 的订 的输 直转 看懂 着换 着的 离谱 程式 窗 站的 端 笔记 答. 签核 简 算数 米 累 红的 线你 练. 绕 继承 编 编辑 而且 能拖 能点 能跳 脚. 航 节 节. 英 莓 落地 藏 蛇. 血 表的 被打 裸 要跟 训. 设成 详情 说的 调一 贪吃 跑着 跟着 跟谁 转成 边都 过 过# 这 这边 这道 进去 连结 造 逻辑 遍. 那两 那份 那块 那里 邮 邮件 邻 采集 里有 里每 错的 限制 面直 面这 音. 页的 预测 题也 题了 风扇 麻 麻烦\",\"-3\":\"#_pag #_row #_second #_warn #_号 #_和 #_开 #_条 :decay :discuss =light>transform =light?3 =plain1 =plain?4 =signs3 @_and @_the @_和 @_这 ^accept ^backport ^commit ^does ^finish ^generat ^id ^nightly ^pr ^shellcheck ^too ^window ^公 ^再 ^到 ^包 ^单 ^吓 ^启 ^回 ^图 ^带 ^收 ^有 ^查 ^滑 ^登 ^看 ^补 ^课 ^退 ^邮 ^随 ^首 a0 a0. a_cli a_colleagu a_dat a_new about. about_it about_the adc add_an algorithm also_borrowed an_hour and. and_a and_why approved arent around. as_immutabl as_the assum assumption assumption. backend backport be_good becaus_it befor_this behind body borrowed_as both_a browser bump but_for by_id cant_tell card catch checkpoint ci_is ci_matrix cli_for colleagu colour. complet. config. confirm constant. contribut coupl coupl_of ctrl dash dat_in data. db. de debug_to demo dialog didnt_ask dig dim discord discussion do_it do_that docx docx. does_anything doesnt_find dont_need draft_the drag drain dry duplicat during edg engin. enough. entry error. everyon exception. excvaddr excvaddr. exit_cod expect experiment expir fatal fatal_ feel fil_per find. finish_the first_run for for_tabl for_tonight four. function. given_the good got grafana handler. hav_and havent here. i_dont i_just i_run identical. if_its if_you immutabl immutabl. in_my ipad is_also is_each is_fine is_not is_that is_there is_way it_again it_build it_doesnt it_stay it_under its_a its_the job js json. keep_a kill km km. latex lesson lik_that likely likely_duplicat list_the look. loop_# los_the m mak_sure markdown_tabl md me_and me_the me_which middl_of migrat mismatch mismatch. modul_and mor. moved_it mutabl_becaus nat nat_gateway nil old_tablet older on_her open_a or_better original original. oss other_two payload pc. phas_# photo ping pip point. print_ profil. ps ps. pushy pushy. pyproject ran reach redis renam_the restic resum right. rolled round row. said sav. say_this script_should search. see_the select severity severity. shared_calendar shellcheck shift should_i show_as something_i sort. sqlit stand start stl stopped stopped. storag sunday. tak_out team terminationgraceperiodsecond terminationgraceperiodsecond_# terraform terraform_plan than_me thank_you that_just that_wer the_admin the_assumption the_author the_bot the_browser the_count the_cpu the_dialog the_discussion the_error the_exit the_export the_extension the_format the_generated the_issu the_key the_list the_lockfil the_middl the_modal the_nam the_path the_rest the_shared the_short the_tabl the_thing the_tim the_token the_window theorem this_repo though throw ticket to_main to_read to_show to_understand tonight tonight. top. total total_at trac transcript trial two_provider use_it video vue webhook whats whats_the why_is widget window_上 wonder would writ_up yaml. you. 一台 一层 一版 一项 万份 三. 上挂 上按 上是 上的 上课 下@ 下发 下季 下这 下那 不是 不限 丢失 两条 两百 两秒 个# 个excel 个函 个划 个功 个命 个年 个想 个标 个样 个环 个金 久 么分 么弄 买. 了什 了垃 了快 了机 事电 五十 些是 些能 人一 人可 人家 件的 份的 会被 传感 体 作的 例. 候会 候别 借 值不 偏 做到 做基 做成 停止 傅 像. 儿再 光 入框 八九 关窗 再切 再变 再开 再按 冒 写在 准备 出各 出版 出的 击 分以 分成 分片 分类 切回 刚刚 别出 到天 到头 到我 到托 到登 券. 刺 前十 前还 加两 加急 加班 加返 务加 务处 动作 勤 包一 包成 匹 匹配 十几 十点 单要 占位 压扁 去买 又被 双人 反应 叠. 口改 只到 台湾 合到 同意 名和 后半 后它 后的 后自 向. 吓 吓死 员. 和回 和定 商品 商店 器不 四分 回复 回头 国年 图表 圈. 地址 型号 城市 境. 声. 外网 多# 多选 夜里 天到 太多 太懂 头的 好. 好一 好几 好看 存以 存成 完在 完就 完没 审稿 家谱 寄 寒 对话 寻 小时 小说 就停 就死 就跑 屏幕 工单 工资 左边 己再 己去 己电 己起 己都 师. 师傅 带个 带了 带 平台 庆 庆那 序列 度的 弄好 归类 录的 径 得从 得慢 得手 得还 快. 快捷 怕 急 急. 性别 怪你 总数 感器 愿. 成# 成@ 成markdown 成yaml 成可 成按 成熟 成的 成 我先 我已 我拿 我是 我的 戳 扁 扁了 打出 托 托盘 找不 把分 把刚 投了 报 担心 拒 拿不 拿手 按你 按月 按状 捡 换# 换过 排除 接跳 控制 援 搜不 撞 攒 支援 改的 放几 效果 新人 新建 新旧 新来 明细 昨 是否 是打 是把 是月 是有 是管 晒. 暂 暂停 月 月初 有了 有啥 服 期间 本没 机被 杂 材 条branch 来全 来点 某个 样本 档案 梦 概五 款到 款才 歌 歪 歪了 死我 死锁 每 每行 比之 民国 水 求. 没对 没得 没意 没这 法. 泡 洁 洗 温 湾 滤 灰. 灰的 点不 点哪 父亲 环比 现. 班. 球 生效 用哪 电压 留. 白一 百米 的commit 的二 的原 的和 的并 的改 的文 的注 的要 的连 的部 的销 盘 盘菜 看数 看表 看这 着拍 确率 立刻 竖着 章的 等我 算的 箱. 米. 粗 紧的 级的 经投 绑 给同 统计 绿 编了 编号 缝 老版 者不 者那 肥 胶 能弄 能快 苹 苹果 草 薪 薪资 行不 行就 行是 表加 被压 要人 要哪 要报 要显 触 触发 计个 计师 计那 讨 设计 评分 试的 该是 该用 语义 请假 读一 读到 课上 谢 谢谢 负责 责 败. 账. 账单 起的 跑起 跟老 跳到 蹦 身 转. 转给 较好 达梦 迁移 过滤 过生 还好 还有 这# 这户 进了 进程 连成 述 退出 那几 那段 里一 里就 量低 钥 问卷 间不 间戳 阵的 附 降 隔离 需 面. 面加 顺多 顺延 风 飘 首页 黄 齐 _doesnt\"}")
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
	return [
		...request.size <= 16 || hasSymptom ? hitsOf(request, "still").filter(({ from }) => from < openingTokens / 2) : [],
		...request.size <= curt && memory.asides === 0 ? hitsOf(request, "missing") : [],
		...request.size <= 8 && memory.asides === 0 && !has(request, "fix") ? hitsOf(request, "fault") : []
	];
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
	const agrees = has(request, "assent") || said.length === 0 && request.hits.length > 0;
	if (has(request, "resume") || agrees && isAwaited(situation)) return void 0;
	const meansMore = has(request, "proceed", "hardKeyword", "broadKeyword", "utmost", "still");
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
		return isChore(work) || work.isLight && work.size <= 3 || !closing.some(({ isHeavy }) => isHeavy) ? tier : "high";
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

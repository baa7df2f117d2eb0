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
var tierInChinese = new Map(Object.entries({
	低: "low",
	高: "high",
	最高: "max"
}));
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
var borrowed = `(${anyOf([
	/````[^]*?(?:````|(?![^]))/,
	/```[^]*?(?:```|(?![^]))/,
	/^~~~[^]*?(?:^~~~|(?![^]))/
])})|(${anyOf([/``[^`\n]+(?:`[^`\n]+){0,8}``/, /`[^`\n]+`/])})|(${anyOf([
	/(?<!\d)"[^"\n]*"/,
	/^"[^"]*"/,
	/“[^“”]*”/,
	/「[^「」]*」/,
	/『[^『』]*』/,
	/《[^《》\n]*》/,
	/‘[^‘\n]{1,200}?'(?![a-z])/,
	/(?<![a-z\d])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z\d])/,
	/^ {0,3}>.*/
])})|(${anyOf([/(?:https?|file|ftp|wss?):\/\/[!#-'*-;=?-Z\\^_a-z|~]*/, /www\.[!#-'*-;=?-Z_a-z~]+/])})`;
var marker = anyOf([/[[【{〔][ \t]{0,8}effort[ \t]{0,8}[=:][ \t]{0,8}(?<inBrackets>[\w-]{1,32}|低|高|最高)[ \t]{0,8}[\]】}〕]/, /effort(?<!(?:[\w/\\&$@#-]|\w\.|[/=]\?|\/\w{1,32}\?)effort)[ \t]{0,8}=[ \t]{0,8}(?<bare>\w(?:[\w-]{0,30}\w)?)(?![\w(=/&]|[.-]\w)/]);
var standIn = {
	block: "",
	code: "",
	quote: "",
	url: ""
};
var unnamedMarker = marker.replace(/\(\?<\w+>/g, "(?:");
var borrowedOrMarker = new RegExp(`${borrowed}|${unnamedMarker}|\\[(?:image|pasted text) ?#?\\d{0,3}\\]`, "gm");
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
	const takeBorrowed = (text, block, code, quote, url) => {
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
var isLikeness = ({ concept, from, clause }, tokens) => concept === "easy" && tokens[from].text === "差" && tokens.slice(Math.max(0, from - 12), from).some((token) => token.clause === clause && "跟和与像".includes(token.text));
var isGlance = (hit, [first, second]) => hit.concept === "review" && first?.concept === "lookUp" && second?.concept === "fact" && second.clause === hit.clause;
var meant = (hits, tokens) => dropObjects(applyNegation(hits, tokens), tokens).filter((hit, index, all) => !isParticle(hit, tokens) && !isLikeness(hit, tokens) && !isGlance(hit, all.slice(index + 1, index + 3)));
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
				clause: tokens[from]?.clause ?? 0,
				isKeyword: true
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
      from now on, (do|did|apply) the same (thing|), someone else (will|is|can|has), off by default,
      fail (open|closed|fast), (whole|entire) (team|evening|night|week|weekend|suite|test|thread|server|reason|idea|conversation)`,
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
      (looks|look|seems|are) (all|) (normal|idle|healthy), at a loss, stumped, mystery, mysterious, out of ideas,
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
      (是|)我(自己|)(记|看|说|搞|弄|想|打)错了 回来(了|啦) 对不起 (刚|刚才)(走开|不在|去开会|在忙) 我自己(写|译)错了`
	},
	resolved: {
		en: `(it|that|this|everything|all) (works|worked) (now|fine|great|perfectly|), now it works,
      (works|working|fixed|passing|green|good|fine) now, (its|thats|all) (fixed|working|sorted|solved|green|gone),
      that (did it|fixed it|did the trick|solved it|was it), works (great|fine|perfectly|like a charm|for me),
      (problem|issue) solved, much better, there it is, all good, got it working, never mind, nevermind, nvm, worked,
      much (nicer|cleaner), there we go, that did the trick,
      (thats|its|all|that is|it is) (fine|good|ok|right|better) now, looks (good|right) now,
      (the|) (error|warning|bug|problem|crash) is gone, no more (errors|warnings|crashes), went through`,
		zh: `(可以|好|行|成|通|对|正常|成功|解决|搞定|好使|能用|跑通|跑起来|出来|显示|生效|修好|没问题|不报错|不卡|ok)了
      搞定 有了 (这|这回|这次|这下|现在)(对|好|行|可以|正常)了 好多了 问题解决 舒服了 一切正常
      (修正|对上|恢复|过|通过)了 (连|装|登)上了 (报错|错误|问题|警告)(没有|没|消失|不见)了 没(有|)(报错|问题)了`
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
      (思考|推理|脑子|脑力)…(拉满|开满|到最大|到最高|到极致|到极限) 往(死|深)里(想|查|挖) 越(深|仔细|透彻)越好`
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
		if (tokens[index - 1]?.clause !== clause) {
			add(`<${text}`);
			if (next?.clause === clause) add(`<${text}_${next.text}`);
		}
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
var politeWords = (request) => hitsOf(request, "chat", "filler").reduce((sum, { from, to }) => sum + (isLatin(request.tokens[from].text) ? to - from - 1 : 0), 0);
var isTerse = (request) => request.size - politeWords(request) <= 8 && (request.isLight || !request.isHeavy && !request.pasted && has(request, "resolved", "yesNo") && !request.isDeep);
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
		find: when((request) => !has(request, "transform"), light("note"))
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
	high: JSON.parse("{\"7\":\":still <a_customer <and_only <and_where <any <bot_left <can_this <consider <creat <docker_imag <fatal_ <first <goal <group_them <hom_assistant <i_expect <i_got <i_was <interviewer <journal <lighthous <merg_the <n_# <note <only_in <reload <renam_it <return <review_the <seem <should_we <so_renam <sorted <speaker_id <ssh <tak <team <the_export <theres_about <tried <try <what_i <who <work_out <两_张 <仓 <仓_库 <但_他 <但_系 <你_照 <六_百 <再_配 <出_五 <别_让 <剩 <剩_下 <加_一 <加_了 <可_是 <商_品 <图 <复_制 <多_轮 <子_弹 <存_量 <工_作 <年_龄 <影 <待_确 <想_用 <意_见 <我_担 <找_出 <拼 <插 <整 <斜 <最_近 <本 <板 <板_子 <每_周 <满_# <电_脑 <百 <第_二 <给_它 <翻 <能_一 <能_否 <要_支 <角 <角_色 <误_删 <资 <资_料 <过_期 <重_名 <重_点 <键 <键_盘 <难 <音 <预_算 =>document ^creat ^siz ^ssh ^your ^个 ^子 ^待 ^插 ^百 ^翻 ^误 a_filter a_nod a_session a_skill a_spreadsheet about_a accent accent_in acknowledged activ. addon address. after_a agent. ai an_older and_correct and_ignor and_java and_peopl and_updat and_where ansibl ansibl_rol answered anything_that api_team around_the awful axio b2 b2. back_up balanc bulk burst but_they buy by_click cached can_this can_use changed_in character chok chok_on chrom_extension clickhous clock_chang cod_# comment_and consecutiv consistent conversion conversion. correlation correlation_with customer_would dag dash decod diary didnt different_way discussion. door. down_when driver. e encod_之 equal everywher. exactly excel_fil exception executor. export_in extension. fail_if failed fatal_ find_where first_one flutter flutter_app for_all for_two found from_our gap. get_their go_over go_with goal. goe_to higher i_deleted i_expect i_merg if_we in_every in_latex included. incremental. insid_the inter interviewer is_noisy is_this issued it. it_started it_the its_a keep_them keyboard_shortcut last leav_out lighthous load_的 locally log_say ls mak_an manager manager. march march. matrix mean_for merg_the migrat mobil. most. mqtt my_test nan. next_door noisy none not_find on_big on_mobil on_one one_fil one_to out_as overload pag_with paused payload payout pend. peopl_are phon_lock plan_for preset preview_deploy provider. recipient reflection refus refus_to rejected required resolved restor. review_the rewrit_the rota row_should rpc runtim. season see_who sens_to sensibly. sequenc_number serv shap shortcut should_get should_tak show_it silenc. so_renam something_is sort_by sort_it speaker_id spend std stop_and stor tak_the ten_minut text_on that_can that_show the_bed the_burst the_chart the_chunk the_owner the_print the_remain the_schema the_search the_stash the_timeout the_valu the_weather the_websocket them_by theres_about theres_an they_should through_a through_it to_confirm to_its to_nan to_what too_big trap treat_a two_hundred two_provider u_can umlaut umlaut_in unicodedecod unicodedecod_ unity updat. vanish we_do wer_missing what_should whatsapp when_u whether_we which_group with_cod with_one workstation. yield you_send 一首 万行 上海 下@ 下头 下点 下而 不给 且不 两台 两张 两段 严重 个双 个拍 个有 个海 个的 个统 个请 主管 么处 也补 了头 事看 五天 五道 人员 人还 们有 们用 份那 会存 会让 似重 但他 但系 作人 你刚 你照 候如 停用 健 先切 入. 六十 再回 再补 再配 写程 写那 减 几分 出五 出去 切了 切回 别超 到底 到早 前提 剩下 剩多 务就 动删 区. 十五 单词 占便 历. 原地 去口 去看 双 口头 另外 台电 吃亏 合计 同文 名切 后写 后挪 向是 呼叫 和没 和相 和运 哪就 嚟 围. 图标 在想 在手 墙那 备用 复发 复核 多就 天就 天早 天自 太乱 太行 头上 头禅 好再 如下 子弹 字就 字里 存了 存储 存量 容的 就全 展 己的 市. 帧的 年薪 并加 库用 度还 式下 引理 弹打 弹起 归下 录写 得上 得对 想收 我在 我担 我标 户问 手册 手里 批量 把改 把输 抽个 拒绝 指. 挨 换的 排名 摆 改这 改连 放表 数用 数都 整返 方程 是全 是横 是离 有同 有四 期范 本量 条了 来测 板想 某一 标红 框挡 检索 模拟 次送 每日 每秒 每篇 比财 河 法别 测一 浮 浮点 消息 满# 漏了 点开 点那 爪 猜是 率一 理掉 用我 用手 甲方 的墙 的增 的挪 的留 的积 的风 监控 盖住 盘弹 盘点 省多 看有 着都 知 禅 稿整 突. 端的 第# 简历 篇的 米 级之 线画 细胞 绕 绕过 给了 给老 续失 维手 编码 缩放 缺什 职 职的 背的 胞 胶 能单 能否 能有 脑. 脑上 自的 至少 落. 薪资 行以 表这 要上 要直 要行 要部 认的 话框 话里 说应 负责 贡 贡献 败要 费用 走了 载入 载的 较一 这种 违 连着 递增 途挂 遇到 遍. 都得 都清 都重 里是 里的 里能 量有 钟. 钟前 键复 镜像 镜头 长让 问题 际用 面# 面可 面没 面看 面议 页的 题也 驱 驱动 骗 骗了 _for\",\"8\":\"#_then #_三 #_上 <#_row <and_mayb <and_your <as_a <assum <batch <calendar <cant <command <count <done <empty <figur <for_each <he <i_would <if_so <java <mod <mov <offlin <pin_the <ppmlhdf <right <sdk <shift <sticky <timelin <trap <try_a <want_an <what_are <whatever <writ_test <writ_up <x <两_个 <但_是 <先_只 <再_画 <写_份 <切 <右_上 <各 <周 <命_令 <嗰 <基 <声 <声_音 <外 <外_面 <定_时 <就_一 <平 <我_猜 <我_给 <所_有 <手_动 <找 <按_一 <换_了 <排_行 <断 <最_小 <本_地 <样_本 <模_拟 <注_意 <用_go <看_不 <站_内 <讲_讲 <超 <这_题 <连_续 <配_个 <随_机 <非 =build< =document< @_is ^electron ^every ^in ^java ^jellyfin ^ppmlhdf ^she ^另 ^嗰 ^实 ^引 ^排 ^时 ^评 a_big a_failed a_gam a_lil a_number a_plugin a_result abs abs. actually adapter. aliv all_different an_admin and_@ and_handl and_her and_mayb and_per and_whether and_your apart. application. appointment are_our asset be_per between_thread but_its by. by_itself by_sid cam_back catchment cheap. check_it clickhous. clon clos_to command_lin commit_hook complained connection. consider consumer. day_to dead decimal. depend_on deployment describ diff dont_load door drill dup each_one eject elan end_of episod. error_execut error_handl event_and everyon_affected everywher fetch_the field figma figur_out fil_and find_the finish. fix_# flag_anything from_everything gam. goe_away guess_its hand hav_been hav_it hav_thre he help history_is holiday hom_assistant i_said if_so if_theyr ignor_it ignor_the im_in in_thre leak let_peopl lift likely likely_duplicat lil limit_on linter look. mac_和 malloc marker match_the may_be mcp_server messag_and method. might_be migration_in minor mobil mod. my_pr new_dependency nightly_backup nin_hundred numpy one_command one_pag one_person one_sheet openapi_spec or_so our_option outer overlay owner. parked past_a patron peopl_click peopl_hav per_messag per_sit pin pin_the pkg point_on ppmlhdf printabl prov_it prov_that qps r2 rain ran_it ratio reconcil. register. released reload report result_and rpc. s safely. schema. scor. see_a seed. sensibly sent_between session should_open sid_by sinc_last som_of student sunday suspect_that system tablet tablet. test_and test_for than_me that_function that_has that_list that_this the_cas the_cell the_cli the_dbt the_find the_gam the_handler the_job the_notebook the_pars the_relay the_sort the_stack the_status the_sync the_tooltip thes_to this_month tho thread_safely to_finish together. trac_to tts twic_in typ. undefined upgrad. useful using_our vector version_for via video vm warn_me what_are what_that what_to when_the whenever_the where_that which_step who_use worry_me writ_test 一 一单 万五 上榜 下三 下关 下各 不来 不进 丢掉 个mcp 个一 个圆 个方 个查 个环 个网 么对 么情 么样 乱. 了六 于两 五成 人做 人是 他说 们把 件也 会影 传给 便宜 先只 先替 入面 全没 再切 再点 再用 再画 减半 切的 刚收 到数 到是 制变 加密 势 势. 勾选 十二 单一 单列 单要 却 厂 原因 双向 发飞 变的 台上 各有 后给 呢. 周 和写 和弹 响到 商家 啲人 器都 图也 在mr 在六 在计 多能 多轮 天没 天要 天还 好好 娘 完一 对. 对照 小值 小工 就修 己拿 年要 并 序主 废 建. 开要 张能 录那 得怎 怪的 惯来 意看 成只 我按 我猜 我第 我还 扣. 找的 把人 报文 抬 抽成 拖到 拦 按各 按天 按调 掉 文要 新那 方还 时清 是换 是要 月度 有会 有空 本分 村 村里 条一 条回 条结 来两 查的 标好 案和 检查 检验 榜的 歌 步抽 步给 没反 流水 清理 点 点出 版社 献者 生日 用go 电. 留七 的剪 的办 的抽 的毛 的点 的解 盖. 直径 直转 相矛 盾的 看又 看得 知. 码的 示当 移. 窗口 站内 第十 约 线一 线和 给医 给的 统计 编辑 置灰 能找 能收 能每 致性 药 薪 被改 装了 要转 要通 计个 计数 记下 说了 谁在 质 走的 越不 趋势 跟着 过期 这类 这题 透. 道这 那五 那部 都不 都修 都改 配对 里下 里连 重点 量低 钮. 长在 长的 闰 难度 面几 面里 页加 页和 预算 额对 _cannot _这\",\"9\":\"#_so #_一 #_步 $_thread :fix <#_in <#_天 <#_的 <access <and_giv <and_show <but_no <fail <fall <fall_back <hang <hang_on <here_are <i_go <keep <login <need_an <nginx <object <one_of <os <otherwis <plc <read_of <singl <siz <so_that <so_the <the_bot <the_consumer <third <triag <u <upload <warn <中_英 <也_能 <互 <互_相 <企 <但_别 <你_先 <全_局 <准 <准_确 <出_现 <刷 <刷_新 <固_定 <在_我 <小_程 <已 <已_经 <打_完 <扫_一 <挑 <明_细 <最_好 <标_注 <母 <每_一 <毕_设 <男 <男_女 <看_一 <站 <筛 <系_统 <给_每 <行 <误 <跑_基 <跟_运 <这_些 <部_署 =han-clauses3 =han-clauses4 =heavy>fact @_by ^access ^be ^giv ^given ^hang ^here ^nginx ^on ^plc ^releas ^triag ^假 ^商 ^团 ^头 ^报 ^斜 ^毕 ^男 ^站 a_benchmark a_chart a_clean a_credit a_customer a_field a_format a_whit all_hav already_exist and_hid and_when assert at_@ axi back blocked boundary boundary. build_and c_á caus. cheap ci_is coach compos_for coverag css cuando cut_it delivered dont_need down_the du_加 during edg endpoint. expected. fail_with family farm. fetch filenam first_pag flicker for. for_both for_user front_and function_ fuzz go_and happen_to hardwar has_a hav_# he_just health heavy here_are how_should how_the how_we i_add i_hit i_writ id_and in_spam ingredient instanc interview is_ignored it_can it_picked it_split it_stay iteration its_about ive_just kill la_c lead light lik_my log_和 loss mara mcp mixed never_get notify observation on_call on_top only_after open. os other pag panic_mod payroll payroll_export per_pod picker plc prob prob. project. recovery resourc retry_after review_bot runtim safari_上 same_colour say_their scor screen_widget selected_the she shown sit_and speaker_label squar. static streak. stuff_and styl suggested t. t0. tabl_for tabl_on tenant that_wer the_answer the_class the_coach the_consumer the_cron the_loop the_map the_one the_target the_thre the_total their_repo then_i thre_in thread_t0 to_build to_one to_talk total_# traceback traceback. triag truncated two_year u_get ubuntu up_at using wall. wanna want_it warn_# weight when_we where_u without_a word_on wordpress work_fine work_out work_through xml á_mara 一串 上十 上打 上来 下就 下手 下拉 不带 不认 不起 且要 严 个子 个文 个通 个重 个预 中的 主包 乘# 书. 事的 五六 人 人不 人选 从git 付宝 以一 以拖 件是 会互 会儿 会跳 但别 侦测 便 候不 候会 儿就 兆 先修 全帽 其实 冇咗 分布 划分 别强 别直 到出 制出 刷掉 剪贴 办 医 半年 单算 压扁 友圈 反应 叠 只发 可 否 员能 呼出 命名 和三 和告 四章 在我 基准 多g 多两 天最 女 子讲 定义 定效 对 小红 就再 就废 就照 展开 平台 平板 应用 废了 开再 式# 强 强制 录都 征向 得有 想个 想法 想给 意报 慢. 成了 成先 我就 我抓 我有 我给 截图 扁 扁了 扫. 报一 担 担心 拜一 拾 拾一 拿手 按@ 按一 接串 撞 撞到 收拾 改法 放. 放大 效应 数差 新上 日程 时发 是保 是好 是改 是没 是第 束再 条路 来才 次以 段落 毕设 泡 清单 渠 渠道 灰. 现有 理下 用any 用咗 男女 番 番茄 登录 白屏 的 的xml 的功 的名 的段 的目 的算 盘是 直 盾 看能 矛 矛盾 砍. 示是 积分 突 章写 第 简介 粘 索不 线下 网格 署到 者那 能自 茄 茄钟 行了 被压 要 要四 要对 要是 要贴 角色 记一 证集 详情 误 责人 贴到 超 趋 跑基 跟上 跟运 轴. 边界 还原 这三 这样 连结 连续 通. 都是 里一 重放 钱. 问号 阵的 隐藏 集# 零点 面去 面还 风格 _has\",\"10\":\"#_传 <all_thre <and_keep <and_one <and_tell <and_updat <appl <break_the <ci_里 <could_the <i_run <item <label <mac <most <nas <nas_上 <on_a <parametric <parent <pc <peopl <phon <reduc <say_# <second <should_be <sometim <story <test <what_if <when_it <would_you <不_带 <两 <俩_人 <修_掉 <全_部 <关_窗 <其 <删_掉 <利 <发_版 <号 <合_计 <告 <四_个 <失 <实_验 <年 <开_两 <忘 <想_在 <托 <托_盘 <把_我 <根_据 <横_屏 <没_设 <玩 <白_底 <看 <箭 <血 <血_条 <让 <走 <超_了 <跟_我 <过_了 <都 <首_页 =>refactor =heavy?10 =latin-clauses4 ^appl ^big ^email ^nas ^sometim ^利 ^忘 ^横 ^白 ^箭 ^血 ^这 a_bot a_climb a_full a_good a_head a_per a_run a_worktre against_main all_i an_argument an_old and_exit and_som appl_watch automatically. be_other befor_i behind_a branch_befor but_for but_she by_copy ci_里 claim clear clos_the closur cloud column_lik com_from consol consol_has could_the coupon depth did. did_we disagre docker_compos draft_for each_in effect. every_# everything_sinc execut_process fail_test favicon favicon. fix. floor french gon. gradl grid grid. group_them hav_noticed head_up him hol i_got i_suspect in. information insert. into_@ is_created is_red is_unhappy it_go it_had it_only it_that job launch. light. lik_four list_and longer lru maco me_as mean_and morning mov. my_local navigat navigat_away next_one of_peopl off_at offlin. often one_that op opened openscad our_data our_internal out_the pag_for parametric path_and per_hour plac_where plug. power proto pushed reduc ref. rest_on review_一 run_this section_# server. smtp so_yes soil soil_sensor something_in sort_is spicy spool stata stay_there still_the straight success_and t0 terminated that_no that_point the_announcement the_card the_client the_count the_pool the_shared the_storag them_for this_into tim. to_an to_jump to_keep to_search to_stop to_writ together touched_this tw two_thing unhappy usb using_the verify_it was_it we_catch what_if where_they why_and wifi work_offlin worker workout writ xesmf yet_a zh 一件 一周 万元 三是 上可 下是 两档 个导 个月 个生 个读 么调 也做 习 了中 了四 了快 了问 二个 些你 些都 人发 人生 代码 以有 件夹 价. 份是 会出 会报 会白 传不 传完 位都 俩人 倍. 倒是 候电 候自 偶 傅 关窗 关都 写 写. 写一 冲刺 冷 准. 到别 到就 到托 制 务一 包# 区表 占的 去是 反而 发个 口改 只读 可是 号记 后面 向. 听. 启 启. 回答 图把 圾. 域 备 备注 复的 大屏 天文 太碎 头像 字一 字节 实验 客 尖 尖峰 就冇 尽量 岔 峰 己再 师傅 带上 干的 年龄 库 开两 开启 得# 得打 志里 性. 想让 成别 我分 我知 户一 手感 才会 托 托盘 扫一 找了 拍摄 指定 捋 换过 据隔 提. 放几 效的 日的 时出 明给 是原 是每 暗 有 有没 本. 来放 来是 板上 析. 格 格子 横屏 次发 款. 每晚 毛利 毛病 焦点 用时 画布 留意 留的 病 病. 白底 的也 的先 的全 的前 的格 的没 的特 的用 的资 的金 盘. 盘菜 看代 看是 知我 码 码就 碎了 秒刷 算法 经在 给它 联想 能. 能停 能指 自有 血条 行榜 表都 要切 要支 要等 讲明 说没 谁. 谱. 超了 踢 踩. 辆 过十 这份 迟到 送 选两 遇 都找 里留 钮到 钮点 钮跑 间有 间线 隐 雅停 面的 龄\",\"11\":\"#_per #_倍 #_的 <#_@ <#_吧 <@_现 <and_an <app_里 <becaus_the <but_not <electron <github <investigat <look_at <main <not_just <read_it <rebas_on <releas <required <stor <test_are <usual <what_we <when_i <writ_an <一_起 <写_入 <几 <列_表 <利_用 <加 <加_prometheu <参_数 <合_约 <告_诉 <实_现 <审_稿 <对_话 <打_包 <批 <技_术 <抽 <按_日 <日_元 <是_否 <横 <正_在 <步_骤 <死_信 <照_片 <用 <行_为 <设_置 <该 <这_一 <退_出 <长_按 <问_卷 <阿_语 <面 =fault< =han-clauses2 =heavy2 =heavy?>explain =latin-size3 =light =light>note @_现 ^compar ^got ^imag ^investigat ^token ^上 ^仓 ^苹 ^首 a_blanket a_deploy a_multi also_borrowed always and_ask and_in and_is and_prov anki anything_in app_里 approach are_in are_real as_immutabl as_mutabl at_$ auto_updat backtrac backtrac. be_honest be_sent be_something be_used behavior benchmark between. blanket borrowed_as break_the build_twic calendar. caller can_see cancellation. changed chess cli. click_one clip clip. clock. clon. copy created credit data debounc detect dinner dont_just dropped dropped_# early electron email_a entered failed_to farm for_about form. fraction get_a git. given_that gon gym. havent_touched i_go i_had if_anything if_they immutabl immutabl. implemented. in_between instead. is_also is_being it_stop lag. lik_it littl_ log_in logic long_for lov_for mak_of mak_their matter matter. mr msg mutabl mutabl_becaus net not_be note_from official old_result on_@ on_maco one_are or_was order. out_at output over_# own_fil pag_and paid paus. peopl_in pick. plat popup. printed prometheu_指 read_them rebas_on rendered request_is restart_every review right right_about safely sav_to sec. sens server_rendered sinc_i slider so_they starter student_can study summer suspect swear swear_the tap target test_are test_in test_it the_fail the_main the_point the_popup the_query the_reader thre_of tikz timelin to_python treat van variant verify was_in well where_we who_do width without_the would_help yourself. 一关 一片 三位 三成 上发 上报 下两 下出 下文 不准 业. 个tab 个商 个场 个扫 个更 个类 为别 也跟 了下 二是 人在 人家 人开 人数 人留 件跑 优惠 优雅 会连 估计 佢讲 例在 侦 候也 候别 元没 先拣 先给 光标 入法 再打 分半 分成 分的 利用 别变 别太 到处 加prometheu 区再 十. 单接 卷 去 友说 反复 发起 口就 只加 右边 吃蛇 合我 合约 后想 和响 品经 响. 四分 在只 场景 块给 复. 复购 多的 夜间 太一 头了 如果 威 子命 子的 字还 学校 它到 实际 对我 寻. 射出 就跑 己跑 币种 年以 并且 序列 库中 弄乱 征值 得去 得特 惠 惠券 成图 成立 我把 户会 扣 拒了 拣. 拣区 拦了 拨 按日 排行 接把 控制 提现 提的 插 搜寻 数你 数该 整数 文输 日元 时. 时要 是四 是日 昵 昵称 暴露 更适 有三 期没 术路 条数 查下 格的 检测 止 正在 死信 比对 没这 活动 照佢 燃 率有 现那 用例 用率 甲 男 登 的去 的字 的打 的状 监 着不 着走 社 空格 练集 结账 编译 聊天 能选 蛇. 补一 表明 要打 规格 角加 警 警. 记上 记的 说下 财 败了 账流 贪吃 费者 踢下 车. 辑. 过得 运费 近似 那块 都读 错 问卷 间. 间都 雅 非 页内 须是 频 _as\",\"12\":\"#_at #_comment $_is :build :lookUp <#_with <@_is <and_send <big_one <both <break <clos_the <cluster_the <finish_the <flag <follow_the <hav_a <i_tried <imag <invit <is_not <its_on <leav <lik <mass <read_them <so_a <string <the_build <they_said <translat <translat_this <wrong <一_是 <三_是 <二_是 <传_到 <另_一 <名_字 <后 <四_十 <多_个 <弄_成 <往 <得 <拖 <日_志 <样 <样_例 <科 <给_@ <苹 <苹_果 <范 <范_围 <要_看 <让_我 <还_有 <退_款 <选_了 <降 <领 <领_导 < =heavy?>edit @_for @_就 ^finish ^i ^photo ^pull ^set ^translat ^upload ^walk ^如 ^学 ^计 ^订 ^设 ^领 ^ a_fixed a_search a_word ablation about_this algorithm as_draft based bookmark both_sid can_pick can_stop cant_tell cell chang_check chrom cluster_the conflict. cooki design_review did_it does_a duration. e2e. endpoint enter equal_to error_in esp32 expired explor fee finish_the folder follow_the framework framework. from_both glb goe_up got_the grad here_but highlight hint honest hourly hover hover. hurt_on i_run i_scroll i_tried into is_still it_say job_scheduler join land_in lazy lazy. log_from look_at loss_就 mass merg nam_are nan nic. nod nod_# not_valid notebook now_i omitted on_prs one_client open_the order_and other. panel panic pick_the pr_# properly_then qc question_to rank raycast raycast_extension read. respons. revers. section_with showed_up skill. som_way spin stash_and stuff. the_ablation the_badg the_cover the_docker the_exist the_german the_key the_phon the_revers the_reviewer the_sidebar the_wall them_out there. they_said this_repo thread through_the to_work token_ touched translat_this two_test unexpected unexpected_token upload use_it valid_json valu_ we_los what_it when_a when_something who_has wir_it with_several work_but é 一会 一步 上个 上涨 下代 下数 不管 不让 丢 两件 个发 个多 个指 个每 个点 个爬 个背 个账 个贪 习. 书的 了八 了还 二 件变 会动 会被 会重 低于 候. 停机 兜 再也 再抄 再翻 写出 冰 况也 出三 分 分组 到天 制. 刷一 加搜 务给 包满 十来 千步 卖 原出 去一 去年 去自 右键 名和 后只 周新 和代 啲相 器. 四条 团 在上 地上 块我 型. 塔. 多条 天一 太难 审稿 封一 尔 就死 屏幕 差了 底不 弦 当成 录 想到 想在 想改 愿 成个 我感 我瘦 户端 才# 打. 打码 拼音 掉地 播 支了 改. 放localstorag 新增 时任 明白 是否 是想 有小 有边 松 板 标. 样例 步骤 比上 求和 没找 波 滑到 爬虫 猜 留. 白一 的操 的整 的档 砍 碎 空 老师 联机 能再 自启 虫 虫. 蛇 蛋 论. 话我 话的 读一 调这 账单 贪 载下 选哪 里发 里提 长按 露 题. 香 骤\",\"13\":\"#_in #_on #_升 #_可 $_都 :denial <#_年 <@_加 <a <about_# <and_flag <automat <can_u <drag <got <grad <help <i_wanna <implement_it <in_function <load <loss <measur <per <playwright <random <rather <right_now <the_badg <thread <today <token <two_pag <with_exampl <with_no <一_个 <保_留 <先_在 <切_到 <划 <图_还 <如 <如_果 <客_户 <对_着 <底_下 <扩 <技 <折 <折_扣 <拆_完 <提_示 <支 <放_大 <服 <标_题 <每_条 <毕 <点_左 <用_到 <确_认 <竖 <竖_着 <而_且 <背_包 <要_能 <过_一 <这_不 =>fix =heavy>lookUp =heavy>migrate =heavy?>refactor @_加 ^app ^history ^loss ^playwright ^安 ^扩 ^技 ^拆 ^竖 ^聊 ^视 ^退 a_check a_singl abov_# abov_the accessibl. adjust age. aggregat and_flag and_our and_wir apa array automat be_left befor_so borrowed bot_left build_it but_it can_do chart_is chart_of cli_加 com_out db. dem die distanc dozen drag_and duration every_second gb. grow guy_who handl. happen_again has_just host html i_added i_wanna implement_it in_function invit is_solv isnt it_could it_need its_just its_on jackson just_use kafka keep keyboard_accessibl land_pag law layout listed log_and measur merged missed model_and morning_and need_an need_them not_implemented not_the openapi pattern. phon_in placeholder pop post. press procedur read_through ref reminder. remov renam_it result_section revers row_level runner. say_it schema scratch several should_we smok_test span straight_to string suggestion suggestion. support. that_fil the_caller the_paper the_smok tim_in to_drop to_my under_a used_to violat warehous wheel. with_exampl worktre. worst would_hav writ_up you_pick 一晚 上有 下哪 不兼 个仓 丰 产. 件的 传两 你是 供 候第 值那 先在 六百 冇事 册 再拣 几天 出不 则为 到b 前一 前的 动带 动测 卡住 发货 变# 变. 只对 台设 合成 同门 后几 向量 四个 四五 图和 图得 图还 在同 在表 增的 大以 太懂 好似 字的 宿 就 尽 局限 差得 带我 平行 度. 录的 得到 得这 志. 想知 成分 成功 成对 我讲 才行 打包 扩 拆完 持下 接一 接不 数. 数比 料夹 明细 是主 有不 次改 母 每条 毕 没设 没跟 流程 滚的 满了 球 留了 的做 的几 的反 的发 的多 的查 的脚 的自 的评 的邮 相之 禁用 程那 空了 第二 类. 糊. 索. 纳 给新 而且 藏. 计一 证码 评测 请看 课的 贵. 走. 过# 近三 这不 这俩 里去 锁. 间不 阶段 音. 页没 顺丰 飞书 馈. 鬼\",\"14\":\"#_gb #_of #_份 #_前 #_都 <#_lin <about <and_it <but_if <city <cli <could_we <crop <end <finish <follow <giv <i_did <in_a <keep_it <monthly <need_a <optional <photo <pick_the <the_one <walk <walk_me <what_about <主_管 <假 <几_个 <加_埋 <双 <后_面 <哪_些 <埋 <埋_点 <天 <它_把 <支_持 <湿 <湿_度 <电_量 <短 <第_四 <聊 <视 <视_频 =>howTo =han-size10 =heavy6 =heavy?>review =latin-size6 =plain8 ^cli ^client ^issu ^loop ^run ^user ^下 ^埋 ^扫 ^步 ^湿 ^短 ^系 ^连 a_black acceptanc_criteria accessibl all_# and_let and_my and_writ anyhow anyhow. are_fiv around automatically backport_to batch. befor_commit bought budget can_u chang_later chang_their city codebas container_imag continu crash. criteria crop dependency. didnt_ask disagre_about distinct dont. elo enum environment eval. everything_except exampl. exist_user fail_after failed_in find fiv_subproject for_thes freed gb get_me git_log going had_already hang_on happen_if hold in_our incremental interval into_one inventory ipad. it_worked it_yet keep_aliv lan last_two leav_a lost. mak_sure new_path nil noticed. obsidian obsidian_plugin of_siz out_when overdu. period. pin. point pric. prs_are pull_request pyproject query. read_of recover replied. requir_version review_@ rout_on seek selected servic. servo_thread set show_top sid. simplify siz_# so_a strip. subproject suit_and tag_in ten the_application the_binary the_day the_db the_directory the_engineer the_hook the_result the_same the_servo tim to_it two_pag up upstream url. variabl. voic vs walk_me which_one writ_an 个办 个功 个定 个平 个金 个问 也接 乱跳 了 人说 人过 值不 先用 划算 剪 务器 动的 区三 医生 单元 取点 变多 呢 回到 图就 在issu 在后 坏了 埋点 塞 塞进 外面 太空 头那 存的 它把 小程 就直 局 常被 开机 心. 必要 性别 成省 扫码 扫过 把网 把页 指南 掉一 接口 摄 放在 数字 日 是就 最好 月前 有大 有必 本没 束 条的 来 某个 标注 根因 格式 模式 正好 气 没点 活 点会 点到 点左 烦 理由 生一 用角 由. 电量 的老 的课 省市 看写 着好 着拍 着论 种情 程里 竖着 答改 算有 组件 结束 给每 缺了 老数 老是 能拿 能跳 脸 范 表加 要个 要把 记了 证. 误删 谱 责 软链 这条 逐步 遍 都没 配不 间的 限. 难 面八 飞的 香港\",\"15\":\":unfinished :why <#_可 <at <be <blameless <click_a <client <exist <field <group_by <hom <i_am <meanwhil <set <speaker <中_文 <保 <修 <做_一 <别 <前_端 <只_查 <域 <域_名 <大 <库 <想_按 <换_个 <日_历 <步 <短_信 <组_长 <训_练 <语_气 <语_言 <这_条 <连_点 <首 =light?>note ^hom ^list ^meanwhil ^we a_$ a_better a_month a_sec abandoned absolut application backfill backoff backtrack be_good becaus_of blameless blameless. boolean buf_break by_our calendar can_get cancel. chang_that check. check_that cluster. colourblind contrast crown curl currently each_hav et fac fall_back first_review fixed_effect for_exist group_by handler hang has_the havent hit_the if_the in_lik interceptor it_cancel it_does meanwhil meanwhil. memtabl most my_branch new_one nothing. number_is of_ old_version or_better oss other_plac our_dependency paid. pr_per read_the reader_is replay restart result. run_each safari sav. sdk servo should_say smok so_ppl solv sound. stay syntax test_account that_number the_library the_reminder the_replay the_screen the_trial there_but there_other they_hav tiebreaker to_pass what_was work_for 一万 一局 一打 一键 上吧 上都 个# 个事 个好 个检 了你 了能 事都 二维 交前 亮 他自 以后 关 兼 兼容 写份 利 别给 到带 券 匙 南. 发出 只刷 只查 台的 回滚 在地 塔 实 对着 少几 就要 差一 带出 常. 得记 想按 我都 户中 报了 拖拽 拽 搜不 搞 撤销 改一 文献 是三 是什 是分 是另 是说 有二 有关 有用 条件 查改 步我 求 湿度 滑点 熟 理一 由 的人 的周 的指 的标 的线 省 着原 着改 竖 筛. 线重 组长 给个 缩小 置在 能打 脸都 腾 要出 角标 让它 设置 识. 该怎 语气 调 购 跟前 跟领 退回 适合 速. 邀 邀请 钥匙 阿里 面一\",\"16\":\"#_month #_条 <check_why <dig <dig_into <editor <extend <go_with <isnt <lesson <method <past <r <security <show_a <show_the <从_点 <全 <再_加 <唔_好 <底 <撤_销 <服_务 <结_合 <重 <长 < @_下 ^dig ^doc ^implement ^lesson ^send ^use ^不 ^你 ^写 ^库 ^撤 ^跟 a_second a_worker acceptabl allow and_propos are_affected area assistant bank_and becaus_the binary bit_off but_if but_no can_you car_about card chang_in class. crat differenc. dig_into eighteen en. everything_that except execut_phas extend fail_on fil_per first_and format. going_out had_to high. hundred i_car i_dont i_in i_think in_$ in_test is_an json. keyed keyed_by lat linked localstorag mak middlewar might must nas_上 nearly notic. on_main only_when overdu pagination pagination. pair phon. photo_and pick point_in policy posted postmortem postmortem. properly prs_wait quarterly react recur run_# shift. spreadsheet. stall stat_is streak stuck switch tak_their the_morning the_onboard the_own the_pag the_siz the_student the_writ theres_anything they_can they_skip to_chas toggl two_of version_are volunteer w_the want_an way. what_about which_released whit withdraw 上八 上没 下去 下好 不加 不合 不够 不好 不完 不知 个尖 个转 也加 亏 亮. 从哪 从点 他的 们 优先 位置 修一 准备 到二 加埋 十一 南 卡. 反馈 只能 同事 告警 周日 呼 唔得 器上 夹 好看 字不 容. 对应 射 小波 式 式化 我准 我算 把整 援 撤 支援 数是 日期 是上 是最 暂 朋 朋友 机自 条写 来头 板会 查. 档在 死了 没发 法都 波# 用每 的包 的在 的情 的账 着变 着弄 离谱 突出 立 章的 笔记 练习 结合 编了 群. 能退 苹 苹果 菜单 行选 要发 见了 视 讲下 该合 货. 走一 起草 身份 道. 避 那里 阶 馈 验一\",\"17\":\":joiner :start <@ <action <backfill <big <can_it <created <databas <email <i_only <i_ran <issu <mak_the <pull_main <sav <theres <上_周 <不_许 <哪 <就_这 <引_用 <往_后 <循 <循_环 <扫 <拆_一 <按 <撤 <时_间 <昨_天 <然 <然_后 <表_格 <计 <讲 <这_三 <这_两 =heavy?>lookUp @_@ ^backfill ^can ^debug ^find ^fix ^let ^sav ^someon ^try ^可 ^带 ^放 ^照 ^讲 a_crash a_look a_mess a_pr a_set affected. after. afterward afterward. all_day and_carry android arm64 ask_me bear browser. by_# cach called_in camera can_leav card_in chapter_and check_why col colleagu_wrot cover. coyot_tim crash day_event de delta dep. doc draw e2e esc explain_how explain_the first_tim forbid fresh gh handl_the has_been i_guess is_null is_one its_at keep_it keyword keyword. look menu. middl mod_that modal_里 money. of_them on_tag one_hour one_off out_and past. podman pointer produc pub pull_main python. queu relativ rt same. sinc stat. stop_it stream. stuff_out tcp the_audio the_browser the_conflict the_folder the_run the_speaker the_tabl the_tim theres thing_from top. typecheck variabl wa wheel whol_app would_cost writ_as 一卡 一百 一部 上架 不许 个loss 个岗 个页 了垃 以前 件. 你先 做法 儿. 先支 具加 删除 刷在 剩 动跑 卡一 后再 命中 咋 嘛. 块的 大写 好几 性的 想自 我一 技能 把能 拆一 按标 攒 放一 放个 是. 有六 有啲 条处 条都 标出 根手 每一 湿 点数 留最 白. 百行 真机 石 积 窗 箱. 经过 老的 能用 致. 言 让人 训练 评审 跳到 近的 还能 进了 连. 配个 金币 长串 降 集 项.\",\"18\":\"#_item #_那 <$ <address_the <build_me <cod <compar_against <ctrl <ctrl_c <error <history <hook <hook_it <loop <pls <switch <which_would <who_do <would <加_个 <嗰_# <怪 <打_tag <接_着 <改 <结_果 <这_样 <逐 <重_写 =>fault =latin-clauses3 =why< ^click ^hook ^need ^switch ^thats ^其 ^过 a_how address_the and_an and_email and_explod and_how arriv as_much build_me caf can_it chapter comment comput ctrl_c defect dependency deploy. design_doc dic. do_fil do_this dual element email_the explod explod_dic fail firm fix_it fix_whatever for_new guid. held hook_it how_much i_ran idl. imag. implemented information. insid let_the me_if migration_guid monthly nas need onboard outlook point. pretend print_a proper_design prov provider published question rat raw. receiv redo_the scaffold search_for shar_a sit_there sourc stuff sum test_pass the_call the_method the_scheduler their_own them theyr to_shar tre_view trip trip. try_the two_tim where_i which_would widget_with would_be 一小 下理 个正 么原 也重 人工 人愿 人都 会先 住空 信. 修掉 借 做的 具. 几个 动不 动缩 勤 卡的 原 另一 可以 嗰# 在全 圾箱 声. 寻 岗 岗位 往一 怪 想 愿意 我的 打tag 抓 拒 持 料 日历 是# 暴 有新 来个 根本 海报 点按 焦 爬 片. 的别 的商 的模 看懂 短信 码跟 码里 程式 翻页 联 能直 讯 许 试用 请求 输入 那# 销 面两 面有 顶\",\"19\":\"$_和 <and_say <controller <emac <if_the <n <or_is <push <short <ugh <we_already <writ_a <右_边 <周_日 <弄_个 <按_住 <接 <有_的 <滑 <用_户 <甲 <电 <第_一 <越 <越_往 <进 <_ =demands3 =light6 =weigh< ^all ^emac ^error ^handl ^shar ^ugh ^want ^滑 ^甲 ^自 ^补 ^部 a_script age allocat alpha and_# and_add and_pick and_send and_she and_use apart approved as_possibl both can. clos. could_we count. dir dis dont_touch each. element. emac. failur flush folder. goroutin i_just in_and is_there it_tak itch its_the kein killed last_# lov me_through new nginx offset old_nam on_its out_into over_the pdf_里 per_fil propos pump. ram. region. relay_for say script_and server_and something_that sunday. the_build the_modal the_part the_upload think_about ticket. tim_of ugh until_i with_$ 一圈 三千 下会 下周 不做 两份 个回 个礼 个脚 也要 了二 人就 令行 停 先进 全出 况. 切. 到上 到配 动有 千字 后越 周的 圈. 在下 在第 址的 增量 就发 工具 市区 带时 常用 往右 意见 憋 拍的 指 指令 按住 斗 断 新的 早上 月. 杯 模 没 没看 的日 的环 考虑 能拖 能的 花 虑 要# 该 课. 货 贵 越往 跑不 辑 这张 迟 途 里也 里带 领 飘.\",\"20\":\"#_bit #_了 #_加 :performance <@_ <add_them <alpha <and_is <classify <exactly <header <is_there <resumabl <someon <今_早 <你_觉 <双_击 <合_并 <啲 <容 <微 <确 <结 <自_己 <表 <要_有 <雨 <雨_天 =heavy>document @_ ^keyboard ^see ^容 ^微 ^晚 ^点 ^雨 access add_them after_all and and_forth and_then and_what as_clos bank batch been call. card. check_on ci classify client cluster comment. country decorator different. dig dir. docker_imag doesnt_find downstream either fit_in for_prod forth grafana_面 hav_to i_only in_each in_this inlin into_a invalid iphon is_exactly is_structured issu_里 land. lik margin mid_batch period possibl. prod pump queu. ram read_it renter resumabl roaster separat_prs sinc_# stay_as structur tarball the_battery the_clock the_decorator the_land the_no the_question the_upgrad they_dont this ticket tier today. translat updat walk we_already what_a whol_country with_no 一台 一家 一次 上 不动 个站 乙 乙方 书 了自 今早 估一 你帮 做成 其他 再带 分页 功 天写 太长 夹里 就没 屋 屏. 工 年化 得. 息. 手把 手指 找出 投 投递 折 换. 接到 搜索 断线 晚上 期间 标在 校验 框 水 治 瘦 的小 算出 结算 说完 跨 递. 都给 钥 雨天 页条 _doesnt\",\"21\":\"#_year <can_they <expected <fix <go_through <id_lik <list <pick_up <replac_the <set_up <shar <speed <speed_up <step_# <very <三_个 <做_个 <其_他 <可_以 <昨 <有_新 <每_次 <竞 <竞_品 <自 <这_道 <连 <部 <阿 =han-size6 ^im ^our ^plan ^push ^speed ^step ^开 ^日 a_colleagu after_i and_got appl bar be_nic befor_the book_pag browser but_the by_how can_mak can_they dep deprecation dim does_anything enormou enormou. estimated flag_for for_tabl full guid her http idl is_enormou issu it_hit metric_for moi placeholder. predicat pull_the related replied scal. scan sensor should_stay slow. spam spam. speed_up stay_on strang tak. that_build the_export the_left the_player the_preview this_and to_hold to_support trial typ_# und version. week. where_the who wors writer 上传 下全 下多 不出 两步 个客 也照 事 二页 件事 作我 你觉 像一 八点 写下 写满 分析 切到 前端 十天 历史 史 号还 合 同 四十 回. 回来 太多 好多 对吗 工号 常 弄好 录音 快了 把盘 接说 改下 族 是两 有差 条查 榜 点一 的东 的测 盘写 示一 竞 竞品 管的 翻. 考勤 脱 脱敏 要手 要留 觉得 躺 转. 这两 这道 选了 重连 量. 鑊 领导 首页 黑 _\",\"22\":\"#_are :discuss <doc <event <handl <hes <i_inherited <query <step <sync <the_real <work_on <三_十 <关 <微_信 <有_个 <缩_放 <补 <这_事 =light9 ^pick ^换 ^接 ^表 a_version anywher_els be_a bill cant cent closest colleagu controller do_it do_the each_other emoji extension feel flag gain. gap_without group has hes high i_inherited i_submit if_its insert invoic. load_on lost_their model modul_and near_the nearly_everything popup prefer printf printf_就 problem_is pull renamed replica. restor same_for same_order say_that see show_up tak_to the_plan the_proxy the_replica them_into thes_two up_to we_break we_read we_should went_to with_this 一笔 一致 不太 丑了 两遍 个动 串. 么改 也在 也得 买. 了五 二次 保留 再估 再按 单. 双击 叫啥 合. 围 在还 多秒 头里 对话 己点 市 帮我 库. 开 开o2 录页 得 怀 怀疑 户. 打完 折扣 指标 据库 数加 是根 是用 是谁 机 某 根据 滑 滚动 状 献 现. 用. 疑是 的一 知道 程 第一 结论 老板 范围 表单 要五 规划 译器 这事 道 里打 长要 音的 飘 高德\",\"23\":\"#_是 <add_test <custom <draft_the <everything <given_the <implement <now <remov <there_are <theres_a <undo <下 <凌 <凌_晨 <图_表 <字_幕 <成 <查_一 <迟 <退 <顺_便 <颜 <颜_色 =>weigh =heavy>weigh ^api ^凌 ^名 add_test affected_and age_of also_ask and_check and_does and_redo and_timestamp angry are_the ask_for backport befor. build_@ chas choos click_a completely configuration debug_build decimal doesnt_say dont_want draft_the emac expected fak frost go graphql ground how inherited is_way it_used it_with item. lay lesson limit limit. lisp login. menu mesh need_anything negativ o2 of_rang one_of open_it or_not out. part_is pi pop_in prometheu rang. real_problem reconcil revert saml scen. sit_in skill symbol the_ground the_group the_id the_plac the_queu to_react trac trial. version_and want_a wer_affected whol_thing 一天 一直 三个 中途 传 分钟 到第 包 发版 名单 响应 器的 器里 回的 声音 复制 多一 字幕 对了 少 左右 币 往下 想加 或者 敏 文文 时的 是往 是空 最小 比一 点第 特别 百万 种 程序 糊 结 表没 起 超过 选. 那边 键盘 面板 _not\",\"24\":\"#_strict #_次 :resume <#_and <cod_review <in <it_only <jenkinsfil <old <rewrit <script <support <what_do <同_事 <安 <打_出 <时 <没 <类_型 =heavy>review ^hav ^jenkinsfil ^same a_small accurat across. add_csv admin. alon_for and_keep api_and are_float broken. button_for cant_be check_to collapsed consumer couldnt cursor delivery do draw. due. episod f5 feed gitlab given_the gmail i_already i_refresh it_under maintainer never night now_but numeric only. personal provision provision. r ran raw rebuild replac_the scim_provision screen. script_that second_to slow sold. spreadsheet street strict strict_concurrency swift swift_# the_shop then treatment valid what_do you_check 一条 一长 下才 个加 也能 乱 们不 件 信里 兄 刺 十秒 嘅 在线 坨 坨. 多个 如 始 容 容器 就对 差多 循 循环 德 成按 是直 是编 温 的页 答 箱 航栏 试. 车 里有\",\"25\":\":feature <add_a <also_it <anything <fix_it <on <see_what <upgrad <user <再_给 <命 <引 <把_下 <晚 <晚_上 <选 =latin-size15 ^remov ^upgrad ^测 a add_a also_it and_a and_back and_giv and_warn audio children due even_though export field_and forth. function. g. gitlab_ci go_through goe_red history_and hook in_it jenkinsfil messag_if metric nearly_identical no_reply notic pdf. result rul say_which scim set_up ship split still_accurat storag stuck_on test_that to_see unit unit. win 不能 两 个工 也帮 全变 动态 各自 咩事 在二 地 坏 实现 导航 就自 帮 度条 开始 弄. 张 往左 手 才改 找不 把下 拆成 拉 挑 操作 明有 是打 每次 用导 画. 目录 端 第几 航 行为 补全 记密 语言 说有 轻 连点 都提 重写 问我 页面 验.\",\"26\":\"#_never #_tim <every <find <i_want <lid <merg_them <put_it <strip <the_script <whil <前_面 <可 <实 <族 <最_后 <类 <镜_像 =heavy?>theory =plain?4 ^support ^whil ^手 ^镜 a_ci a_link and_only answer. back. body cover csv_export ctrl different document dropdown end_through exactly_the fancy fancy. follow_why gain generator happen. hit hurt identical. implement it_work lb link my_# neither never_fir on_our on_their other_two partition pick_and pick_up query recorded reminder story support the_kind though_i transcript undo. 万 下一 两条 个会 中心 了通 交完 件提 几次 出来 分钱 单 原. 发到 吃 因. 图表 家. 对的 建表 开口 引 方都 有的 样 班 聊 背包 脑 要给 角 认识 让我 说我 走 跑是 进去 选中 醒我 里显 门 页.\",\"27\":\"#_先 <#_先 <and <debug <fix_issu <is_he <let <one_for <prefer <red <security_review <thought <到_期 <后_端 < ^red ^search ^security as_though attribut broken codemod codemod_for db dict do_a do_all does_that fix_issu get_lost got_an hav_asked hous hug i_never id_lik is_he lin_item mod on. parameter recommend refresh. relay respons revenu shop. sideway sideway. signed speaker. stabl startup the_age the_bundl to_me trim user_with whil_i win. without yourself 上. 上看 不行 例. 做个 全. 切换 到前 发票 在是 圾 垃 垃圾 夜 想用 打进 排在 排序 撑 操 敏. 昨天 是怎 样存 死的 毛的 照这 片 率 着的 网页 能下 能看 表 要脱 证 跑到 边. 还有 退了 配 里手 里那 键 顺便 . \",\"28\":\"#_with #_期 <#_期 <backport <cluster <mak <npc <the_total <they <图_片 <就_当 <手 <注 <点_哪 =light?9 ^are ^backport ^theres ^想 ^电 ^语 ^错 about alon. be_abl both. caus check_failed convinc docker effect expect in_by intro it_always lin_and map middl_of not_just of_thing ota pr_description rat_limit saf search sec servic set_one short. snap solution test_is the_month theres_a try_it user when_your writ_a 不上 专 两次 两类 两页 个选 中间 做一 再提 分清 到我 只算 合并 对不 小组 少了 就当 层. 待 忘记 成可 手动 拍 是@ 是个 月 楚谁 步都 满 环 疑 的接 的数 种. 空. 要紧 让过\",\"29\":\"<id <keyboard <lets <lik_ <poison <send <when <一 <同 <温 <温_度 <镜 =heavy?>howTo ^cod ^they ab and_by behind_the check_is clock closed. coded custom every_night float go. last. of_a order_# plan_phas rolled security_review show_# siz. than_the the_book the_cach the_gap validation verbatim verbatim. whats 下的 下结 个包 个小 个项 乱了 些能 优 保 候按 出的 切成 办. 卡 周那 回去 天的 定. 就不 得住 我们 扫 技 挂. 挂了 控 提醒 收到 晚 暂停 条改 查一 样本 死 每个 每周 温度 点哪 理. 电脑 示今 礼 科 章节 算到 落 要一 那天\",\"30\":\":review <cannot <cover <im_not <need_to <simplify <think_about <we_need <你_看 <前_两 <名_单 <拆 <有 <进_度 =>review =heavy>fault =heavy?7 @_to ^cover ^pleas ^simplify ^支 ^桌 adapt answer back_and defend els giv_up grafana hav_the her. namespac off_on review_最 scheduler shop simplify. slot something than that_email the_middl the_start to_load tracker went 一压 件就 低. 写死 后要 在. 度传 或 拜 拼 接着 显示 框. 正常 清空 照样 看还 礼拜 行不 解析 设定 调好 那儿 都调 量的\",\"31\":\"#_lin #_slot :howTo <did_we <nightly <opt <read <show <which_is <右 <换 <换_成 <桌 <桌_面 <错 ^id ^nightly ^根 a_deprecation a_proper alon as_well caddy config_fil exist firefox form identical l paus prop prop. real router say_# slot. sold that_are theyv version 为什 再给 出现 动 半 反悔 季 季度 底下 悔 接 是整 机. 没了 测. 特 百多 的单 置 股 节那\",\"32\":\"#_年 <also <bundl <bundl_siz <compar <could <document <explain_how <keep_the <pleas_do <the_big <yes <库_存 ^bundl ^document ^with ^有 and_show are banner bundl_siz clap cli dic dont_go encod execut grouped is_the just_sit login me_to month. my_phon npc older only_see peopl. qemu run_it show_the siz_check sweep sweep. that_goe this_chang this_modul this_week two_fix with yes. 击 到了 务 商 图. 堂 弄个 我比 月的 毛 海 状态 的都 筛 翻 虚 认. 输 钟 雨 项 _on\",\"33\":\"<bring <do_a <pip <same <下_载 <再 <小 <开 <过 <这_俩 ^pip ^think a_cent a_way abl abl_to and_revert behaviour giv history idempotent idempotent. is_off kinda mak_it of_order of_word off. on_# ring same_pattern sav set_is strip the_big until verification. werent 之后 其 到手 句就 后端 哪些 四 圈 它 开的 换行 掉的 摆. 明明 有这 标签 步. 算 索 能记 血 语音 资料 进 \",\"34\":\"#_行 <do_it <given <it_was <som <think <try_it <每 <表_单 =demands2 ^my ^swap ^yes a_multiplayer and_one banner. cancel dark everything first_# forever g get i_open if_that it_open itself. loop merg_them modul_to moment multiplayer on_nearly structured work 专案 两种 个词 任 任务 估 偏. 做. 写个 十多 后按 弯 当作 待办 挤 昨 校 样改 父 看一 着 示# 类 越 项目 飞 首\",\"35\":\"#_over :wrong <and_add <does_that <pull <want <whats_in <压_一 =light>transform ^one ^从 ^老 a_day a_sentenc an_order apply bit. definitely fns fns. for_it four. just_say lik_a me_# night. over. phon postgr proxy review_# scen sqlit sync there_any they though thought. tre view. whats_the é. 一套 三十 了# 们的 传到 压一 处理 好的 屏上 己写 幕 应. 最后 点了 白 类型 练 结构 网 询\",\"36\":\"<can_you <could_it <emoji <hav <spik <tim <前 <四 <日 <根 <给 <继 <继_续 ^do ^继 but container could_it day going_by happen json nam_in noch only_added opt own pag_is the_fiv the_last the_right whats_in 个样 中 停的 分. 前两 外 头 字稿 客户 检 模块 用户 紧 进度 都 防\",\"37\":\":manyAttempts <api <report <tooltip_for <同_一 =light>routine ^the ^做 cannot copy. do. fir for_a link_in modal much. near partial player plugin poison show_a spik spr than_one the_# tooltip_for ui verification voiceover we_need wednesday 一篇 且 个都 写入 式. 板说 每 比 环比 的. 能差 零.\",\"38\":\"<lint <pick <开_始 <是_不 =light4 ^$ ^lint auto cod for_this had hid_the how_to mid paper pass possibl that_a very 了个 但 到的 各 图片 始吧 子 导出 平 库存 打开 把用 换成 支持 服务 比. 相 签 篇. 线上 载 退\",\"39\":\"<docker <dont_go <the_pag are_a behaviour_for bring engineer fit if_theres lin_about not_sure old_behaviour project refresh the_lin the_pdf thing. thos_too twic. version_of want_the window work_on 一半 分开 删. 加# 后一 和 层 往后 我哪 整 比是 百 稿 稿. 站. 藏 要.\",\"40\":\"<注_释 ^tooltip abi break click dark_mod event expir find. full_suit input. just_a nope of_each offer_in pip saf. tak_# the_app way_to word worth 为啥 事件 二月 入 型 最近 资 逻\",\"41\":\"<get_the <帮_我 ^给 away book equivalent filter gap im_not keyboard other_street peopl_who sentenc. spot tabl 了@ 刷新 包一 历 守 挖 数据 是一 有一 融合 额 验\",\"42\":\"<block <名 <每_个 =>tests =theory< ^packag add_retry app aunt be. by chart dashboard function layer pool. pub. rud same simpl undo 儿 列表 呗 呗. 就能 录结 态 情 情况 极 流 的写 这一 逐 配一\",\"43\":\"#_row #_step <dat <nope <use <点 <老_板 =plain9 ^nope ^test ^注 at_# connection_pool fre it_would o on_to pars shar that_work the_ui think thre. 到最 原句 后 差异 整个 没过 滚 点两 用到 票 讲. 重复\",\"44\":\":requirement <are_the <why_does <要 ^a and_it behind big_one com doc. export. land on_my prs prs. region round squar step_# the_diff w why_does 们这 冒烟 况 出. 划 加起 字发 带 底 收 烟 盘 钱 长\",\"45\":\"<packag <see_if <我_想 <语 ^new itself nope. overnight script thos_# upgrad 八 出 增 按 散 文字 签. 篇 续 融 调一 这块 错的\",\"46\":\"<#_# <get <mak_it <port <what_would =light?>lookUp ^port across any assum_the big bundl invoic non prepar screen thos_four 互相 大了 年 找到 次. 自 要能 说话 近 部分 鼠\",\"47\":\"<still <that_seem <帮 <防 ^加 added_a month not. pool preview redis step that_seem 个季 互 俩 偏 卖多 弹 批 找 挂 步 能卖\",\"48\":\"<owner <看_看 ^docker ^look got order part peopl pleas_do proper seit 下来 个人 关了 大概 太 显着 查询 看看 绑 续. 补 讲讲 跟\",\"49\":\"<build_a <swap <老 <能_不 does_ its_own multi no. som word. 也太 你看 刷 变成 同一 子就 抽 搜 架. 章 考 至 补. 释一\",\"50\":\":system <are_there <但 <想 bored bored. build_a by_a fil_i flow id is_get let match phas see_if someon why. á 了一 器 排版 改改 析 概\",\"51\":\"<but <带 =review< apply. foto in_ issu_# keep_the lik_ our phas_# siz sure 上字 作 冒 取消 商品 回调 复 小. 成async 有几 老 讲 读\",\"52\":\"#_也 <look <scroll <use_a <做_吧 and_say between chang. drag exe feedback_on view well. 不到 做吧 套 拆 据 求. 算一 节 金额\",\"53\":\"<tooltip <照 ^it ^它 baselin get_the test. twic 一样 把这 架 都换\",\"54\":\"<replac ^no async. can comment_say could feedback handl imag one_for them. would_you 全 弄 的不 继续 让\",\"55\":\":weigh <its_a <log_every <window =light5 =light?6 ^window about_# connection do_that finish from_the load. log_every think. 少. 户 继 能不 页\",\"56\":\"<are <i_dont <new <why_is ^get given is_just lin. tooltip what_would 地图 太大 应 早 消 金 额是\",\"57\":\"=heavy>tests =light7 action address exit fork. speaker\",\"58\":\"<把_这 are_there assum fil_is from junk junk. money mor_than over why_is 一个 极限\",\"59\":\"^put ^replac item photo plac ppl replac staged 异\",\"60\":\"<关_了 =heavy?>fix each long. mak_that method out work_from 堆 的地\",\"61\":\"<need <opsx <做 ^opsx becom opsx too_long 几张 快 显 有个 照\",\"62\":\"<它 =light?>edit if input null seem send show sid trad typescript. 一起 图 零\",\"63\":\"<is_the =light?7 ^弄 count it_back them_in typescript way wir would 品\",\"64\":\"export_to too. which_is 下载 个目 拖\",\"65\":\"jump need_a 个看\",\"66\":\"<从 <有_几 =heavy7 =plain5 goe long pattern stream\",\"67\":\"<能 a_real lik_that nois send_it that. 做\",\"68\":\"<i_need <review =fix< affected 写法 的图\",\"69\":\"offer select 一堆 全是 往\",\"70\":\"<can <run_it <see end the_fix use_a 理\",\"71\":\"fork 选\",\"72\":\"per through\",\"73\":\"<mak_that dat path that_up w_# 了两\",\"74\":\"<put_them <with ipad put_them 屏 连\",\"75\":\"owner the_window whil 合理\",\"76\":\"<remov_thos remov_thos say. sort when when_i 切\",\"77\":\"async\",\"78\":\"<address_comment =plain6 =plain7 ^review address_comment nois. of_this\",\"79\":\"map. 根\",\"80\":\"this.\",\"81\":\"<push_the ^改 that_chang 自动\",\"82\":\"catch differenc\",\"83\":\"select. 也\",\"84\":\"站\",\"85\":\"写成\",\"86\":\"push_the scroll\",\"87\":\"=light>fix 又\",\"88\":\"能\",\"89\":\"also 去了 音\",\"91\":\"量\",\"92\":\"<弄\",\"94\":\"<address ^address 改写\",\"95\":\"compatibl. sit\",\"96\":\"maintenanc\",\"97\":\"compatibl\",\"99\":\"bakery\",\"103\":\"差\",\"106\":\"sit.\",\"117\":\"next.\",\"-135\":\"<just\",\"-128\":\"will\",\"-127\":\"do_i\",\"-119\":\"^which\",\"-117\":\"=plain3 bug\",\"-114\":\":stumped =plain2\",\"-110\":\"叫\",\"-106\":\"error. patch\",\"-104\":\"ill\",\"-103\":\"you\",\"-101\":\"delet push\",\"-100\":\"pleas.\",\"-99\":\"add_the commit\",\"-98\":\"error\",\"-97\":\"=heavy?3 就好\",\"-94\":\":stakes 不用\",\"-93\":\"=signs3\",\"-92\":\"migration\",\"-90\":\"<add_the\",\"-88\":\"under\",\"-87\":\"哪个\",\"-86\":\":verbatim that_you 受\",\"-85\":\"every_tim tomorrow 核 看不\",\"-84\":\"on_this\",\"-83\":\"an_error it_#\",\"-82\":\"concurrently 我.\",\"-81\":\"<那 on_that profil thats 放\",\"-80\":\":security ^what wrong 几多\",\"-79\":\"改成\",\"-77\":\"=light?>routine problem. your 的\",\"-76\":\":concurrency :decay <export push.\",\"-75\":\"=light?3 second. 个. 分支\",\"-74\":\"work. 我发\",\"-73\":\"<我 becaus 号\",\"-72\":\"<you i_know 我自 里加\",\"-71\":\"=plain>edit know\",\"-70\":\"pag. thos 动. 句话 填 就行 英\",\"-69\":\"<他 build. kubectl they_get\",\"-68\":\"there_is 排. 留 说.\",\"-67\":\"#_too explain install the_comment 临 即 句 她 色\",\"-66\":\":askedValue back_to constant default permission 建\",\"-65\":\"fals nothing old_one only_the said so_the 刚\",\"-64\":\"<ill <its par \",\"-63\":\":note <kubectl <删 ^kubectl ^压 bullet did hello hello_world in_my world 一份 天. 面加\",\"-62\":\"<do_i <for_the <是 <那_个 ^whats a_short did_you public rather subject swap. thank 哪 成# 景 笔\",\"-61\":\"<check <which =light2 screenshot the_top the_two 我\",\"-60\":\"i_use other_# sql 刚才 每页 用的 还是 齐.\",\"-59\":\"#_点 <nobody <还_是 =light3 ^dont ^should ^他 branch me_when packag. problem summary 你 再说\",\"-58\":\"<所_以 server\",\"-57\":\"<commit <try_# =note< design it_now try_# 一点 个就 体 星 齐\",\"-56\":\"<add_it <should ^where a. down. nobody nothing_to weird 临时 之 只要 因为 有办 本 过来\",\"-55\":\"<等 <跑 =plain1 chang_anything it_is journal main mit number. off_by pr. reserved the_commit 下面 不要 号. 挪 统一 请\",\"-54\":\":elusive <fix_the <stop =heavy>edit ^对 display does ios leas. not number thats_the the_fil us. 加上 十条 描 描述 是我 生 的话 绿\",\"-53\":\"#_秒 :scratch <add_ add_ apk field. fil git it_into just of_four remov_the renam_the you_hav 述 里把\",\"-52\":\"<giv_me <that_is <她 <能_接 @_里 a_shared central es is_that it_when object 所以 打印 改 明 生成 话 远\",\"-51\":\"#. <befor <ive do_not fals. no_need plain tien 之间 加到 尾 建一 给三 随 .\",\"-50\":\"<not and_their could_not down fix_the for_that lets_go list_the saved search. that_one to_fix 七 个 加 在哪 跳过\",\"-49\":\"#_# :naming <turn_the <所 =heavy9 cours dev minut of_# 三点 今 受. 客服 接受 点样 角.\",\"-48\":\"<for <kubectl_get <叫 =plain?3 ^export ^打 button. generat i_lost kubectl_get laptop left max missing no runner snapshot weird. whol 到# 印 块. 改# 来看 的还 英文\",\"-47\":\"$ <有_没 ^was ^why ^will ^生 a_# a_warn check_if deploy_it forc giv_me is lockfil mermaid one_in they_are to_a turn_the validat. 写在 同步 好. 帧 所 标题 等\",\"-46\":\"#_只 :design <it_goe =heavy>note and_validat bottom ive not_# reviewer snapshot. so_i 免得 别动 加一 在这 好了 模板 败的 贴\",\"-45\":\"<drop <is <thank <生 <直 <直_接 <相 =heavy>transform =heavy?>fault ^default ^open ^renam a_two already and_hav and_i dry hour lab locked my_account only pnpm readm text. that_is user. window_latest 一句 下. 了这 位 发给 可. 嗰啲 四位 多大 完了 家 我看 是多 画个 简 色. 跑完 院\",\"-44\":\"<bump <from_now <nvmrc <will <导 <打_印 <次 <还 =signs2 @_there ^出 a4 as_they compil. fill fill_the hid_it i latest. normal nvmrc of_that privat rac run the_team thes use validat 个pr 你把 压到 反了 能接 试\",\"-43\":\"#_块 <i_pasted <草 =heavy8 @_# ^ apk. atomic cron finished footer i_pasted need_to one_without pasted_it server_is the_old 刚刚 后我 吧 成 按这 生产 用 那个 重新 问. 黄\",\"-42\":\"<is_# <remov_the <say <updat_the =han-size90 @ ^accept better. bf16 commit. dependabot did_that includ is_enough licens output. pasted reason renam the_tab thre_week to_do youv 于# 恒 改做 方法 有表 没. 版 用动 的有 的输 目前 能测\",\"-41\":\"<dont <open <start <where <你 <预 ^定 ^相 compil cor debug desync doesnt exported fil_in flash. import la letter mad quick remind_me rfc same_peopl severity team. the_debug the_footer top two_lin upload_the warn. was why_it with_my 不清 个commit 么把 人看 份. 区别 即可 吧. 周五 回main 天有 店 很 来. 源 点完 里 限制\",\"-40\":\"<go <me_when <was_that <wer <分_区 <经 =>why =heavy>theory =refactor< ^keep ^建 ^是 ^构 futur in_red is_up just_the latest mak_proto me_the migration. my_own pleas pls. pour security spelled stat_the thats_what the_token trailer wanted was_that 到这 前十 在吗 封 意思 挪到 搬 方块 版本 这些\",\"-39\":\"#_hour #_改 :scale <accept <forc <renam <the_admin <was <你_把 <对 =heavy>routine ^wer ^发 a_thre anything comment_abov declared first_run go_back good it_goe laptop. latex mean meant meet next_person odd onc one_lin orang put recip. run. tag the_bug the_next to_try todo track use_that 以为 修 分之 命令 喜 喜欢 山 庭 是在 替换 真 跑一 预\",\"-38\":\"<becaus <concurrently <ios <is_this <whats_the <以 <只 <构 <构_建 <随_便 =heavy?2 =lookUp< =plain4 ^commit ^updat ^线 ^随 anything_els as_# chang_for cherry cherry_pick deal does_it drop enough. loud. next_to on_a only_on remind sleep so tab that_the theres_nothing tonight tonight. ts twelv warn what_i yet. 一眼 下我 个job 五 像 影响 时 有点 条. 欢 留空 空的 红的 要改 说的 谢\",\"-37\":\"<fold <tak_out <why <不 <九 <我_发 <页 ^chang ^ill ^start ^为 ^分 ^每 box. build c. fixed. gam h markdown merg. nvmrc. off_in or_a picked pipelin purpos. rebas roughly show_them stick stl. tak_out the_chang the_ they_chang thing_for two_sentenc uncommitted where_do 免 啥还 喇 少算 帧. 换# 授 授权 档 浅 系咩 随便 面带 页都\",\"-36\":\":migrate <add <as <clean_up <deploy_it <i_think <no_need <re_request <thats_the <the_comment <今 <刚_刚 <只_要 <回 <在 <建 =heavy3 =heavy?>why =light?4 =light?5 =plain?7 ^re ^stop ^传 ^页 a_fil about_that anything_uncommitted as build_number class clean_up company context delet_the el env fil_still github green here. i_can i_leav leav_it lin_# one_thing only_in original purpos que rather_than re_request releas roughly. sign slurm still_in temp that_command the_header the_repo the_test thing track_issu url us versioncod we_use weekly work_with you_tak 五. 倒计 出个 加. 存在 定一 审 宽 导致 我好 支. 效 点# 的sql 真的 着. 组 草 面这 黄.\",\"-35\":\"$_# <do_we <re <之 <这_段 ^go ^yeah ^按 a_review all_this and_ill behav_as channel. command draft fixed forg gold gold. icon import. in_the its_# its_only list_of loud midnight. normalized on_another on_purpos prefix. repo say_ sorry stl tell_me the_laptop think_its 了. 今天 会不 列一 十个 呀 呀. 在左 多. 够 思 成@ 我要 文案 果. 申 申请 的那 示在 统 跑. 部改 释\",\"-34\":\"#_rather #_天 <bit <buf <failed <stylua <sub <we <we_are <受 <推 <文_件 <热 =heavy?4 @. ^bit ^buf ^check ^stylua ^之 ^提 ^标 ^默 again analytic and_put befor_you bind but_check chat check_theres config confirmation_email cover_letter design. diagnostic for_me hard_to i_will it_out lin_to midnight prefix process reply standup. start_the stylua stylua. sub thos. to_# to_@ use_the verified we_are 五个 以了 以内 你写 全部 内 写 化. 区 只是 合格 就够 开起 成下 更新 最多 朝 的呀 看到 示. 种子 简单 说 这边 面上\",\"-33\":\"#_bullet <$_# <chang <did_that <ignor <list_the <sorry <yeah <应_该 <文 <每_页 <调 =heavy?>design =signs4 ^ive ^map ^who ^咋 ^旧 ^最 bad behav can_past context. finished. giv_the goe. hard it_for removal requir reviewer. shak src standup swagger tell that the_four the_head the_lab the_readm there tim_it timestamp. tomorrow. top_of uncommitted. updated want_this wer_done whol_test with_# yeah 下今 么. 九 些. 倒 判 加个 变化 后呢 唔想 存成 心 戏. 找你 排除 接转 有人 板里 注明 的tag 的结 要算 训 记到 那两 顺多 _\",\"-32\":\":resolved <befor_i <build_number <convert <its_# <session <tick_them <vercel <writ_the <以_后 <压_到 <同_步 <咋 <这_个 =light>lookUp ^bump ^convert ^if ^say ^session ^tick ^vercel ^work ^只 ^帮 ^把 ^草 ^跑 b_还 befor_we bullet_for forget last_step markdown_tabl me mov_the on_it one_day playwright_config put_a should_hav show_me shut stand team that_flag the_migration the_playwright them_off tick_them to_c vercel whats_a 不然 主 修. 发群 听 因 好 对吧 戏 我说 房 推 是b 是c 最前 月# 本身 机号 游戏 源. 用token 留着 着像 误报 载. _to\",\"-31\":\"#_小 :wide <#_秒 <@_同 <deal <deal_with <default <if_i <reviewer <swagger <the_summary <免 <导_致 <应 <收 <旧 <期_刊 <说 <配_置 <_ =routine< @_同 ^swagger ^参 ^好 anything. are. as_a bc befor_anything build_号 bump chang_it classifier cost. does_the du fold font is_@ is_nothing it_up journal. label. left. me. new_hir or or_the past saturday six surviv the_cod the_driver till to updat_the utc with_that 个@ 个图 么会 你不 先 前缀 印的 即系 发布 小数 小游 成markdown 打个 的build 经 背景 表头 被谁 解释 过一 释. 里写 锁 间加 顺 默 默认\",\"-30\":\":negator <anything_uncommitted <giv_the <map <put_a <q <what_is <you_can <客_服 <期 <证 <证_明 <负 <转_成 <随 =latin-size32 ^deploy ^retry ^turn ^数 a_@ a_branch a_last a_todo ago all_of analyz analyz. and_im app. bf16. by_default chor convert correct declar declared_in do_thes doc_下 env_to exampl_of far for_every guess guidelin halv incident_channel is. it_still its kept mermaid. model. now. p3 poll rol runner_的 say_the severity. skip_the the_compos the_lockfil the_option tim_and to_chang to_cit token_is usernam whether without_los 一般 一齐 上这 下都 了点 俾我 六个 出pdf 到时 到 吓 命 哪一 多了 审计 封面 归 录. 排 提到 放最 时间 期. 李 福 系 给# 给我 般 说一 谢谢 足 转给 轮. 软件 迁 进来 那几 里怎 _in\",\"-29\":\"# #_customer #_error #_个 #_节 <# <and_i <build_完 <call <ci <deploy <draft_a <mak_a <on_the <remind <remind_me <renam_the <休 <传 <出_个 <唔 <存_成 <看_着 <缺_的 <记 =heavy>fix ^befor ^latex ^阈 accept and_not at_midnight bair be_grey build_完 changeset checkbox correct. customer. cut_off disabled draft_a fil_befor function_in guess. his in_an is_no leav_the md5 mean_by modul. mor_lik nam_ on_every optional. passed positiv post progress. prompt proto. ready replica run_the start_it suit that_fail the_modul the_pr the_previou the_security the_standard the_wrong this_a to_follow you_keep you_mean в 一行 三条 不下 不是 个元 件里 再跑 到@ 单独 原样 嘢 大家 天是 开一 得我 才那 文 权 标准 比较 游 磁 秒太 移 算进 结果 要怎 规定 该是 贴给 赞 这行 透明 问\",\"-28\":\"#_minut #_还 :finished <#_error <@_# <class <nuk <post <retry <so <summariz <the_button <tick <turn <wat <七 <今_天 <分_两 <刚 <刚_才 <压_测 <唔_想 <就_说 <白 <第_# <简 <简_单 <这_种 ^nuk ^post ^summariz ^wat ^you ^单 ^变 ^得 ^文 ^满 ^负 am analyst badly better but_not byt can_forward conflict curv defer definition digit it_again it_wasnt lid. loaded many me_that needed nuk one_sentenc out_loud previou put_the re readm. releas. request roll_back send_me summariz the_ci the_error the_journal their_review titl wat week_i weekday zip 上去 上面 丑. 为 么弄 了写 交 产的 他. 价格 你. 先不 先知 几. 出处 占了 压测 合了 合的 咗 开发 径. 把 接标 新 是你 是按 本周 杀 点并 然 用excel 用第 盖到 短的 简短 结尾 缀 请改 较 过不 那 键的 问下\",\"-27\":\"<auth <generat_a <im <plain <pleas_run <pleas_tell <quick <stay <stay_put <stick <the_nam <there_is <分 <原 <听 <图_例 <存 <有_效 <要_怎 <请_把 <这_回 <这_边 =fact< ^call ^quick ^show ^vim ^交 admin advantag alignment auth. becaus_i break_chang call_the can_the casual changeset. channel confirmation copy_of crontab develop does_their error_there export_the fil_that generat_a i_should install_on kind. let_you lin_for me_which old one option patch. pipelin_is pleas_run pleas_tell resolv restart_the same_thing sent_this so_it spanish standard thank. that_to the_dat the_row thre_thing versu whatever_is when_they why_did 上$ 不会 于 从# 会跟 体验 倒序 公 共 关系 冇 加载 匹 匹配 升 压 及 告诉 咁 和订 图例 多# 够了 存一 完没 定金 小于 急 成这 我不 打出 报错 拆出 改过 效期 旧的 是哪 是这 有. 有感 来一 构建 果 没问 的颜 系我 要有 要重 觉. 证明 诉 试跑 请把 边没 迁移 返还 这回 通过 那份 验版\",\"-26\":\"#_column #_may <#_is <admin <data <dismiss <each_with <how <i <i_should <is_that <it_belong <latex <no <profil <split_it <start_the <thos <updat <we_use <为 <冇 <到_时 <图_的 <新 <有_冲 <猫 <线 =>design =han-size50 =heavy?>migrate =plain10 =transform< @_cannot ^dismiss ^drop ^mark ^推 ^缺 ^顺 a_bug a_lin a_one a_separat a_signed again. belong_under block. cam_in can_i clean. commit_messag convention coyot creat csv curiou defined_but diff_里 do_anything docx drop_the each_with enabled first. for_thos for_us git_status hash i_cant in_a investigation investigation. is_defined is_only it_belong it_doesnt leas lin market may mil mostly music need_for of profil. ready. report. rerun see_its start suit_after system. taken. team_can thank_you the_company the_other the_plot thos_two thre wasnt workflow x 一. 会 会把 内. 到多 办法 在# 天# 天到 完再 定会 年份 库的 建个 得再 放上 数组 机条 猫 用了 用做 用台 的log 相似 突就 缩包 而家 被盖 评论 起. 跑 这版 递归 预设 题改 题目\",\"-25\":\"#_轮 :routine <already <are_thos <but_only <chang_the <cmd <delet <mark <nothing <one_sentenc <point <pr <requirement <run_the <✓ <免_得 <把 <重_试 =heavy?5 ^ci ^cost ^nobody ^pr ^requirement ^skip ^合 ^拿 ^方 accord accord_to allowed_to an_offlin and_they any_mor are_thos averag b background_be checklist clean cmd comment_that continuou dont dont_see edit every_singl explanation explanation. extra fold_it for_next go_into it_just lik_an mad. mark my_nam of_every or_do query_by radiu read_from recip record. request_a requirement scop scop. shared short something_to tak_it templat test_plan that_and the_server the_story the_whol the_widget this_app this_system to_look to_them today uniformly upper what_she writ_the x_# you_know ✓ 一列 一级 一页 与 个bug 个python 个压 个提 二十 二的 令 会议 会锁 俾 关. 再做 刊 午 去掉 只# 名 后五 吗. 图的 在调 填啥 壁 大. 失败 字太 就按 录下 我了 把刚 把新 拿 搬去 明天 替 有啥 期刊 档案 次数 点半 照片 生效 的版 第四 系. 要写 该填 说明 调过 败 面打 顺序 馆\",\"-24\":\"#_modul #_字 :replace <#_second <app_stor <can_i <i_cant <its_only <ooh <plot <show_me <sign <thats_what <too_many <two_sentenc <些 <交 <你_不 <值 <关_键 <写_ <字_太 <定 <提_交 <方_向 <最_大 <留 <种_子 <解 <解_释 <谢 <谢_谢 <阈 <阈_值 =>edit =heavy4 =heavy?8 =heavy?>routine =light8 =plain?6 ^data ^ooh ^pdf ^些 ^图 ^新 ^等 ^而 ^要 a_whol add al and_all and_delet and_drop and_leav and_rerun and_thre anyway app_stor assertion branch. called checkout. ci_矩 commit_that confirm constant. csv. d. deal_with debug_to driver event. fil_or flat for_testflight head i_hav ill_tell includ_the integration is_empty its_up last_one last_releas mak_a mak_me merci merci. mileston missing_the my_download nobody_has on_window one_about ooh ops org pay person plant_in pleas_put push_it record redesign rerun_it review_from roast security_audit split_it still swap testflight the_colour the_git the_incident the_retry there_a tidy tidy. turn what_is will_be with_ wrong. you_wrot z 个changeset 么 么顺 乱码 了几 件名 仿 休 值都 再改 分两 分类 判断 别 十 十分 哪. 块改 境 太小 好像 对上 小 就算 志 想再 按什 按自 捷键 改得 日还 时再 是写 本不 机密 来第 比之 清 然日 环境 电话 眼 秒 给到 给同 绿的 编号 翻成 订 设 试次 话说 速度 遮 重训 除 隔 面提\",\"-23\":\"#_处 <arm <cost <cron <just_the <or_a <sinc <squash <too <为_啥 <区 <单_子 <在_@ <开_一 <目 <记_到 <课_表 <还_剩 <遮 <预_设 <题_目 <_is ^squash ^too ^编 ^还 ^里 a_record a_reviewer a_security about_to account_for annoy arm_的 ask but_never cart. certain command. commit_the commit_to confirmed counted deny dismiss draft. english ever final fine follow. for_tonight freez from_here front grab half in_plac in_two interrupted invok it_and know. list. log_lin memory messag. my_old n nam of_fil of_our on_the or_does plot port post_it publish reinstall scal six. skipped sound_lik stay_put taken target. that_as thats_fine the_year this_with todo. too_much wait. was_on web wiki year 一定 三块 上那 不懂 个$ 二. 二级 例挡 候就 做 停下 写错 刚发 后的 含 咗. 咩 埋 基 天新 她. 完 定要 室 导一 工. 序 感. 挡住 新词 是乱 最低 本号 横向 每天 独 用对 用红 的吧 研究 究 签名 粗. 能被 自然 色浅 蓝 要换 课表 边个\",\"-22\":\"$. $_写 :decline <#_个 <branch <clos <design <does_it <for_tonight <it_doesnt <steam <thirty <ur <why_# <word <之_前 <他_要 <单 <压 <周_五 <建_一 <开_个 <挪 <明_天 <灰 <灰_度 <看_到 <离 <经_纬 <而_家 <肯 <肯_定 ^did ^group ^is ^reviewer ^ur ^灰 ^用 ^课 a_hom about_it abov add_it alert alternativ an_empty an_entry and_this any_other approv are_on at_present begin better_in bug. chang_the ci_on could_you differently dog done draft_pr drop_to even explain. fact finalizer for_review for_the going_to half. hir is_too it_at it_by it_down it_on know_what le lik_to looked lowercas main_上 no_error not_a ok. outcom pls regression releas_was remember reply_say resum retry. room. second_befor steam string. struct team_in that_need the_nam the_reason the_templat there_are tim_i to_delet to_her to_restart transaction two_thousand typed we_hav why_# widget. you_say 两位 两句 两笔 个struct 个参 个坑 个随 久 他要 们自 你在 公式 写# 别的 卫星 右下 哪张 啦 啦. 困 头. 它. 己 式写 急. 把五 按. 捐 改为 救 是几 是因 是生 有冲 有动 枚 枚举 核对 毛. 没主 没关 灰度 热 的直 的表 着没 短 码. 符 纬 纬度 经纬 给一 绿色 自己 要求 说不 辨 边写 这周 述里 那张 里还 重试 _requir\",\"-21\":\"#_月 #_被 :passage <after <amend <can_the <context <did <even <fyi <giv_it <god <hid <linux <logo <mor <pdf <select <the_dat <two <vim <不_然 <到_哪 <好 <客 <怎 <怎_么 <想_问 <打 <种 <空 <说_不 <贴 <这 =design< =heavy?>document =plain? ^@ ^context ^for ^god ^hid ^merg ^thos ^删 ^到 ^总 ^求 ^种 ^空 ^经 ^预 ^验 a_constant a_test always. and_mak and_push and_that annoy. approv. audit author. background boss. cargo closed comment_on condition condition. constraint coupl cpu. defined directly does. editor. everything_to fyi gateway go_mod god god. grey. group_of half_of hardcoded hasnt incident instead_of invariant invariant. is_fine is_finished is_wrong issu. java logru mayb messag_ not_add notification. now_and onto or_only p3. parquet past_it pick_到 plan_里 platform publish_dry rac_condition reader. remot room screenshot_of seed sentenc_will sery. session. so_just sourc. sprint start. status that_into that_with the_admin the_extension the_output the_sourc them_first this_branch to_run too_small us_are used v version_number wait which you_do you_to you_used 上编 两三 个东 个是 个部 乘 人问 位就 几秒 力 加两 去的 友. 发者 口径 台湾 吵 吵. 告 唔 在本 地址 址 已 年限 库还 弄到 总共 想从 想问 成横 报的 按年 接翻 文. 景. 条命 条码 正一 湾 灰 的要 看# 看最 知关 研 紧张 而 花了 草. 调试 贴上 费. 较好 还要 这. 追 都来\",\"-20\":\"#_done #_instead #_nam #_页 :audit <@_i <@_then <and_the <build_the <explain_what <how_many <music <my <no_repro <one_bullet <sinc_it <they_get <we_keep <what <总_共 <把_# <拿 <数_字 <方 <档 <每_天 <比 <边 <近 <这_几 <这_里 <金 <金_额 =heavy?>note @_i @_then ^amend ^seed ^特 ^高 a_coupl a_screenshot accountant ago. agre announcement anybody are_open arm as_the ascii ascii_diagram branch_for changelog climb. customer_who download_folder each_is explain_what far_from fil_for flag. gif gif. glass going_on hav_that hav_understood how_i i_see in_german in_rust in_that is_better is_on ladder legend mp3 never_com never_used new_fil no_repro of_us onc_mor one_bullet one_but plugged present. production pushy pushy. real_run remember_the review_all review_and rust said_the schedul see_it should_be sinc_it stash statistic summary_at tar tear that_column that_in the_changelog the_customer the_dialog the_env the_releas thing_in think_that thre_lin to_show use_this we_never whol_team 一段 七个 不及 不想 两块 个变 久. 五条 令看 令给 会有 位. 你说 倍 再出 写上 几笔 函数 则. 到哪 去. 变量 只留 后台 喇. 在有 地跑 始算 对数 导成 小写 岛 店里 开着 我头 我放 我这 打勾 把dist 拉一 拿掉 接. 提 整体 新下 方. 是啥 是还 有效 步下 段改 用哪 百分 的事 的出 直接 看日 稳 第三 粗 缺的 衣 说这 跟你 身. 转一 退出 都已\",\"-19\":\"#_not #_人 :explain <a_# <convert_the <copy <each <it_has <one_mor <push_it <request <swagger_上 <there <total <where_do <上_面 <不_能 <不_要 <原_来 <发 <另_存 <和_我 <多 <封_面 <店 <我_好 <打_个 <提 <改_成 <效 <效_果 <档_名 <求 <注_明 <生_成 <纯 <表_里 <论 <论_文 <问_个 <高_亮 =>note =han-size32 =heavy? =signs1 ^does ^generat ^ship ^two ^一 ^以 ^失 ^封 ^店 ^档 add. add_to all allowed along alphabet an_email and_client and_confirm and_list and_now as_$ at_a belong buf charg chart. check_in column. comment_to compos control. convert_the cost cpu deploy doubl_charg dump eight els. even_if format get. ha ha. handoff hook. horribl i_forget i_meant idempotency idempotency_key im in_review instruction_for it_fail it_sent just_commit kick lock. mask. monitor monitor. mono mono. mov_that must_be my_laptop myself never_edit number_on on_by one_mor onlin. payment plan. pr_都 pre present put_ rak reconciliation reconciliation. reset return root_caus sery should_lik sixteen something_i stat_machin stor. swagger_上 t_# tak_a the_import the_investigation the_summary the_thread the_wav they_all to_go trigger try up_for visual wav we_shar week with_it word_ would_rather you_added 一律 三句 上 主旨 产 份在 你改 依赖 修正 做什 入一 共七 再加 出事 分# 单子 另存 叫 后续 和我 哦 喺边 回复 固 在最 址都 太吵 夹具 完整 对比 带过 度再 感 成表 我个 截 捷 排期 文本 文档 文里 斜 旨 旨前 是存 服 案是 次序 欢. 段对 汇报 测试 率是 用你 用绿 略 的例 睡 等我 管理 给客 者. 致 行时 被你 规则 训. 说清 调个 赖 超时 造 那么 那句 重要 问个 震 震动\",\"-18\":\"<and_push <build <car_park <cherry <cherry_pick <confirmed <global <hold <i_can <i_keep <i_see <i_tak <my_daughter <send_me <ship_it <standup <use_the <wherea <wherea_the <不_用 <串_口 <价 <价_格 <切_个 <听_日 <审_计 <密_码 <封 <录 <我_看 <我_还 <打_卡 <按_这 <接_口 <数 <目_前 <窗 <窗_口 <线_程 <缩_略 <缺 <跑_到 <这_# <题 <验 =audit< =light?>howTo =plain?>undefined ^clos ^confirmed ^nod ^split ^standup ^thre ^zip ^串 ^今 ^价 ^保 ^密 ^录 ^所 ^答 ^记 ^重 a_transaction advisory aider and_wer anyway. behind_it big. bold cannot_be captur car_park chang_and chat. customer dated daughter diagram diff. differenc_between eat_out eleven_minut enough exampl explain_why first_aider forget. googl hav_already how_many i_ask i_tak ignor in is_fixed is_sufficient is_what it it_fall it_in kick_off leav left_out lie main. my_daughter myself. nam_doesnt next_year nightly notebook. on_lin only_want outsid_a peopl_mostly pixel playwright q repeat rss run_and ship_it should_i six_of sleep_# slowest standby stick_it street. sufficient sufficient. summary. switched_off tak_eleven test_or that_it that_pag the_agent the_analytic the_chat the_default the_differenc the_exampl the_threshold thos_fiv thousand threshold to_any two typed_in typo u understood up. updated. use_@ vim want. was_the way_too wherea wherea_the will_do would_that writ_thos you_left you_see 三 三次 两千 个demo 个体 个周 个阶 主键 么看 也看 交. 介. 你重 例子 依 修复 写着 切个 则 刚在 别提 别进 到todo 到两 加了 卸 卸了 及看 号是 合到 听日 回他 在x 在每 妇 子上 完成 定 小时 就可 就显 左边 常是 度# 度那 式都 归. 律 得说 意一 我列 我数 我现 把那 护 持续 推上 提示 放着 数再 数改 是必 是都 是黑 是 标 格. 案 没对 淡 炸 界. 的十 的提 的改 符号 给 群里 能跑 菜 规 计日 诉我 调. 账的 足. 运行 近# 里啥 里都 钟太 陪\",\"-17\":\"<#_x <#_分 <#_只 <#_号 <always <correct <git <helm_lint <how_do <i_noticed <it_still <nod <rfc <run <runner <shellcheck <so_could <something <七_成 <之_后 <充_电 <出 <列_号 <另 <只_能 <回_头 <建_个 <打_开 <捷 <捷_键 <流 <满_了 <符 <符_号 <课 <跑_完 <这_次 =plain?>edit @_和 ^from ^shellcheck ^捷 ^死 ^符 ^落 ^训 a_littl account amend another apology arent_in at_it bc_i blam build_the can_go comma. contact contributor control coupl_of delay develop. dialog dont_stop edit. env_fil every_fil explain_it fine_and flash footer. for_your forc_with forward from_# global header. helm_lint here if_there info is_a is_ask it_read it_start km. lik_you linux. list load machin. nam_and news news. normal. of_the one_process operation overflow per_cent perfect perfect. popover popover. pr_描 pric_pag printer proptest pylon quit rid root_and section shellcheck slower sorry. stand. step_了 test than_an that_something the_command the_handoff the_picker the_timestamp this_is ticked to_start to_the try_a typ_it ur was. we_changed with_leas zip_it 七成 下午 个换 个要 串口 为空 人话 他 他一 以不 们只 仿真 候是 再生 写两 分区 列号 到十 到实 前已 动电 印前 参 叭 号# 后才 喇叭 图之 多少 天 太慢 宝移 少step 并完 心的 我写 把文 拖. 按下 排一 文的 是半 是新 晨三 更 术. 杂 法. 满足 用再 电宝 电源 留# 略图 的三 章起 类里 纯 缩略 肯定 草稿 要显 记得 译错 试下 试了 起五 身 还 还没 这章 远程 追加 透 里注 里面 里 限的 页开 题下 验记 高度 _is\",\"-16\":\"#_for :pointer <although <amend_the <and_they <better <last <one_per <p99 <pleas_put <post_thos <rais_the <rebas <so_just <the_follow <why_did <your_in <万 <不_管 <写_成 <升 <字_段 <我_直 <旧_的 <死_锁 <波 <测 <特 <特_征 <等_我 <编 <训 < =edit< ^agreed ^better ^clean ^financ ^play ^remind ^先 ^字 ^存 ^波 ^目 ^问 accident accident. add_that agreed. and_if and_kick and_renam and_should anywher. applied at. auditor auditor. be_@ billed bin blank but_keep by_accident carry_on casual. clos_and com_back commit_with count_for decision design_is do_we docx. done. exploit flag_in for_standup form_is front. fsync grader grey gw handover hav_a i_giv idk in_@ in_app in_dry it_so it_was its_fixed last_few leader level linux lit lock meant_the mod_tidy much my nam_the obviously. on_boot one_per only_if optional or_if paired phon_and plant png. post_thos prs_and pull_一 qr_cod rais_the resolv_the retain retain. sav_that script_is shader signal. swap_the tag_cant terminal. testdata testdata. that_whol the the_author the_background the_bottom the_decision the_discussion the_event the_n the_text there_should thes. this_as to_each transport two_plac use_# use_tab warn_about we_keep will_hav wrong_one wrot y yet your_app 一封 三分 下季 不住 不过 两秒 两行 个判 个吧 个标 也算 了同 事吧 交了 像. 六成 关键 再发 出是 到期 加句 加点 包. 包含 去变 和. 回# 回标 图换 在 声道 天数 太丑 始的 姐 完不 完说 审批 对外 就别 师 库位 当场 得出 志留 快. 成latex 成png 我直 打卡 推了 放进 日先 旬 旬. 是灰 晒. 最大 有八 本都 来不 来吗 档. 档名 横 死锁 段的 测结 演示 现 现在 的k 的介 的吗 的定 的画 看. 码是 移的 管了 试吗 话一 起一 跑它 转成 软 输出 那一 都用 间 _on\",\"-15\":\"#_as 0x0 0x0. <#_warn <abort <car <check_the <coverag <financ <generat <go_ahead <ha <i_meant <includ_the <info <launch <null <publisher <remov_it <tab <thank_you <where_does <you_hav <your_the <中_间 <串 <也_不 <休_息 <你_在 <充 <先 <参 <变 <合 <合_了 <吓 <喺 <填 <导_师 <左 <我_们 <是_我 <框 <照_着 <红 <请_在 <账_号 <除 <除_了 =>theory =han-clauses6 =heavy10 =heavy?>build =heavy?>fact =heavy?>undefined =migrate< ^# ^add ^coverag ^ha ^how ^mak ^request ^tag ^依 ^处 ^怎 ^恢 ^收 ^证 a_log a_note abov_it actual ahead_and am_i amount and_fil are_no are_not ask_you backlog backlog. bas_imag battery be_sure bit boot. bottom. bug_是 cant_find checkout commission commit_hash complet context_that delet_that doc_comment doc_is emoji. empty. epsilon epsilon. eslint even_when exited_with expect. fair fil_nam fil_you find_it first_issu fiv_and for_one friendly get_an github. gitignor go_ahead go_from good_first had_a history. hpc i_interrupted i_put id_rather if_thats injection instead interrupted_you into_the is_missing is_ok jar km languag lets look_in lower mb mb. md me_rather merg_it migration_is min. minut_and mor new_test not_ask not_per note_about obviously of_dat off_the on_thos only_so or_no other_thre park. peer png point_befor process. qr remot. remov_it repo_is requir_a rest. sheet. short_version singl_fil sleep_on story. storybook suit. telegram. tell_you that_# the_bot the_context the_front the_learn the_local the_platform the_root the_set the_spec todo_to token_的 too_many twelv_year use_pnpm vit wall_of we_had what_does where_does why with_all wonder workflow. year_as your_the 两点 个 个eslint 个summary 个单 个原 个合 个试 为# 为我 主动 事我 今年 份到 低消 你弄 几 函 列 删掉 加新 勾了 印出 反过 口文 只有 各几 名太 员 员一 回头 图导 境. 外的 够. 宋 定在 宠 宠物 导师 就两 己. 己更 序. 往上 得像 得先 懂 成 成一 我试 手了 打成 把$ 改了 放到 放哪 放桌 效. 整理 新建 新打 无 日. 日后 时数 星号 是跟 月尾 有区 期 来着 查完 案. 步了 段通 没登 演 然大 用改 电镜 的json 的电 的英 盖了 磁盘 秒改 算了 系咁 能重 要向 请在 课设 过 这次 这里 逗 逗号 遍看 里现 错了 间存 阈 阈值 除了 险 风险 _改\",\"-14\":\"#_is #_题 :theory <a4 <agreed <and_leav <cart <commit_that <draft <fixup <flash <get_rid <is_ <on_my <put_that <rat <ship <split <tag <the_only <ur_a <what_happen <your <zip <上 <专 <专_家 <两_位 <休_馆 <你_改 <依 <依_赖 <信 <再_跑 <即_系 <去 <只_删 <唔_该 <备_份 <得_咗 <性 <性_能 <恢 <恢_复 <我_说 <把_刚 <有_人 <比_我 <测_试 <用_的 <用_第 <百_分 <研 <研_究 <端 <账 <验_证 =>fact @_under ^cherry ^draft ^fixup ^ignor ^normal ^rais ^wait ^助 ^原 ^红 ^能 a_legend about_two accordingly accordingly. added. after air and_commit announcement. artifact auth backward but_dont but_only cam check_the cit clippy clippy. comma confus copy_it demo eleven emit every_dashboard eye fast few fixup get_rid green. hav_never hav_no hav_read heard i_noticed i_say i_wrot if_i is_slow is_ it_an it_tonight its_fine just_me just_tell know_this learn legend. listen log. me_whats moment. mostly_use near_a nervou nit no_problem notification old_and on_them on_tuesday onc_and open_with p99 pan pick_a pr_against provided put_that raised reach_for read read_thos readm_里 refund repro. rid_of rn root run_on say_so silenc_it siz_does so_far so_in somewher. status. stay_in subject_and tabl. tag_# tag_叫 the_catalog the_config the_email the_exported the_keyword the_merged the_messag the_real thes_on thing_is to_pick to_this to_ today_for trunk trunk. tuesday two_hour up_the ur_a want_something we_run websit_now week_ago week_and what whol_diff with_their would_look yellow 一加 一秒 三页 上午 上次 不对 专利 个各 为这 举 也同 了什 介面 会自 你加 冇嘢 冲突 分以 列个 到右 剩几 加的 半个 占 卡在 原本 变了 只删 同样 和 唔该 在那 型都 复了 大的 头先 头图 她说 定成 室友 小事 就改 店长 得咗 微信 成三 我打 我该 才这 扫描 改动 放readm 数每 日志 是$ 是网 最 有风 来在 查过 步长 段帮 比赛 没报 用发 用 画 画在 畀 留个 百字 的prompt 的动 的正 的路 目标 直觉 眼. 离 离# 究生 线. 网断 览 认为 设# 该晒 赛 跑下 边那 达 运 这# 这个 连按 邦 配额 钮换 预处 题是 _is _和\",\"-13\":\"#_毫 #_要 :edit :missing <#_commit <#_to <@_和 <@_里 <add_both <all_of <bf16 <bin <dont_push <drop_the <everyon <heres_my <if_it <if_you <in_which <nin <off <ooh_thats <our <play <sav_the <send_one <the_chang <the_text <this_is <version <zip_it <一_句 <五_个 <今_日 <从_库 <会 <先_不 <前_十 <商 <回_复 <学_生 <密 <差 <师_姐 <店_长 <感 <感_觉 <我_记 <我_这 <把_那 <排 <描 <描_述 <用_现 <画_个 <结_构 <给_我 <编_辑 <而 <落 <设_备 <跑_下 <输_入 <这_么 <重_新 <问_一 =construct< =heavy>why @_and @_改 ^bf16 ^execution ^fyi ^git ^heres ^三 ^五 ^休 ^小 ^清 ^算 ^词 add_both afternoon afternoon. agreed and_id and_no api_key architectur at_least becaus_it bubbl bump_the changelog. compiled dataset decided diffstat division dockerfil_里 dont_push down_a edg_of email. env_or exact exited faint fil_so fil_under financ fre_on go_straight hand_the heres_my how_do in_them in_which just_show just_to k. kitchen last_tim least_onc licenc lin_per liv. long_does los na na_and next_tim normal_and note_on nothing_was now_its onion onlin ooh_thats open_a p2 paint park pg pop. readm_的 saturday. see. self send_one set_pag shar_the should_do simulator so_could sql_查 squash_merg straight_in supermarket task that_just that_would the. the_back the_branch the_diffstat the_edg the_engin the_fallback the_gym the_pull the_ttl the_work the_worker thought timer. to_investigat top20 touch twenty under_# view_in wall_display want_to we weigh weight_is will_it writ_down wrot. year. you_just 一回 一遍 一题 不足 个sql 个表 了哪 今日 从库 们内 休馆 伯 住. 体. 偿 偿. 储存 先. 全换 具里 到test 升级 只重 号加 名的 后每 和# 坑 填. 多加 大一 大点 好是 存到 将 就去 就说 布一 师姐 开draft 开头 弄成 忘了 想确 意. 我对 截一 戳. 户管 手. 抄 抖 报修 拉伯 拣 拿去 挡 改代 旧 是平 是运 最上 有就 有问 来有 样的 档里 歉 每种 比我 汇 派 激 激活 灰的 点不 理成 琴 的api 的准 的条 盖 码别 秒的 移动 移文 累. 级别 线 细. 经常 补偿 装 要填 要带 见. 计 论里 识别 试的 跳得 道的 那列 那行 都有 重构 链接 问一 阿拉 限多 隔壁 馆日\",\"-12\":\"#_day #_x #_元 #_吧 :unchanged <and_put <and_you <back <from <green <i_get <lin_# <mark_the <nothing_els <nothing_to <readm_里 <say_that <see_the <so_i <system <system_prompt <the_form <titl <under <whats <writ_me <万_一 <不_可 <加_两 <半 <即 <原_本 <吓_死 <咁 <因 <因_为 <她_说 <小_数 <工_具 <师 <开_头 <当_我 <我_问 <扣 <最_上 <机 <白_名 <设_成 <说_明 <通_知 =han-clauses9 =heavy>undefined =latin-size22 =latin-size50 =light?10 =light?2 =light?>transform ^green ^not ^status ^system ^列 ^吓 ^导 ^扣 ^ a_first a_great a_trail accept_the account. adapter ahead already_hav alt_s and_resolv and_we and_you anywher are_we arent badg befor bit_smaller buffer. by_themselv can_be column commit_what compaction connect. corner cut daily databas_and delet. description discussed discussion dockerfil during_the fair. first first_real for_my forc_push from_now gam_on go_red great_deal grep hav_lost heic her_record hom_screen i_am i_keep im_going in_your installed instruction invoic_pdf is_normal it_configurabl it_som jenkin job_in jot k8s last_fiv length link_to logru_to mention missing. model_is modul_ my_actual newer now_on of_history on on_anything outdated outdated. packag_lock past_the point_to pr pull. quick_question read_lik reasonabl reasonabl. rebas. red. redon reject_it review_的 row_in run_first said_it self_hosted set. sha256 shift signal significant. sinc_thats singl_lin smaller smaller. stopped stopped. switched system_prompt templat. terminal test_on thank_the that_i thats_it the_alert the_architectur the_corner the_handl the_list the_most the_number the_only the_placeholder the_rest the_scanner the_seed the_version they_just this_folder thos_in thre_year tim_so to_anybody to_hav todo_里 town trail tru tru. ugly ugly. use. version_in who_already window. writ_me written you. you_turn 一一 一帧 一要 万一 三线 下没 下然 不小 个列 个已 个掉 个描 中. 么没 也没 人用 什么 他给 以这 份也 会很 会记 会闪 传感 体没 候用 做动 做完 关的 写进 刚说 到develop 到不 到个 刻 前台 加空 千行 半小 单的 单说 又改 及最 发现 受影 变更 合适 吓死 周把 咁. 哪了 回一 图放 在内 在问 士 士. 处 太短 姨 子固 字都 存是 安全 定时 对齐 就写 局的 差旅 己是 底. 店会 开个 当我 录一 形 心把 怪你 感器 懂技 成自 我回 我问 打 扣点 把# 把公 持不 接合 改到 改回 效果 旅 时也 本机 本来 机种 材 材料 步到 死我 毫 毫秒 没事 混在 点解 理它 用两 画的 留下 痛 的ci 的放 的样 看完 着吧 矩 矩阵 短. 箭头 粤 粤语 给那 而不 能点 营 装依 要多 要放 视. 解 认一 记录 试试 费是 转 还差 远. 适. 键词 长度 间# 阿姨 附 降. 除. 随机 雷 雷达 需 _的\",\"-11\":\"#_再 :live <#_改 <add_an <and_if <clean <convert_# <did_you <dry <dry_run <how_big <how_does <ill_do <in_the <just_tell <mov_the <mov_thos <no_emoji <open_a <pr_描 <so_pleas <status <that_work <though <typo <wait_why <when_you <不_接 <不_需 <你_就 <先_把 <先_这 <再_在 <助 <哦 <处 <备 <家 <我_拿 <截 <扫_描 <把_结 <推_到 <搬 <新_版 <是_这 <每_月 <流_程 <渲 <现 <纯_色 <补_上 <被 <装_到 <设 <贴_给 <起 <跟_住 <页_脚 =>build =>construct =heavy>construct ^launch ^model ^typo ^十 ^咁 ^回 ^多 ^工 ^物 ^画 a_bit a_pdf a_window about_both against_develop amend_the and_fix and_well are_all are_being belong_to big_is booktab broker can_read cas. chang clos_my codeowner computer computer. convert_# count_as created. discard dismiss_the dmg does_not email_i entir epic exposed exposed. gen german get_# good_one great halfway. hav her_say homepag. how_big how_does if_you ill_do in_ci in_where is_deprecated it_myself its_in keep_its last_commit lik. lik_the local_branch longest lost_a mail mark_the may_not messag mind. mov_thos no_emoji number_for occurred occurred. one_as or_is point_at portal printer. progress public. put_in python_# resolv. run_from said. saw section. significant sit_is so_pleas student. test_to the_check the_follow the_hot the_invoic the_session the_short the_third them_all theres_no this_up tim_you timeout. titl_and to_clos to_main under_@ use_std version_is wait_why when_theres where_you which_version why_we 一只 一格 一的 上人 不了 不接 个修 个先 个留 之一 也不 习惯 买断 了半 二步 五秒 人民 从 以加 件库 会. 会乱 住就 你就 例 便告 允 允许 先付 先别 先放 先自 先这 入是 内存 再在 写清 冲 分一 到桌 到隔 前到 力. 加急 动画 助 勾 十七 发生 取 口 句. 句 只. 只收 合一 同类 名叫 后留 吗 回事 在微 地板 型的 子是 字改 存和 存里 安装 小人 左上 差分 差在 己加 广 店名 开会 开到 开是 怎么 息的 意了 才 批流 把我 把结 报告 排查 接贴 搬到 收入 改名 放回 文件 新版 易 是 是干 暂时 有冇 有说 期的 条branch 果不 每月 民币 没人 没变 波形 点后 物. 现场 现成 生. 用postman 用写 畀我 的报 的按 的收 的方 看过 种格 程度 算的 红色 纯色 纸 纸. 线程 线表 绘. 给你 给财 维护 缀. 缓 脚的 营. 行就 装到 见到 览器 订单 语的 说十 谁占 赖. 起的 趴 跑的 路线 还得 远端 重了 铁 面给 面补 题 饼 饼图\",\"-10\":\"#_from #_its #_我 #_ <#_ <add_that <after_a <commit_the <healthy <it_is <latex_ <mayb <merg_when <not_a <not_every <of <of_cours <or_only <pin <push_and <reply <requir <skip <so_there <squash_merg <tak_it <terraform <terraform_plan <thats_a <use_ <we_dont <what_does <which_two <work <work_now <you_say <в <分_片 <十 <发_布 <合_同 <国 <图_书 <字 <少 <就_用 <换_行 <正_文 <没_有 <清_下 <满 <缩_到 <草_稿 <补_充 <起_一 <跑_了 <里 <里_面 <问 =>transform =>undefined =heavy>build =light?>fact =plain =undefined< ^after ^apply ^dry ^of ^pin ^reply ^terraform ^刚 ^截 ^正 ^结 a_different a_few accepted add_an advisory_lock and_dont and_pull and_there are_fine argument as_reviewer ask_if blu. border bottom_of cant_read cas_the chang_i clang clang_format closed_day compar_against compar_with cousin dat_in differently. disappeared dog. doing done_with dont_commit down_on element_plus end. error_# escap excel folder_and goe_on got_this happy hav_two hear help_me i_typ if_it if_one insid_a is_my it_but it_later it_locally latex_表 latex_ left_the limit_of lint match. me_only merg_when minor_releas minu mit. network no_behaviour not_every not_run note_and of_photo on_thursday opinion. pag_look past_to pc pgbouncer ppt_里 print_it publisher push_and redux refactor request_chang rest_of s. say_its sentenc_i sequenc so_there somewher sticky_note stuff_in suggest team_and team_becaus than_# that_befor that_on the_@ the_backlog the_dog the_ids the_longest the_moment the_network the_origin the_parent the_photograph the_printer the_second the_shar the_titl the_unit their their_first they_pass thin this_morning thos_thre titl. ton tool. top_# ttl ulimit up_tomorrow use_ wak watch we_go whats_going which_two with_the with_today work_now wrot_it you_start your_opinion zip. а что 一公 一声 一截 两个 个apk 个issu 个pod 个zip 个位 个叫 个应 个警 个逗 个链 主办 义 书馆 二天 二点 以上 件放 件系 优化 会了 会因 位小 信息 修好 值 充 充电 全一 全量 内部 刚好 别改 别是 到地 功了 区的 十名 十次 千万 双人 可能 同. 同意 后这 哦. 啥不 嘛用 图书 图我 在会 在实 在看 外挂 多 天回 字了 字段 存档 它说 完全 客气 室的 家喺 家用 家长 密码 寒 就把 带个 序图 形图 径 志要 息就 想看 成. 我贴 才说 扔 批. 把日 把调 换一 掉. 提个 搭 改 数我 整改 时不 时候 是得 是正 有吗 未到 术 来会 果我 栏. 横轴 次有 比原 没签 清. 清下 渲 漏洞 点的 焊 版我 电 电视 界 留言 的# 的问 的顺 看 看下 真人 等待 签核 算高 级 绘 统和 缝 肯 节. 节点 补上 补充 西. 认下 认了 议 议. 语法 说扫 账号 跳 转到 边 边也 边条 还在 遮住 都加 释里 重推 问他 问问 隆 需要 题了\",\"-9\":\"#_km #_号 #_没 $_是 :destroy :detail :openQuestion :transform <befor_we <befor_you <bump_the <bump_to <clang <clang_format <config <delet_the <do <i_forget <if <im_in <install <ive_got <just_commit <last_tim <mr <not_now <other <pin_it <pleas_chang <post_that <read_@ <register <rerun <sav_that <seed <set_it <squash_the <stash <target <the_other <the_sav <the_tabl <theres_already <typ <what_mean <widget <with_a <writ_down <一_段 <上_报 <上_次 <买 <代 <代_码 <内 <原_样 <周_一 <太 <存_档 <就 <左_右 <慢 <慢_点 <改_做 <标_准 <灯 <点_解 <物 <物_业 <真 <第_三 <红_包 <终 <终_于 <还_没 <这_下 <透 <遮_罩 <隔 =han-size3 =howTo< =plain?2 =tests< ^clang ^comment ^delet ^explain ^gc ^install ^mr ^part ^restart ^stag ^stash ^动 ^填 ^缓 ^调 ^金 ^隔 a_doc a_reason added after_# alphabetically alphabetically. already_a alt and_its and_which archiv as_its automatic bigger buffer built bullet_in bump_to but_does can_keep cart chmod com_up comparison count_is cross daily_post dba del disk dns. doc_sit down_in en every_minut everything_els exactly_as field_mask forget_it front_of get_cut head. healthy here_is hot i_did i_would in_front it_get it_has it_should ive_got keep_a least legacy lik_# liv mac. manifest mask mistak mr_描 my_email new_branch not_now note_in nothing_in now npm ocr offlin on_monday on_two or_hav overleaf overleaf. photograph pick_it pipefail pleas_chang post_that read_@ real. referenc reload. reopen same_grey separated shard shard. shell. show_as singl six_month slip slip. smth somebody_els squash_the supabas tank task_in terraform_plan that_document thats_a thats_already the_button the_field the_form the_level the_minor the_patch the_school themselv themselv. then. though_it threaded tlc to_ask to_match to_two today_dat under_the wedd what_mean when. whether_it window_job worked. yaml 一版 上是 上跑 上还 下个 下说 下这 不去 不可 不生 不着 专家 个json 个ocr 个依 个库 个报 个行 个过 么在 么要 之十 争论 于. 些 些档 以你 任何 份代 住了 余 佢 佢. 修改 候 候手 入口 全不 再多 写实 准误 刚那 别每 到 到凌 剔掉 动到 动取 包留 包雨 升到 单号 单机 原位 原图 反的 发测 句感 右手 司的 各个 各开 名写 后备 后怎 哪次 唔可 啊. 啥. 啥区 啲 喺 嗰边 器会 嚟. 回给 大 始. 存 学 完先 容易 寸 封装 小字 小心 就一 就叫 就有 层了 属 属性 岁 岁. 干了 弄一 影 律用 必填 怎 惯 惯. 想了 想要 慢一 慢点 懂. 成英 我改 手都 才不 把链 挺好 换到 提一 插图 搵人 支@ 放第 数 整齐 文注 是重 有跑 本地 条是 来就 杭 染 核. 楚 没推 浏 浏览 清楚 照争 版的 的两 的分 的插 的注 的百 的返 相反 笔. 类到 粒 红包 线你 终于 罩 置. 聚 聚类 蓝色 行小 装的 要了 要今 覆 论点 话. 该算 误聚 说说 调成 起改 跑起 跳超 辨识 这下 这只 道歉 遮罩 那段 邮箱 部门 都列 都帮 采样 里不 里删 重启 钮挪 错. 闪一 阵. 题我 食 _at\",\"-8\":\"#_开 <and_a <and_dont <apply <bug <c <dbt <dkim <dmarc <do_not <draw <external <fork <here_is <i_understand <in_your <ive_added <k8s <k8s_那 <licens <merg_it <messag <no_error <open_it <or <p3 <part <pipefail <put <put_in <revert <same_config <stag <storybook <that <then <this <turn_on <wait <with_the <三_百 <以_及 <做_完 <内_存 <别_动 <厂 <去_掉 <发_条 <堆 <左_边 <开_发 <当 <总 <我_先 <我_自 <摘 <摘_要 <放_着 <新_的 <样_式 <画 <盘 <看_起 <算_了 <约 <缓 <让_用 <高 =>migrate @_删 ^back ^last ^licens ^log ^past ^ran ^revert ^storybook ^writ ^信 ^厂 ^堆 ^复 ^她 ^摘 a_draft a_flag a_quick a_tim about. and_credit are_still auto_merg beep bigdecimal boss bounc bounc. but_leav callback cant_see changed_and colour. complaint complaint. connect could_be council credit_the d day_about design_and directory. dkim dmarc entirely entirely. evening exactly_that exclud exist_one external fil. fmt for_test forth_on found. friend. from_their front_pag gas get_this grad. has_to hav_and hold. hotfix i_let i_understand ids in_prod in_their it_lik ive_added k8s_那 key kindly kv later. level. library. licens. littl local local. look_lik looked_at manifest_里 me_where meet. mess mib. minut. morning. my_supervisor need_the new_card next_on no_chang no_match of_cours on_whether opinion ought ought_to our_server p pom port_@ postman product. put. quickly quickly. redesign_the repo_and repro rest run_use same_config say_ selection sentenc set_the she_doesnt simply small. sound supervisor surprised telegram that_theres the_council the_eight the_executor the_inbox the_licens the_loader the_login the_nightly the_public the_sampl the_sav the_skill the_styl the_weight the_worktre their_work this_in this_would to_codeowner to_fals to_find to_mention took try_to twelv_hour txt watcher whats_left work_in workaround you_use youd your_in zero. 一大 一章 万别 三百 上了 上我 上角 不方 不缺 个函 个命 个排 个能 个限 之前 了重 交到 交吧 人可 他人 令. 以及 会变 会带 体换 何 作的 你取 你整 使 便. 信的 先去 再起 减一 分别 列. 别用 到github 到releas 到你 单位 占位 压在 原话 取的 句号 台就 台跑 号给 后调 吓人 周一 哪几 唔好 商店 商说 图里 在开 在网 在能 基本 填进 处. 外加 够用 夹. 子# 定的 实. 对完 小的 就squash 己去 己用 己调 市不 座 式跑 归档 很小 意 成yaml 成圆 我两 我排 我论 我跟 我重 打不 挪. 换 摘要 支 收起 放# 教室 数名 斜杠 方用 时序 易. 是可 是本 是通 暑 更. 有自 木 条测 查了 标成 次的 歉. 比留 没在 注 洞 混 温馨 港 点中 物业 理员 用# 用也 用现 用管 百二 的域 目 相机 看见 码打 码都 示词 签的 终 绿了 缺不 老用 者工 色的 行. 表结 装命 西 要不 要刷 要动 要调 警告 计. 计师 让用 记 译 说是 谁 谢. 财务 账本 费的 走查 跟老 边一 运营 这句 这名 那样 都弄 里用 里补 重名 门. 限 隔. 题都 额. 馨 黄色\",\"-7\":\"#_char #_mib #_to #_日 :refactor <app <are_we <as_it <execution <failur <gc <local <model <normal <project <push_that <push_to <put_# <revert_the <run_go <slurm <so_it <tag_# <tear <tear_it <trigger <tru <was_there <wer_done <what_did <wonderful <you_wer <三_列 <下_面 <不_对 <不_敢 <不_过 <二 <会_不 <传_附 <信_息 <先_别 <再_把 <写_上 <写_两 <减 <凡 <到 <勿 <勿_使 <升_级 <单_位 <去_了 <反 <只_有 <同_义 <吾 <吾_族 <复_现 <完 <对_吧 <并 <广 <恐 <意 <愿 <愿_后 <我_回 <我_没 <拉 <按_钮 <挪_到 <推_了 <敦 <敦_亲 <整_个 <旧_谱 <明 <水_有 <演 <演_示 <现_有 <盖 <盖_闻 <组_员 <耕 <耕_读 <词 <超_时 <进_来 <重_启 <顺_手 <预_测 <验_收 =>routine =plain>undefined @_补 ^cargo ^copy ^fmt ^rerun ^rfc ^that ^wonderful ^两 ^人 ^修 ^升 ^口 ^备 ^太 ^审 ^广 ^拉 ^查 ^橙 ^演 ^现 a_footer a_markdown a_sensibl a_ticket all_thre already_in an_exception an_open and_mov and_remov anything_is are_just as_ assumption. at_all at_every attempt bench bother bound brief by_id call cas chang_to choos. ci. client. cms county directly. domain domain. dry_run dump. effectiv effort emailed epub. every for_ gc get_deleted gitattribut gitattribut_里 hash. hibernat hosted hour_per i_logged i_no i_shall is_it is_unknown it_a it_next its_ask json_里 just_so just_want key_is launch_it lik_in literal longer_trust mib my_friend need_no newlin newlin. note_under one_from one_on one_tim or_thre origin pend percent. perfectly. pin_it pipefail. platform. pointer_to port. ppt pr_上 print_ produced product push_that push_to put_# reg regex replication repository. resolv_it revert_the rig run_go sensibl sent set_as sh shall she_say sheet silenc skip so_dont so_futur spell spr_boot ssh stored switch_it sync. tear_it terraform test_this that_explain that_for that_touch the_archiv the_cms the_column the_description the_document the_featur the_issu the_kitchen the_label the_subagent the_tag the_word theres_already this_stop throughout throughout. ticket_for titl_should to_dat too_if too_larg trail_newlin trigger_the triggered trust_the two_fil typo_in unary unknown. up_on visibl warn_to websit what_did what_you when_its when_nothing with_every wonderful wonderful. yesterday. you_add you_are you_chang you_dont zero_for 一下 三行 上今 上挪 上的 上限 下角 不喜 不敢 不算 不需 世子 世系 东 东西 个字 个很 个得 个意 个时 个注 个省 么的 么起 义词 之. 买 买的 了再 争 亲睦 人散 代一 以改 们看 份不 传家 传附 你去 使中 先拿 先留 再把 写修 几帧 凡 出一 分隔 列给 到. 到main 到一 到下 务看 勿 勿使 区分 十份 半天 协议 单测 口打 可考 叶 叶茂 号卡 号后 号换 号有 同义 名字 后世 含义 吾 吾族 员说 哈哈 哋 啊 在mac 在正 地库 场 堵 复杂 多久 多几 天两 妄 子孙 字体 字和 孙 完. 宽度 少字 少行 就帮 就过 居 序言 度在 弄了 弱 很难 微 恐 想点 愿后 成中 成吧 我是 我本 我确 我结 才在 才走 打了 报 挑. 挺 掣 接报 推到 改叫 敢 敢妄 散居 敦 敦亲 敲 敲的 断了 新发 族. 族人 族自 旧谱 时和 时改 时现 时续 明就 是mac 是旧 有单 有哪 有本 有源 期限 木有 本写 本而 枝 枝叶 橙 次就 次提 次都 正则 此. 段话 民 气点 水有 注解 派长 流派 深 源而 点. 点没 点背 点还 独一 琴房 用开 用记 的issu 的主 的更 的横 的设 盖闻 相识 看你 看起 睡觉 睦 睦族 示要 种词 空状 符串 管 繁 组员 编. 置的 考者 者阙 而枝 而流 耕 耕读 能走 致连 色换 茂 茂. 补齐 表转 装光 要被 计时 让他 讲就 论文 设成 设计 读传 谢他 负 赠 边都 迁居 过两 还剩 进上 远不 选# 逢 都别 钟改 问能 闻 闻木 阙 阙之 隔离 面写 面都 页脚 顶上 题问 颜 颜色 饭 验收 高 高一 黑的  _under\"}"),
	max: JSON.parse("{\"7\":\"#_gb #_strict <and_an <as_the <auth <cpu_# <for <from <get_rid <id <mayb_one <nightly <problem <properly <read_only <read_them <right_now <s <scan <so_we <the_server <tried <turn_on <whos <y <一_千 <下_单 <两_张 <中_英 <全_部 <准_确 <几 <前 <双_十 <合_作 <完 <家_长 <少_的 <尤 <尤_其 <年_底 <开_一 <弹 <必_须 <想_把 <想_自 <我_查 <技_术 <按_人 <换_了 <搞 <搞_个 <断_线 <新_版 <族 <明_年 <每_次 <水 <滑_点 <直_接 <策 <缺_什 <老_师 <行 <跟_我 <这_期 <阿 =heavy?6 =tests< ^nightly ^sometim ^token ^upload ^双 ^发 ^按 ^缓 a_global a_week about_# about_what accept_the altogether altogether. and_back and_doc and_mov anyway. archived are_float as_much auth auth. been_writ befor_and begin brows build. c_á can_run clos com_back cpu_# css cuando cut data_and deposit directly. dont_see drop_the end_to failover fil_over for_som front_end gb get_rid giant graph graphql group_of has_tripled hold i_deleted i_dont i_wanna in_fiv in_where insert. install. instant it_into it_thre item keep_work know_what la_c load log_from machin. mara mayb_one mean_for mov_to need_it newer now_but odd of_order of_who off_a on_befor or_is patch paus. pick playabl player. point_in policy. pressur problem_is public. pull_the python2 rais raw region render. review_and rid rid_of rud schema. see_anything sim singleton smallest someon_to sqlit standby strict_concurrency success. swift swift_# ten that_keep the_cluster the_laptop the_lock the_mount the_packag the_query the_singl the_smallest the_sourc the_teacher then_plan thing_out this_befor this_whol tien tim_are timestamp tool tripled truncated truncated. user version_for wait_for wanna warehous watch. whos written. á_mara 一 一遍 万别 三回 上能 下游 不下 业. 两张 个二 个开 个机 个没 中间 么秘 么都 亏 产生 人头 人轮 付钱 们 件的 倍的 公 共就 写死 几 列出 删掉 到 到b 到当 到每 务看 卡的 原出 去一 叉. 双十 反的 发货 只写 号# 司. 后有 后每 和后 和按 响. 啲人 回去 在的 大家 天挂 存和 它的 它自 家一 密. 寸的 对的 少数 尤 尤其 就会 差一 年. 年要 底前 店 店. 很闲 得. 得是 得越 想个 想有 我有 我查 户说 手的 手都 按一 按人 掉三 搵人 收费 改完 教务 数 断线 新版 族 时会 是不 是发 是固 暴 有gpu 有哪 服那 本上 术路 机构 来越 板想 极少 构. 查不 框架 模拟 次数 比对 气. 没意 海. 滑点 物业 电池 的主 的升 的变 的想 的框 的约 的页 研 硬 示# 科学 秘 秘密 移 空白 类型 级和 组客 终 缺什 育 能我 能联 营业 补 表示 裁 裁剪 要给 计到 订 让它 设备 评估 试一 语. 说钱 账 赢. 越来 跑得 轮流 达 这期 这里 醒我 里同 钟前 钱的 锁. 错 长的 闲. 间还 降. 院做 随时 难 顺序\",\"8\":\"#_@ #_player $_is :verbatim <#_player <@_@ <and_i <and_theres <and_we <anything <befor_we <bill <docker <financ <i_hav <implement_the <independent <leav <npc <or_is <p <profil <requirement <restructur <separat <sinc <stor <sync <then_work <think_about <timer <wait <wait_for <why_does <不_是 <业 <亏 <作 <关_键 <到_期 <单_卡 <客_服 <平_常 <延 <延_迟 <弄 <想_搞 <想_让 <持_续 <标 <物_业 <策_略 <管 <管_理 <老_的 <而_且 <节 <记_忆 <调 <财 <财_务 <跑_得 <阿_语 <预_算 <题 ^next ^requirement ^someon ^写 ^实 ^当 ^用 a_stabl abov acknowledged across_all add_onlin age. alert. an_# and_# and_com and_our approved around_the async bed. behind_a break. break_the by_year chang_that chapter chapter. claim_was click cod_that copy deadlock did disk. door dropped end_of enter environment error_handl featur follow_plan friday friend fuzz go_through i_submit it_has it_tak last_night later. library library_in linux merged mov_everything need_another nothing_in npc of_# of_request on_# on_big onc_a order_# order_to over_the p patroni permission plac_where postgr prs public que queu reader region. related restructur roll rout. s3 sinc_i standby. statistic status_bar supposed supposed_to symbol term the_battery the_logic the_raw then_work theres_no this. through throughout throughout. to_any to_mov tool_library tool_that two_plac wanna_add we_cant what_that which_one why_does with_what work. work_from zero 一半 一单 一棵 三四 上有 不得 不高 与 丢的 个可 个店 个怪 个星 个算 个网 久能 义. 也并 了log 了钱 从切 们也 会有 作方 你可 修. 儿就 内要 写. 几分 分店 分析 刷 办法 功 功能 务说 区地 单也 单独 压到 参 另一 只差 可用 合的 同事 和运 哪儿 在就 在文 在没 地. 地形 处 天都 存一 学. 它一 它做 就是 就越 展开 左右 币的 干净 平常 并进 度要 弄明 张卡 弦 弹它 录和 往一 径. 待 得对 忆体 怪事 想想 想搞 意义 成能 我也 我感 我给 所. 找出 投. 报告 接三 接单 整 文里 方用 无关 明年 星期 是上 是各 是对 是拿 有反 有小 机制 条边 架. 样 棵 楚谁 次不 毫 毫秒 求是 没满 炒 现在 理员 生产 留存 的本 的路 目做 着我 着放 磨 程序 程度 算错 线了 署到 美元 者说 而且 能互 能注 能留 能退 节 行的 被人 要做 要自 视频 计划 试 象 负 跟我 运行 还想 送出 都显 都算 都给 都还 里出 钟的 长能 门禁 问一 间用 阿语 险 预测 预算 风险 高.\",\"9\":\":design :performance :proceed <@_is <activ <and_now <bill_and <build_it <class <four <job <licens <linux <mass <not_just <plan_the <rais <react <read <scal <somebody <something <the_total <top <with_their <也_没 <产 <从_零 <传_附 <但_别 <你_严 <你_看 <做_吧 <准 <券 <博 <压 <双 <处 <处_理 <存_储 <导_出 <开_放 <引 <换_过 <明 <机 <物 <类_型 <线_上 <网_页 <证 <还_想 <这_下 <钱 <领_导 =>review =han-size10 =han-size22 =latin-size3 ^something ^上 ^十 ^博 ^原 ^打 ^规 ^需 ^领 a_password account_and and_neither and_send and_som anything_on are_separat as_is at_two battery. bill_and calendar_are can_get clean. compos_for con conclusion crontab customer. daily deadlin. directly dis driver dropped_# el embarrass entir evaluat everything_els find_every fix_the fram_# gb. groomer hold. input. instanc_norm int4 intact intact. is_a is_one it_goe java. job_scheduler last_week layer lin location logical mac mass measur myself need. neither next_year no none norm not_just on_stag only_som out_and out_it overrid. past plan_and plan_the point postmortem postmortem. project. python_# read_from related. reproduc room run_on sampl. san. schema see_how seed_# signal so. speaker_label surviv teacher. ten_minut tested than_twic that_isnt that_no the_calendar the_cost the_entir the_location the_only the_timelin the_total the_warehous the_wrong then_start this_by this_system this_up thousand timelin to_drop to_run try_to two_devic video we_open web. where_$ where_that with_different with_expiry 一件 三天 三家 上 上提 上界 下到 不再 且只 世 业那 两百 个json 个事 个外 个定 个画 个给 么选 也想 了吧 事务 二手 人怎 人民 什么 从这 从零 付款 以加 价 任务 会报 传附 你严 倒. 做吧 停. 元. 兄 先倒 册. 况. 净 划的 到. 到底 到那 动页 区用 十 半夜 单 博 卡训 卷. 双 发包 发现 变量 吃 吃了 各用 和库 和抓 回测 回滚 固定 在写 地里 均值 型数 多次 天气 天能 婆 字都 就冇 就有 崩溃 己重 师兄 带的 序能 序都 底哪 店员 得兼 我完 我老 户. 拜 指派 按老 按这 据的 排上 接到 控. 新点 无 时换 易的 暗色 暴力 最 最长 有点 本子 本里 权 架 某一 树. 次方 款 比赛 民币 池 没信 没写 法的 测器 溃 漏了 点要 玩. 用各 画面 略 的关 的十 的大 盖还 相 看板 着也 码里 碰上 礼 礼拜 神 第几 算下 精 纸 纸上 结论 续# 老婆 考虑 能收 能聊 能过 虑 西都 要变 要接 要提 要随 解析 认一 评测 试了 询. 说明 货. 购 跑的 跳. 这下 遇 道题 都能 醒. 错的 间了 间就 集中 面开\",\"10\":\"#_component #_帧 :algorithm :choice :howTo <during <full <giv_it <nothing_in <offlin <pleas_work <restructur_the <shared <statistic <tabl <web <不_知 <冻 <冻_结 <创 <创_新 <别_的 <单 <外 <库_存 <快 <快_照 <我_也 <文_件 <有_看 <比_赛 <消_息 <滚 <行_高 <规 <长_度 <需_求 <领 =light>note =note< @_but ^big ^tabl ^学 ^引 ^明 a1 a_student and_by any_# api_and ask_me burst burst. by_several carry_out creat created crypto current_one devic. during entered exactly_what exception export. for_exist for_our for_six for_ten frontend. gc. going. guess. happen_again happened. has_a hav_one incremental. independent invit is_set it_happen just_a kernel. label left. log_and memory mov. need_to nothing_is obviously of_what on_and org. out_whats perfectly. php pleas_work prov react. recipient reminder requirement. restructur_the run_in scroll semantic shap sid. sourc. stat. structur subscription_as t_和 test_and the_$ the_plot the_project the_web the_websit then_recover thing_is to_be to_really ui. upgrad. vs we_got we_lost when_we which_of wrapped you_need 一圈 一路 下午 下线 不是 两台 两天 个单 个子 个领 么对 也可 也都 了八 五年 交的 人能 人脸 从来 价. 但别 余量 你来 依 依据 值分 做个 八 再弄 冻 冻结 几十 创新 别强 到下 到别 到消 到过 务. 十七 千张 单卡 厨 发一 只到 只有 后几 后怎 告. 员能 周全 和数 和甘 和自 因 块# 型推 多的 多长 天凌 天文 头每 学到 封面 小学 工具 幅 形. 情形 我又 房 把五 把人 把会 排. 推断 提成 支付 数都 方的 日元 明显 是写 是整 替我 有理 有看 期要 期还 机器 来定 板和 极 模糊 次里 款. 步 死. 段里 每家 法你 泛型 派. 特图 甘 甘特 用户 的. 的app 的值 的做 的板 看哪 着地 码都 研究 碍 秒的 移的 究 箱 糊. 老的 能存 能恢 行高 要部 计算 试着 请求 调度 账本 路的 踢下 通过 道最 都删 都很 都看 都跑 量化 销 门的 间的 障碍 雷 雷达 面挂\",\"11\":\"#_too <admin <and_every <and_mov <and_one <as <back <crontab <crontab_里 <deriv <i_dumped <it_never <one <patroni <per <query <run_on <shar <that_mean <不_同 <两_边 <产_品 <但_它 <你_来 <依 <依_赖 <加_了 <头 <客_人 <师_兄 <库 <待 <打_开 <搵 <有_什 <要_有 <记 <输_出 <还_得 <高 =>migrate =document< =latin-clauses6 =light?>fact =plain =plain4 @_下 ^back ^from ^get ^im ^wev ^今 ^删 ^弄 ^接 a. and_@ and_every and_nobody and_photo app_and back_from bigger chang_so clean clearly continu continu_to correlation correlation_with cost count_the crontab_里 custom cut_it deriv design_and detect did_not downtim downtim. drop_out dumped dy edit_the enter. every_minut featur. feedback. fil_for financ get_a giv_it go_and going_on habit happened i_dumped implement_the ingress input key lat logged master minut nan of_thes parser pointer reminder. renam. revok saf sat school slow split_by streak streak. that_this the_filter the_watch there_and threshold totally tracker two two_of what_happened written 一阶 下个 个库 习惯 了 人会 以前 以及 们明 件事 份也 估都 但它 你改 做法 停机 储 共享 再转 几次 出能 到行 前是 动出 十年 午夜 协 发的 因先 在查 在消 士 外部 多个 大 它在 官 官方 定 宝 寸 少的 局 并说 度和 开pr 惯 想法 成正 我确 户一 打. 抓包 担 拖到 掌 播. 时任 是查 有五 有几 来. 某 查表 根因 概两 概率 正经 波形 注明 派单 涨价 用着 界的 的回 的年 的树 相交 省事 码和 系 线性 给定 肯 肯定 能保 能坏 能的 能给 自行 药 落在 行时 视 边权 迟 遇到 那边 里多 隔几 难度 页. 页面 骑 骑手\",\"12\":\"#_item :migrate <#_@ <and_@ <can_this <created <full_text <label <n_# <new <not_a <rollback <safari <tim <work_out <不_能 <个_事 <共 <关 <再_自 <刚 <可_能 <学_校 <崩 <师_傅 <想_不 <想_给 <所 <报_修 <拼 <拼_音 <按_这 <既_然 <有_没 <标_题 <每_一 <用_着 <算 <系 <评 <评_测 <误_差 <过 <退 <项 <项_目 =heavy?>design =heavy?>routine =latin-size15 =latin-size6 =light4 @_has ^linux ^my ^peopl a_gam all_fiv and_java and_wer and_writ api. argument. as_the at_each back can_los can_this decoder differ_by each_step early early. featur_flag feed for_prod friend_feed full_text get_recreated gpu in_there in_two initial interfac its_about its_in ive level lik_a mov_from not_at other. over particular planner queu_for recreated released search_across search_and snapshot solver stag. stat_fil tested. text_search the_fiv the_process the_schema thread. way_back wer_at whats whats_really window you_com 上线 下礼 不了 不等 个系 么. 也没 也配 了多 五百 从头 付. 会乱 会变 会放 会跨 传话 但 你看 做一 八十 六千 再自 几秒 出去 刷新 区. 十来 单线 原位 变成 叫号 可能 和历 在上 在某 天要 头先 子用 存 完我 完自 定时 对方 尽量 币. 布 往左 得特 想给 户能 把对 把能 抖 拖拽 拽 挂. 按两 挪 换到 新一 时把 明加 是谁 显. 板要 格的 案 案. 步数 死的 泛 然这 照样 电话 的数 的日 的空 真人 着用 策 线索 结局 能出 能单 能进 能连 舍 舍. 范 认了 让 记的 试集 说没 调不 调换 贴着 跑都 透. 都正 都系 里每 钱. 销量 阵. 阶 需 预处 题\",\"13\":\"#_run #_但 #_多 <and_get <asan <big <but_i <honestly <i <includ <mov_from <peopl_keep <thread <以_及 <减 <删_掉 <宁 <宁_可 <弹_幕 <扩 <报_表 <数 <网 <至 <至_少 <话 =heavy?>theory =latin-size10 ^honestly ^i ^new ^separat ^产 ^扩 ^系 a_phon asan be_used been can_show enemy engineer every_one fiv g. honestly identical_to if_possibl if_that into it_never it_split ladder. learn leav leav_it los_a lost. mak mak_the miss monday morning one_dead pars patient peopl_keep perfectly pipelin_is plac. plugin pop read_of screen. sensor show_nothing signal. so_hav sourc stag_and stuff suit that_can the_background the_complet the_gam them think_its this_morning through_the unity updat variant want_an with_their without_the 下的 不能 不行 个下 举 么不 也得 了人 他那 会卡 传 估. 余 候偶 先改 先替 关. 再估 再加 出海 别处 到是 到第 刻 十一 卡在 历 去重 口都 台以 司的 和日 哪. 唔得 啥也 器也 场. 多人 多扣 存储 宁 宁可 定. 定不 尔会 尺 尺寸 开放 开源 弹幕 强 很 得出 得在 得把 惯. 扩 把关 招 挑 搞. 收到 时刻 明为 是错 最后 有没 条一 来应 根号 比是 气 没有 法 源了 版我 理出 理论 生. 用改 电. 百分 的下 真正 硬件 策略 算了 索引 给一 络 能指 至少 致. 要全 许 证一 证不 识别 话. 谁. 调参 贪心 赖的 越好 跑 轮的 运营 进我 进来 追 选字 都列 都找 钟 间有 防抖 限的 随 面下 面和 音的 验都\",\"14\":\":mayOffer <a_customer <and_its <enemy <find <gc <lik <model <my <resumabl <user <个 <今_早 <代 <代_码 <以_前 <以_后 <任_务 <估 <做_一 <刷 <刷_新 <发_版 <大_促 <每_人 <每_天 <用_户 <硬 <组 <规_划 =han-clauses2 =han-clauses3 =heavy>design ^this ^两 ^待 a_customer and_get and_goe chrom com_up design detection emit entir_codebas ever fail_mayb gaug get id_lik insert is_too item. its_not library. mayb_# morning_and must_continu myself. nearly need need_an onc. or_so order organisation p99 payload really_going ref resolv resumabl resumabl. revers safari sdk server_is snapshot. spec step the_stack think_i what_happen whol_library 一家 一晚 一百 一秒 一轮 三方 三秒 不去 不固 不该 个东 个来 也会 了我 五 人 人. 人工 今早 他说 代一 仿 会跳 似比 何 像头 入法 关键 再给 况下 出结 分配 划一 刚接 到电 到的 务 印成 去看 又好 后一 后再 呢 呢. 品 团 外卖 大促 字和 定还 少越 尽 己发 师说 年底 度还 式 录也 想不 成. 我翻 手册 扣一 找了 找的 掉的 搞个 摄 摄像 改一 教 断电 最近 有人 机房 步长 每人 永 永远 没 法别 法和 派 电流 界. 的习 的近 算上 系统 续 能下 落 落. 规划 赛 走. 越少 边能 近似 还得 零\",\"15\":\"<#_# <approved <big_one <insert <self <then <what_happen <what_i <一_百 <也 <也_不 <二_十 <五_代 <会 <功 <功_能 <可 <同 <对_不 <导_师 <弄_一 <想_做 <手 <接_不 <文 <方_向 <有_两 <玩 <硬_件 <组_件 <需 =>fix =light5 ^approved ^个 ^做 ^消 ^类 ^网 access. all_i and_everybody and_figur and_implement and_only any_of anything_that archiv argument ask ask_about ask_for at_any borrowed can. command_to conformanc conformanc_suit decod delay faint flow frontend if_something job_and laptop. must my_old onc packag. phon project query. reconcil. repo. report. separat shared shared_conformanc so_yes stack. testflight than_one the_audio the_parser this_month this_week thre_in to_work touched unreadabl vm want_it window. wont wors you_mak 一分 不 不一 个输 也在 五个 五代 人的 从右 件 会不 会记 似的 全换 八点 况 凌 凌晨 几页 分. 初 删了 动转 区的 发布 右往 周的 回退 在要 型. 好再 子# 子. 实测 家公 导师 小传 左. 差界 帧. 并注 志都 情 想印 成了 成每 才# 明见 晨 果不 楚 每 测有 浏 浏览 清楚 溯到 爷 的索 竖排 老式 节点 要一 见第 览器 误差 负的 转页 过来 都帮 重新 集 靠 页并\",\"16\":\"<exception <is_a <nothing <reload <so_i <zero <主 <交 <他_说 <再_给 <客 <对_手 <导 <约 <能_一 <识_别 =demands3 =heavy6 =plain9 ^every ^thats ^we ^仿 ^马 a_tre activ algorithm alias but_i checksum commit_that component. copy_of cost. dependent detail edit every_stag fil_and filter_to gam. gil googl hav. height. how html it_merged keep_ask licens lockfil log. look_identical los machin need_a nod not_find offlin. one_it out_how pattern. plug plugin. pop_in production profil_look properly puzzl puzzl. reload. search server sit. the_gil the_level the_server threaded tun. turn_on two_year upgrad wasnt wasnt_the we_can we_mak we_need what_it what_you yes 三个 上要 个g 个站 也一 乱的 二维 交易 们把 余额 再打 划 删除 动了 句 各 唔 团的 固 在一 在他 头了 字幕 对手 少几 差 师 开一 慌 懒加 手也 把页 换成 推 提醒 搭 是另 有他 有可 点慌 点都 现不 现了 的地 监 监控 看报 看着 管理 约 给我 统. 联系 能停 能自 诊 语 说光 转 边没 那样 错. 隔 需求 _on\",\"17\":\"<about_# <cant <command <id_lik <invit <snapshot <thread_# <一_场 <为_什 <可_我 <同_期 <带 <怎 <怎_么 <手_机 <类_似 <网_格 <这_事 =heavy?>build =light8 =light? =plain>undefined ^手 a_tool account. action admin all_different and_find and_when audio broken click. db dead. devic enough goe_to gpu. had_the host. i_hit is_# no_signal plug. re reconcil restart. sigsegv sigsegv. spec_for tank thread_# to_mak transaction. tun unreadabl. variabl 一场 三 上八 下周 个c 个类 主 么 也做 书. 以上 任何 份是 会多 做. 加. 加了 务那 去会 只是 可我 史. 同期 后发 哋 在二 备. 完. 层也 嵌 志 怎 怎么 想的 慢了 所有 搵 数和 既然 析 果 格加 次改 版. 现 的ai 的字 的设 看不 竖 站同 网格 能吃 能落 要出 要按 论. 这事 道. 里的 量 间存 限.\",\"18\":\"#_crashed <a <about <emit <exception_typ <wev_been <假 <同_一 <学 <所_有 <方 <没_有 =>build =fault< =signs2 @_$ ^model ^三 a_migration activ. and_anything and_has architectur are_in at_$ bounded by_@ col crashed crashed. detail. differ dont en exception_typ for_a gam it_myself its_tim java kernel phas. pinned pipelin plac really remot. rotation saw should_only someon_els staleness suit. thats_all tim_this tla touched_and triggered two_earlier two_fix unrelated updat. we_hav wev_been where_theres 一倍 一看 上. 不走 个办 个加 么就 也只 也自 书 会先 传输 假 儿 到不 加字 午 卸了 台的 国外 夜 实现 就修 年的 息 情况 我一 所 据隔 掉了 接打 撳入 数是 新发 日志 时区 明这 有个 有自 机电 涨. 的事 的走 看又 组件 能找 规 览 让朋 试里 轨 过的 那部 防 面 项\",\"19\":\"$_# <and_prov <clos <creat <r_é <既 <时_间 <现_在 <监 <监_控 <类 <这 ^creat ^模 a_real a_window an_architectur and_$ and_sync and_without backend bed best broken. by_thread changed crash data_is do_a earlier framework framework. given had_it host icon identical is_unreadabl k model never_had night. nod. paus pi r_é rotat sec see_a several testflight. thes. todo_里 tomorrow use_that voic è 不掉 丢 个国 人过 件. 估 作文 促 入去 几条 到后 千万 千步 发了 发版 和 四十 在客 套. 局. 工 己想 应用 引 引. 形状 必须 懒 戏 才会 打乱 易 替 法都 游戏 的剪 的电 的账 短信 能解 落盘 要开 识的 说 说他 账号 过两 近的 远. 那儿 里那 须\",\"20\":\"#_step <#_of <and_use <do_a <given <past <prov <third <undo <任 <假_设 <各 <数_据 <现 <省 <能 =heavy?>audit =latin-clauses2 ^yes after_# all_over android any caus. different divergenc everybody go go. le leak_in mixed overflow past. self the_api the_best the_plac them. this_is to_stop untrusted 万行 互相 分之 到十 友说 器上 在自 备的 大越 对了 小. 少 崩. 库 库. 式. 得有 想做 我这 抢 报修 控 播 收敛 敛 料. 条不 溯 电测 的老 箱子 缓 能发 能对 营 要# 言 认的 货 越大 过一 追溯 退回 里大 量就\",\"21\":\"<all <creat_a <仿 <卸 <四 <在_我 <对 <师 <我_去 <时 <最_近 <根 <步 <端 <识 =>design =plain6 ^implement a_pattern account and_an auto box break_it break_something codebas creat_a driv eleven everywher. exact few_sec fre giv_up grouped job leak lin. mov one_nod optimal optimal. pattern primary typ. wal webview yes. 不同 不收 互 修 值 内核 写入 出现 卸 原因 在我 在有 备份 它 客人 对 岔 币 很小 成立 我去 料 方案 权限 条已 求 现一 的不 的线 看能 能回 误 费. 跑到 钢 飞 马\",\"22\":\"<appl <key <r <work_through <到 <或 <报 <马 <马_上 =edit< =han-size15 =light?>edit ^appl ^算 across_the appl becom client_with driv. each_other exact_same full_security had happen how. interval mak_an mounted out_a production. rotation. so_we stock. tenant. that. that_mean that_to thats the_exact the_phon to_# to_find to_nan turn_and 一句 不到 不用 不认 丢一 严格 了四 代码 们这 内 再出 别人 别结 各种 天又 存档 就对 布能 引擎 我把 按@ 擎 星 果会 校验 波 的钱 秒. 立 线下 网. 能一 认识 误删 走了 过十 退. 钟自\",\"23\":\"#_so #_也 #_秒 <som <think <或_者 <接 <误_删 <还_不 =>construct ^时 ^误 an_argument answer approach desktop et g goe_away handl i_can i_hav it_properly kv leav_the lost night peopl. play_it r repo schem spreadsheet stabl stop_and uniqu web without_a work_through 一部 不好 串 主机 么改 之三 了六 京 低. 做了 减 减半 出 北 北京 半个 卖 始. 子 得以 怀 怀疑 我想 或者 扣 报表 明明 是根 有两 来分 板上 档. 消息 百万 省得 确 突 符 第三 轮 里看 间也 领 马上\",\"24\":\"<figur_out <implement <leav_it <we <五 <前_面 <加_一 <唔 <接_着 <端_口 <过_十 <还 =>audit =howTo< ^given ^大 afterward afterward. and auto_updat idea liv no_idea payment prov_that slow. step. still tenant the_memory todo up_with yet é 上周 上都 严 个改 个能 冇 几行 分钟 去开 周 国 小区 弄. 张图 得跟 快的 想知 据. 方. 既 晚一 有任 板子 校 没挂 海外 画出 疑 秒 端口 结 能跑 证 赢 走 赶 这儿 都对 飞了\",\"25\":\"<everything <get <有_的 <还_要 =audit< =signs1 ^想 a_spreadsheet abandoned and_i arriv cant_see hav_no is_up output ram rat reload swap sync. tear the_repo track train weight. wev where 也不 京时 传两 内出 反 各的 回来 多 字符 宝那 想把 户的 是编 来了 活动 疑是 的备 的都 直播 短 突然 跑三 高\",\"26\":\":theory <never <wev <writ_a <两_百 <实 <实_现 <想_知 =heavy>fix =heavy>theory ^这 am and_theres clos_the com dead flash has log one_commit printf printf_就 rat. react stag the_shar this token turn want_the 串. 也通 乱 产 位. 入. 全是 器. 开o2 弄 志. 成个 户了 收 放一 月都 海 涨 的模 目 确认 索 线一 而更 说想 量没\",\"27\":\":discuss <mov <train <with_test <work <注_册 <百 <线 =heavy>construct ^百 and_undo at_# can_leav crown gc heart if_any load. offlin out overflow_and phon_in review_of through_all tim. with_test 为什 事. 什 六个 冇事 四 备 彻 彻底 据库 摆 明 更 机. 漏. 语言 近 还不\",\"28\":\":still <not_every <one_commit <不_用 <两 <就_是 <开_始 <把_这 <注 <这_个 ^how and_handl apart appl_watch commit_each global never not_every nothing. ok only_with open_issu overnight peopl servic somewher stock stop the_mileston turned whol_app workflow 万. 个客 代 假设 删 到一 厂 历史 史 器的 密 幕 开个 想让 把整 板说 没见 游 的写 盘点 符串 而 能加 见过 费 起玩 远\",\"29\":\"<and_it <clos_the <figur <mak <tear <tear_it ^leav c down_the everywher forty go_over messag op regex something tear_it thes un y 不出 两千 全 务器 半 友 四个 快照 户那 次会 的代 破 译 还要 连线 道 那条 部分 都不\",\"30\":\":requirement <n <算_了 <迟 ^our and_use as_possibl backtrack dep every_night i_am it_open law multi of publish ram. remot the_org tray 一块 个数 出不 快 息会 我找 找 改过 晚上 编译 能把 自 证. 路\",\"31\":\":construct :wrong <go_over <swap <swap_the <把_整 <服 <服_务 =heavy?7 a_day apart. data everything its_at payment. pick_the small swap_the system want work_out 下单 个月 公司 十的 千 单. 后面 外 就不 的东 着 着弄 问我\",\"32\":\":elusive <split <全_项 ^一 ^主 ^把 dep. every_fil in_every lets mileston som stacked the_gap this_goe up work 他自 全项 剪 十万 吧. 年 每天 百 的情 线上 老板 论 识 都是 面要\",\"33\":\":document <exist <how <i_want <only_with <peopl <pick <做 <老 =heavy>migrate =migrate< ^后 ^老 a_small est exist from_scratch implement point_at scratch scratch. someon test. watch 任 会丢 做到 加密 活 真 类似 联机 能 认\",\"34\":\":system <only <传 <朋 <朋_友 <竞 <竞_品 <误 =heavy?>review =latin-clauses3 ^朋 ^要 height mileston. pack token. 一样 东 东西 两次 客户 崩 或 时. 机 点开 用每 电 竞 竞品 结果 至 西 退 题.\",\"35\":\"<mak_the <no =>theory =demands2 =light>edit ^split car flash. gap_without much non org pleas_do split we_already 个浏 个项 吧 场 套 存的 得 必 漏 界 知道 秒内 被改 西. 通.\",\"36\":\":fact <build_me <后_面 across app be. build_me halv open together 一套 个后 出. 区 司 开 着做\",\"37\":\":unchanged <pleas_do ^pleas ^根 a_few actually ai arriv. cant_be co gap red theres with 万 两块 根\",\"38\":\":audit both_sid cpu do_the firm hard outsid produc servic. two_tim up_to 付 反而 啦 啦. 始吧 审一 形 把这 早 晚 朋 朋友 通\",\"39\":\"#_of :unfinished <i_am <i_need <pick_the <想 <有_个 =plain7 co_op find key_are o2 onlin_co out_the possibl red. rollback very 不动 也 家 是按 注册 都在\",\"40\":\"<we_already <以 car. do editor me_a notic thre 个不 会. 唔好\",\"41\":\"<an <editor <not =light7 ^the about_to all_# both each. fac operation peer success_and together. version. version_of yet_a 上吧 户 治 继 译器\",\"42\":\"<red ^red possibl. undo weight you_should 当 省\",\"43\":\":live <唔_好 <老_板 =plain2 anyon asked figur_out notic. on_nearly 己的 据 联\",\"44\":\"<thats =light>routine background n 个会 个点 钱\",\"45\":\"<cpu <有 =heavy7 an onlin tim tre 数据 步都\",\"46\":\"<就 <要 =latin-size90 i_need 都得 项目\",\"47\":\"<lets <our <thre raft. same 个一 册 客\",\"48\":\"<with should_say success undo. whol 每一\",\"49\":\"<就_当 <我_想 =light?7 =theory< and_its bored bored. precision raft typescript. writ_a 似 器 就当 当作\",\"50\":\"<every a_multiplayer build_it multiplayer the_whol 多了\",\"51\":\"^从 ^我 and_it one. 从 开始 线\",\"52\":\":contrast bill break cloud nothing other say_that typescript 做 始 整个\",\"53\":\":replace =light6 boolean mesh our 搞 老 这三\",\"54\":\"^服 do_all recover 作 块 板 要.\",\"55\":\"engin has_to hav_asked i_want sid thing 对. 继续\",\"56\":\"of_it on. other_street 玩\",\"57\":\"<这_三 figur 想\",\"58\":\"<the_big =heavy?>lookUp the_big 会 己 续. 自己\",\"59\":\"<开 a_full\",\"60\":\"<继 <继_续 =light ^继 full 接着 越 过.\",\"61\":\"<go all_of nope nope. 鑊\",\"62\":\"<nope ^nope cant\",\"63\":\"<both <全\",\"64\":\"=light>build it. street sync 面两\",\"65\":\"事\",\"66\":\"<build <build_a 都\",\"67\":\"<crack build_a crack few of_this\",\"69\":\":start theyv\",\"70\":\"all thing. version 又\",\"71\":\"<从\",\"72\":\"^build signed\",\"73\":\"^run\",\"74\":\"big_one off\",\"75\":\"whol_thing\",\"77\":\"every run_it\",\"78\":\"=light2 в\",\"79\":\"<same build\",\"80\":\"goe\",\"81\":\"<run 一起\",\"82\":\"<в а что\",\"84\":\"big\",\"85\":\":manyAttempts\",\"89\":\"without\",\"93\":\"<run_it\",\"114\":\"off.\",\"128\":\"seit\",\"131\":\"^\",\"-90\":\"@\",\"-89\":\"表\",\"-88\":\"\",\"-84\":\"@.\",\"-77\":\"=han-size50\",\"-75\":\"一下 .\",\"-72\":\"还是\",\"-70\":\":finished =signs4 段\",\"-69\":\"as 本\",\"-67\":\"加个\",\"-66\":\"=heavy9\",\"-65\":\"复\",\"-64\":\"下.\",\"-63\":\"add at_the\",\"-62\":\"my they\",\"-61\":\"$ 名\",\"-60\":\"=heavy3 pag\",\"-59\":\"but\",\"-58\":\":refactor <@ =light9 =plain? which 标 配\",\"-57\":\"=han-clauses9 check\",\"-56\":\"=explain< for_the 号 改 重\",\"-55\":\"=plain?>undefined 为\",\"-54\":\"<改 after 些 抽 时候\",\"-53\":\"that 录\",\"-52\":\":explain modul next 看看\",\"-51\":\"button will 候\",\"-50\":\"error 不要 片\",\"-49\":\"=>explain when 写 加 示\",\"-48\":\"=han-size32 keep 我看 提\",\"-47\":\":negator =heavy5 add_a top you\",\"-46\":\":passage :yesNo chang or was why\",\"-45\":\"=latin-size32 =plain>edit 可以 讲 那个 页\",\"-44\":\":naming :scale <add <can ^mak is 接口 查\",\"-43\":\"=han-size90 the_same 之后 也要 帮 日期\",\"-42\":\"<用 <结 =heavy>lookUp review their 数. 过去\",\"-41\":\":decay <it =heavy?5 =heavy?>edit =plain5 becaus 下 下来 个表 图 用 看. 角\",\"-40\":\":note =heavy8 and_a first on_the thos whether 住 影 期 的时 连\",\"-39\":\"<which <第 failed just list worker 占 口 图. 完 帮我 看 面的\",\"-38\":\":edit :resolved <我_们 =heavy>edit if show want_a 其 打 日\",\"-37\":\"=>weigh email send 之 写成 几个 小 比 清 然后 空 篇\",\"-36\":\"<结_果 ^加 it_should return should stay 个. 剩 响 太 方法 码 计 贴 跟\",\"-35\":\"<just also befor branch not try 啥 持 记 都要\",\"-34\":\":lookUp <could < =design< =heavy?>weigh post row there 信 用的 端 起来 跳过 顺\",\"-33\":\":stakes <加_个 <抽 <是 in sort the_other 令 其他 去. 影响 置 背 连接\",\"-32\":\":detail :weigh <其 <然 <然_后 last month. pleas push review. whatever 们的 合 咋 哪个 就行 时 每个 环 \",\"-31\":\"<请 =heavy?10 =heavy?4 pass put than 一条 一段 不对 写的 天的 成一 掉下 选\",\"-30\":\"<so =heavy?>migrate ^one does field modul. number option 两个 优 失 字 安 安全 留 第二 词\",\"-29\":\":surprise <on <大_概 <每_个 ^add and_mak at call ci fil into_a per there_is up. your 一天 启 命 扫\",\"-28\":\":pointer :routine :why =heavy>undefined =heavy?>explain ^在 ^第 a_singl bug delet dns doesnt fil. i_get loop mod pdf 学 射 小程 延 户端 提交 改成 码. 第一 要有 警 那一 \",\"-27\":\"$. :fault <其_他 <再 <只 <在 <看 =heavy?>fault bot by checklist dockerfil ignor look max new only_the said sometim 制 填 我自 的小 第 答\",\"-26\":\"#_# :openQuestion <and_what <按 <改_成 <还_有 better chang. fine on_top out_of siz this_app when_i 下角 了一 列 包 天. 失败 已 排 显示 条 来个 检 的方 种 败 重复 项.\",\"-25\":\"<$ <there <try =>refactor =heavy>refactor ^theres ^过 csv dat diff failur its_a me run. script stream the_real try_a use 个文 为啥 了三 命令 啲 基本 文 等  _\",\"-24\":\"# <becaus <check <if <security <want <编 ^每 do. it_to know print target task the_next wrot 两种 个方 先 台 基 头. 拉 条. 模板 看是 程. 站 粘 能重 超 这一 这么 进 配置 键 验\",\"-23\":\"<security_review <when <with_a <照 <给 <顺 =heavy?>fix ^go ^security ansibl ansibl_rol as_well day. hav_a hour month now pleas. result run_the that_you 再 发给 另外 告 在是 定要 异 按 掉. 文件 是一 算. 给 还在 .\",\"-22\":\"<but <另 <跑 =plain?5 =plain?7 ^会 apply bit caddy dev key. of_the retry team tell templat too. 个版 么办 二 他 像 全量 务端 去 块. 堆 境 成ansibl 按钮 掉 提示 敌 有十 格 汇 满 登录 白 稿 给客 脑 议 起一 超过 车 较 里 钮\",\"-21\":\":build <and_then <在_做 <已 <我_看 <设 <运 =heavy>explain =heavy>routine =signs3 apk carry_on compos dark docker giv_me header ids instead min note nothing_to on pag. rather redo way_to 下就 下面 个图 个设 个问 了的 仓库 体 便 名. 图形 在做 声 字段 建 开到 我要 操 操作 是两 比较 照片 版本 环境 直接 自动 菜 计. 请 返 这. 验证\",\"-20\":\":destroy <look <一 <不_要 <为_啥 <先 <另_外 <后_台 <能_起 <超 ^what ^小 agent and_what book box. comment cor format map notebook on_it own security shouldnt spik the_first to_see to_the top. u which_is x you_do 一小 上面 个连 中途 久 久. 了两 先. 全局 加上 动 哈 因为 心 成的 护 报. 新. 本是 概# 比. 照这 生成 的那 能起 致 要换 链接 页要\",\"-19\":\"#_button #_分 #_篇 <plan <use <what <whats <上 <仓 <仓_库 <但_是 <我 <每 <点 <第_一 <能_不 =heavy2 =plain8 ^try ^跑 as_a away. cover doing domain end. even fine. into_one is_that light me. middl rebas remain right. sery she skip story styl the_build the_last the_load warn word you_hav 下载 今天 例 候是 兜 凭 凭证 发. 只 台机 在这 够 差异 搬到 断. 期. 检查 登 程 笔. 签 篇. 线程 被盖 连续 部门 门.\",\"-18\":\"#_条 <and <commit <it_should <stream <want_a <保 <只_有 <右 <左 <最 <重 =refactor< ^it ^when ^仓 ^地 ^线 ^给 a_tim back. can_we connect could_you count cron do_i error. exampl exit for_this four get_the im its let limit look_at nam no_need null of_them picker platform progress rang refund replica request seem set. shar_the shard switch the_middl the_old the_run this_one tick whether_it 上看 下文 个服 个部 了下 仓 使 信. 关了 分的 列表 到三 办 十秒 复制 完了 就三 应 延迟 志里 想要 我改 有时 栏 横 电脑 积 组 能不 能变 试. 跳 还剩 这种 遍 那些 量. .\",\"-17\":\"#. :feature :wide <and_a <draft <they <typ <升 <审 <我_要 <排 <提 <整 <最_好 <编_码 <配 =heavy?>fact =light?5 =routine< ^giv about_two against and_keep and_should and_the at_a but_the chunk commit debug directory doc duration each for_now forc from_my group he how_to i_know in_my instead. it_with main. missing most nas_上 present ran reconciliation respons restor rol same_for say_ see_it than_# the_sort theyd to_@ top_of use_the who 一万 一次 上报 不住 且 个分 个字 中 么给 会自 准 分享 另 右. 启. 商 嗰 在# 天没 希 建. 归 描 斤 旧 是 是每 机号 查一 滑 满了 点一 物 矩 码有 筛 给他 编码 缩 要写 调用 跑. 载 过期 返回 选. 途 长 顶\",\"-16\":\":tests <could_you <i_get <need <that <which_is <太 <并 <想_要 <拿 <测 <这_些 <这_套 =>tests =light>fact =why< ^that about_the and_if at_present backup batch carry cas centos7 context description done doubl everyon failur. fals function good how_many id in. includ_a into_the it_again it_on it_work lik mock my_phon on_every partition pnpm port question rang. replac_it replication rest scheduler shipment slid so start test thank the the_rest the_top to_chang trip up_the what_would with_it 万条 不. 不让 也照 你 保 保持 倍. 免 六百 内网 再写 十台 发 发送 取 后上 周五 咋样 响应 喺 在手 孩 小游 己往 底. 异. 得去 想在 成走 打开 执 批 拿 散 斤. 最好 有六 来 法. 点会 甲 看了 站点 粘贴 表和 要是 让用 调. 转到 输出 这段 速 里面 重启 错误 顺手 _of\",\"-15\":\":askedValue <can_we <fix_the <giv_me <ios <is <mak_it <return <should <tick <try_a <writ <不_对 <别 <应 <异 <异_步 <想_改 <放 <日 <日_期 <测_试 =>fact =fix< =heavy>tests =heavy>transform =heavy?8 =heavy?>howTo =light3 ^commit ^no ^start ^tick a a_test a_whol allow and_add bound budget button. cam card concurrently down email. empty export fail feel flaky from_our good. incident index insid investigat itself lag land migration. next. normal o order_that panda pin preview proper rather_than remind respons_cod result_and rol. seem_to sort_key summary the_security using valu what where_we year_of 一份 一台 一堆 一行 三次 上传 个目 主管 于 人在 今 份 俾 写个 写出 刚才 别写 前 反了 同学 同时 在@ 在只 复盘 多秒 字节 实时 导 就够 常 应该 开的 张表 抄 授 授权 搜 摘 时序 是这 更新 最多 月的 有内 没看 灰 烦 然 片. 生 的也 的话 看下 矩阵 称 筛选 者都 行 要个 记下 该 跑完 这些 这几 这样 镜像 面上 首 黑\",\"-14\":\"#_year #_就 :transform <delet <even <export <giv <he <its <jellyfin <keep <nas <nas_上 <no_need <rebas <thank <when_i <会_员 <公 <写 <删_了 <前_后 <想_加 <线_程 <自 <这_种 =>howTo =>note =>transform =heavy>note =latin-size22 =signs0 ^ive ^nas ^som ^two ^为 a_second accept address after_a after_i another anything apk. befor_the caller can_it certificat check_the commit. control csv. does_not fit fix. for_an grab halfway hav_the here hook i_think if_the it_every jellyfin keep_them lead mak_a matter meantim meantim. mm mod. my_own nobody now. of_every of_that off_by off_in offer old on_a outliv output. platform. read remind_me remov see sequenc so_it the_cod the_exist the_meantim the_result them_for thre. to_a w what_a yet. 上一 上时 个pod 个对 之前 习. 了重 从# 信息 俾我 八百 出差 则 剩几 办. 加到 十二 升到 右下 哪 啊 啊. 嗰啲 复习 好像 如 存在 密码 就十 序的 库盘 应. 异步 我. 截 手动 抽奖 拉一 持续 挡 排了 接. 改进 敌机 文. 文档 昨天 是做 机有 条都 来是 样式 格式 桌面 模 段. 消. 滚. 炸 用现 的前 的图 的接 码在 离 积分 空着 章 组. 能放 能看 菜单 警. 议. 记了 话 读 跑不 路径 载. 边要 过不 送 递 配上 链 默\",\"-13\":\":concurrency <dev <dont <i_think <ignor <propos <sampl <show <stag <tick_them <was <whatever <一_种 <分 <已_经 <应_该 <影 <想_在 <等 <车 <那_个 <金 =>document =>edit ^review ^右 a_proper affected all. and_leav befor_i being but_only can codec column. definition demo dev. dry either_the fan friendly group_by her ill ingest interrupted is_it it_at lets_go look_lik number_# on_with outcom poll pr. push. query recommend refresh reset roughly security_audit sent shift. star started tabl_for tag telegram telescop templat. terminal the_new the_nightly the_notebook the_picker them_off third_of tick_them ticket tim_and to_do ttl two_hour writ_up wrong 一篇 一页 也有 了哪 二个 例子 做完 兜底 再把 出的 列. 到我 制粘 动的 勾 化 千个 咁 哪了 嘛. 在 声. 大概 奖 完整 审计 小孩 干嘛 平台 并 引理 录页 微信 患 患者 戏. 戴 打个 投 抽成 拷 接 方程 明白 昨 是三 是复 期的 本号 本机 查过 毛 洞 炸弹 照着 父 玻 玻璃 璃 的三 的学 的就 的操 直 票 秒一 空格 简 系. 统计 群里 致就 致的 表. 被打 要发 询接 详 详情 说我 贴的 起的 跑了 过了 这两 这套 迟到 镜 问题 面都 顺便\",\"-12\":\"#_min #_三 #_倍 #_天 #_的 <accept <after <and_add <at <can_it <check_the <error <explain <it_tak <nobody <pleas <remind <remind_me <warn <what_are <书 <保_证 <回 <图 <安 <就_三 <昨 <要_是 <跑_完 <跨 <转 =build< =heavy? =plain?8 @_和 ^dev ^do ^export ^on ^rebas ^you ^分 ^好 ^拿 ^照 ^电 ^车 a_databas a_new about_it against_a an_error and_not application bad befor_it both. briefly briefly. buffer by_hand clickhous codec_and container desync diff. download. dry_run every_tim explain final h5 if_its injection is_better is_not is_nothing larg last_month left lik_ lock_with los_the main must_stay no. out_what over_their partition. person photo pushed query_by quietly releas replac request. rss same_tim second select so_the start_the sum thank. that_the the_field the_key thos_two thru tried_it ttl. use_it valid what_are with_an with_no with_this would_be would_you 不想 丢. 个物 个转 买 了# 令. 使用 先把 再说 写了 冷 分开 到# 加起 加道 动修 占一 压在 原 受 合我 后 哪些 嘛 在会 在桌 址 坡 坡上 墙 字的 对角 就 就好 左下 开头 开要 弟 张照 悄 悄悄 我的 打断 扫一 把日 报的 挡一 换一 摘要 效 数组 整理 早上 明. 是正 显 景 最上 有关 条以 查询 根据 步. 每晚 没动 点表 照 的@ 的全 的出 的按 的是 盖到 看一 着走 睇 示还 算 算一 细 给# 网站 置和 能. 能正 能直 能算 能跟 色 英 要保 角显 设置 说. 课 败的 账任 走的 车上 过# 里要 量一 金额 钟没 闪 问的 间线 阵一 隔一 零点 静 面一 题我 验.\",\"-11\":\"#_day #_to :offer <# <add_a <after_a <api <but_the <can_u <do_it <includ_a <the_app <there_is <verify <writ_up <you <you_can <一_句 <但 <出 <删 <它 <建 <批 <整_个 <最_上 <有_人 <生 <真 <给_个 <还_是 <进 =heavy>review =heavy?>document =latin-size50 =lookUp< =transform< @_# ^accept ^after ^same ^前 ^文 ^有 ^顺 a_month actual after_the allowed always app. apply. as_they at_som block. but_never can_u cancel changed. command. concurrency curv dark_and default delta doi drain each_one env excel fail. fall fals. fetch flag. for_it form four_tim from_now hand. healthy his idempotent idempotent. if_there if_you it it_run just_the middl_of modul_and moved nginx not_the now_on on_call onboard one_but only only. or_# or_the outliv_the pin. plant port. present. propos_a q real_one retain return_a shift sigterm sit_on siz. that_is thats_the the_application the_commit the_doi the_end the_header the_status the_story the_target throw to to_try transit trigger undefined validat we_are wer when_the when_they widget would writ writ. x. 一. 一格 一眼 个pdf 个完 个导 个抽 个是 个要 中文 么处 了提 件在 住了 供 儿. 先加 关 分类 判断 到期 动. 动重 单词 原始 发到 变 只看 各几 启动 和模 品和 唔到 唤 商品 啥. 埋 多张 大模 始数 寄 对外 就说 局搜 并. 序 录的 往上 径 得像 微 想用 成 成按 我写 户正 执行 把worker 报 报警 抽个 拍 拖的 拣 按年 搬 改. 故障 数怎 斜 是同 是在 有到 本地 条码 板里 构建 查出 标红 楚. 比一 没报 注解 点按 画图 登记 的掉 的查 的证 看代 睇唔 答辩 管. 结合 置里 老是 花 表格 表里 要多 要怎 要留 讲明 讲讲 跳也 辩 边界 逐 遍历 里加 里没 间算 面是 音 麻 麻烦\",\"-10\":\":resume <apply <build_failed <cannot <env <flaky <handl <heres <i_keep <put <review <rework <spik <start_the <thats_the <the_field <the_other <theyr <typ_ <where <window <上_面 <从_库 <你_查 <做_个 <内 <再_把 <写_成 <医 <右_下 <地 <复 <奖 <存 <安_全 <审_计 <就_这 <心 <抽_个 <控 <控_制 <数_值 <有_时 <没 <积 <积_分 <算_法 <老_项 <肯 <肯_定 <背 <表 <计 <训 <讲 <讲_讲 <设_置 <趁 <输_入 <那 <麻 <麻_烦 < < =heavy4 =heavy?9 =light?>routine =review< @_ ^draft ^plan ^其 ^医 ^怎 ^提 ^放 ^整 ^结 ^背 ^讲 ^趁 a_better a_photo abl abl_to abort acceptabl added all_in already_hav and_whether another. at. badly be_abl branch. build_failed build_the called cancellation chart checkbox class codeowner codeowner. column comment. complaint configurabl constraint correct dd delet. design_doc directory. discord do_not error_# established every_# execution fastjson fastjson_# flutter flutter_app for. gap. general go_thru guid has_been heres history hourly hundred i_keep i_see i_send idk if_it ipad it_against it_all it_configurabl it_in jackson keep_the keyboard kill lag. land_pag latest link lock lock. locked mak_it matter. me_and mil mm_dd mor nearly_everything nin normalized notification one_has one_is or_whatever paperless par pool post. problem prometheu property rak real redesign reject renew requir reviewer rework row. row_chang runbook same. say. send_it send_to sha256 skill slot star. stuff_out target. team_get that_command that_we that_with thats_it the_chang the_compos the_incident the_platform the_progress the_thre the_tv the_window them_into then. thing_from think. thirty thru_them tool. treat tv twenty twic. typ_ ua usual validat. walk weather whol_diff with_max with_the without_chang work_with worktre worst yyyy yyyy_mm 一会 一直 一致 上连 下去 不准 两人 个pr 个动 个变 个提 个查 个环 为我 主要 也加 也能 也跟 习 了大 些得 人同 从库 从点 他几 件里 优先 优化 你查 入 八千 再来 划线 别 到最 十五 十页 协议 单列 即 原来 口的 只要 叫 台能 号记 合并 员. 咗. 嗰边 图片 在吗 在涨 地 塔 外面 多# 多. 多余 大. 天零 头像 夹. 宝的 实际 就这 己用 已经 布的 带个 广 征 循 循环 息就 想. 想先 想改 想看 慢. 我是 我用 户自 手. 打到 抽到 持一 按键 换掉 搜了 故 日先 时数 是. 晒 期格 来页 标. 步骤 段不 汇总 没事 清. 点了 特征 状态 现成 现有 理都 用注 由 畀 的pr 的同 的响 的排 的标 的菜 盘. 目. 目录 直在 盾 看见 端连 红 线安 练 给了 续传 聚 背单 能真 脚 英文 要加 要能 规定 视图 说少 贴上 趁 辑 输 输入 这条 进度 选一 速度 都没 配额 里写 重试 键盘 间差 际 限制 静默 面更 页左 页里 须是 额. 骤 齐\",\"-9\":\"#_as #_hour #_minut #_号 :joiner :stumped <#_and <#_的 <@_ <and_my <chang <ci <column <could_the <db <execution <giv_the <go_ahead <if_i <ill <investigat <is_it <note <on_the <redis <replac <run_the <shouldnt <sonar <still <the <the_build <the_two <use_the <usual <who <不_带 <不_过 <中_途 <之 <今_天 <他_们 <元 <公_司 <再_来 <划 <加 <升_级 <受 <名 <名_字 <定 <导_致 <想_先 <想_按 <投 <按_项 <有_些 <构 <构_建 <目 <稿 <稿_子 <老_谱 <要_怎 <让 <让_用 <训_练 <迁 <过_继 <这_么 <进_度 <遇 <遇_到 <链_接 <顺_便 <顺_手 <首 @_一 ^check ^comment ^dont ^explain ^for ^investigat ^sonar ^updat ^want ^不 ^他 ^公 ^存 ^它 ^设 ^里 a_bit a_button a_failed a_list ahead ahead_and already an_email and_forth and_hav and_resolv and_say and_she anything. approv are_the arm at_all becaus_the blank book. bottom. bridg bridg. bus but_not by_sid cached cam_in cell chang_and chang_anything chat choos clock. clos_and condition condition. configurabl. confirm conflict conversion conversion. convert could_the currently d daemon dbt dedup demo. dependency didnt differenc differently done. down. enabled everyon_els exampl. expect failed. fan_out fir first. fit_in fold for for_me forth fram function_in futur gateway general. generated go_ahead going_to guidelin guy had_a halfway. hash hav hit_the i_should i_will id. if_im imag. in_and incident. internal it_so it_writ its_already its_the jump_to key_is kill_the launch ledger lid lit log_lin looked m makefil mock. nan. next_week nightly nightly_backup off_the only_in optional outdated outdated. owner packag_with pasted per_messag pick_up pls point_befor point_on pr practic pump rac read_the readm real. redo_it reflect relay remov_the renamed return_# rewrit rewrit_the run_from said_the script_that short sid_by signup simplify sonar stay_as step_# telegram. the_description the_ledger the_reader the_request the_respons the_scheduler the_tabl the_test the_two this_to tho tiebreaker titl to_carry two_thing url version_# wanted was_not when_something when_you whenever_the you_mov you_redo zip 一打 七 三步 上会 上我 下一 下不 不在 不安 两万 两下 个上 个吧 么写 也就 五. 他地 以 们有 传. 作. 你重 信用 候也 偏 先在 免费 公共 关系 写份 准. 刚刚 别直 到@ 到公 到对 剩一 化视 千行 占多 压 去自 取消 变化 口. 史的 同样 名字 后我 后才 后换 否 含 听 告诉 哈. 唔想 回答 图把 塔. 多万 她 好一 导致 射的 小了 小化 就闪 岁 并且 并成 底下 店的 开是 引导 张 得记 心跳 心里 态 性. 恢 恢复 想按 想收 意 成# 我得 我算 扫描 拍的 指 按项 据也 据是 接上 接把 推了 支 支出 改了 改法 效. 数的 整. 新手 旧的 时预 是大 是怎 是订 最小 月# 月. 有. 有好 本周 杂 条sql 栈 框 模式 欢 款的 死了 段树 每次 没底 没来 法上 测试 混 点小 物化 猜 用卡 用那 用量 白. 的实 的怎 的算 稿子 章. 第四 等. 米 类别 级 继的 置页 老谱 而不 背景 能影 能按 节. 蛇 行都 被踢 装 要标 要算 览. 计数 议文 讲. 设定 证码 评审 诉 话一 请改 谱上 账的 贴给 贴进 费用 跑一 转给 迁 过$ 过继 退了 途挂 遍了 遮 那 部改 都带 里就 重跑 量到 金币 闪退 际的 验完\",\"-8\":\"#_practic #_tim <#_is <$_# <allow <and_mak <at_present <be <becaus_the <build_number <cluster <compar <do_i <fix <from_now <guidelin <guidelin_# <ha <i_ran <its_only <keep_the <look_at <migration <nam <next_step <open <otherwis <plan_and <q <replac_it <so_a <so_that <so_the <step_# <the_only <there_are <validat <why <will <with_no <without <一_天 <入 <内_容 <别_直 <加_上 <合_并 <后_端 <周 <唔_想 <审_稿 <工 <工_号 <心_跳 <想_看 <我_得 <把 <把_你 <接_口 <推_了 <新 <昨_天 <是_做 <来 <根_据 <横 <比 <汇 <没_发 <流_式 <灰 <点_开 <特 <的 <目_前 <看_下 <第_三 <给_客 <网_站 <聊 <落 <落_地 <补 <走 <超_过 <迟_到 <速 <重_连 <链 <验 <_ =heavy?>note =latin-clauses9 @_这 ^compar ^could ^execution ^ha ^heres ^need ^step ^thre ^will ^work ^出 ^心 ^投 ^机 ^构 ^画 ^退 ^选 ^金 a_bug a_last a_row a_shared a_throwaway access_token ack after_every and_push and_somebody and_tell app_to app_里 are. as_you ascii ascii_diagram audit back_and baselin behind_the benchmark better_than blog browser bug. build_for build_number bump but_does call_ callback camera client_for closed cmak colour counter credit ctrl cuda cut_off diagram differenc. do_it draw each_of env. escalat escalat. finished follow forever forget format. forth_on function_is generat get_an github going_back guidelin_# ha ha. heard help hurt_on i_ran i_switch idempotency_key if. in_it in_the index. insid_a integration invok is_the is_this it_as it_start it_up its_only keep_going lesson limit. log_n maco maco. mail maintainer me_that mean_and messag. modal modul_to most_of mostly must_keep must_remain mysql n_log need_no newest next_step no_chang no_longer not_includ offset old_one on_maco on_whether one_client one_that open_the or_a otherwis overlap pagination pass. phas_# photo. plus put_it rac_condition reach rebas_到 recent reconciliation. recur_one refresh_token rest. revenu robot rul run_out salary sav search. second_to see_the shak shar_a show_up showed sign silenc sixteen skipped so_a solution solv som_user somebody_els special spin stat_machin stick_it subject suit_after tabl. tell_me terminal. that_one that_only the_browser the_cell the_cron the_function the_pagination the_plan the_retry the_script they_chang theyr tho. throwaway to_pass to_stay today tomorrow. too_much touch try_it turn_the two. typ u_can violat was_in was_that watcher way_too we_had what_each what_is whil whol_day whol_test wrong. → 一层 一整 一种 七天 上下 上也 上加 上去 上次 下@ 不然 不见 且有 业务 个圆 个坑 个基 个学 个工 个收 个背 个配 为人 也给 乱. 了@ 了好 二天 五千 人话 他的 们一 们不 件夹 住的 体系 你这 佢 侦 侦测 信里 修复 候还 停下 健康 先用 先知 关闭 具 出事 出来 函 利率 前已 务也 务都 化没 印. 变更 合了 同步 后点 后的 后续 后要 告警 和@ 和o 咗 喜 喜欢 回到 图表 圆 在各 在现 坑 夜里 天汇 夹 字. 字写 存到 它跑 完成 定会 实验 审稿 家的 容 对应 就停 就卡 就往 工号 左边 己拿 带上 常是 干了 年限 并完 序列 序图 底部 康 康检 往后 情页 意见 户发 手机 找你 把@ 把你 报文 换行 排队 插 撑 改得 放 放大 放进 放配 政 敌人 救 数比 方有 旁 旁边 是他 是分 是半 是用 是还 更. 有八 期了 本不 来这 查查 标注 模型 正常 段改 每周 每隔 没收 法名 流 流式 满# 点. 点导 版的 用上 画个 的业 的体 的有 的目 的项 直连 看还 码是 示用 离线 笔 算算 糊弄 系用 线段 组有 给个 翻. 能只 能跳 行不 行数 要向 要恢 要被 要贴 触 触发 诉我 试三 该怎 谁在 贷 资 跟上 身 边. 过程 运维 连. 连带 连的 途断 通知 逻 邮 部 都查 配. 释 里了 重发 重连 量统 金 钮到 闭 问. 队 限流 页以 首页 _\",\"-7\":\"#_for #_in #_modul #_word #_上 #_吧 #_和 #_没 <alpha <another <app_里 <behavior <biggest <bump <currently <data <discord <do <does <electron <execution_failed <explain_what <failed <go_with <healthy <i_didnt <im_dictat <is_that <ive <map <nothing_to <old <or <pass <photo <pleas_add <pleas_run <reduc <renam <sort <start <t <turn_the <✓ <一_页 <三_十 <上_传 <不_想 <不_然 <主_管 <先_把 <光 <全_局 <六_百 <刚_刚 <别_写 <包 <可_以 <可_是 <命 <命_令 <咁 <唔_知 <因 <因_为 <地_图 <实_验 <密_码 <对_外 <干 <干_脆 <微 <微_信 <房 <提_交 <敌 <敌_人 <断 <断_了 <旧 <每_月 <灰_度 <生_成 <第_二 <纯_色 <贡 <贡_献 <跑_一 <过_期 <运_维 <运_营 <返 <返_回 <这_段 <这_边 <连_续 <金_币 <附 <首_页 <验_证 =heavy?3 =latin-clauses4 =light?8 ^ci ^discord ^electron ^its ^jellyfin ^put ^renam ^retry ^whats ^which ^writ ^光 ^咁 ^定 ^密 ^干 ^库 ^房 ^排 ^敌 ^求 ^测 ^灰 ^等 ^超 ^长 ^ a_blanket a_client a_log a_messag abort_the about_this accept. accident accident. advisory agreed all_the alpha an_agent analytic and_let and_peopl and_per and_report and_show and_why are_not arent b backed be_upfront becaus_it behav_as beyond blanket board bottom bucket but_in but_on by_accident byt can_see cod_and collected collected. concurrently. context_that couldnt cross deal destroy dictat dictat_this directory_sync dirty display do_anything docker_daemon does_and dog drain. e edg edit. either electron empty. error_there esp32 estimat execution_failed expect. explain_what failed_for failed_in fetch. filter fine_on fix_whatever fixtur footer for_task four. fraction from_# gif gif. gift git go_with graceful graceful_shutdown happen_to harmless has_never has_the hav_mor hav_that hav_understood head hid hook. http hub hub. hundred_of i_didnt i_interrupted i_just i_open i_was if_they im_dictat immediately in_an in_one integrity interrupted_you is_slow issu it_an it_befor it_without k. know_if labelled length listen logged. look_fine mac_上 many_wer mark market middl. minut. monitor monitor. mov_the mutex never_fir never_seen next_one nod_list normal_and not_block not_null object one_without opt option. oss our_internal owner. pgbouncer pleas_add pleas_run point_for prepar print_a proto prov_it quarantin quiet ran_it read_it reader. recip. reduc repro res resolv_it retain. return. revers. review_的 root runner scan scanner schedul screenshot selected seq server. sery. should_exit show_the shutdown silenc_it skip_the so_this starter stat_the stick stroop subagent swap. switched t. tabl_of tap task_ test_on that_a that_an that_build that_hav the_analytic the_batch the_bit the_caller the_count the_directory the_docker the_event the_fan the_one the_option the_output the_worker the_worst thing_that this_whil thos_# to_cancel to_get trip. twenty_second two_lin typo und understand understood unsupported until up_so upfront upfront_that us. vagu vector verify vit wall wav weather. well what. when_a where_i who_has win with_me workspac worktre. x_# xesmf yellow ✓ 一周 一时 一键 万单 三条 上点 上这 不兼 不可 不缺 丢包 两页 个# 个做 个各 个商 个地 个就 个引 个我 个每 个清 个钟 么原 于# 些能 交完 人来 人物 人还 人问 从延 付宝 以为 以用 们实 们用 优雅 会儿 会动 会就 会很 估一 低于 你帮 你觉 保存 保留 停 先看 共七 关掉 再点 出一 出哪 函数 分区 分支 分组 刊 划分 删的 别把 到全 到四 到地 到就 制台 刺 前十 前有 加自 务给 包. 十几 十点 单一 单价 卡. 卫 去掉 发起 变了 可是 台电 吃蛇 各个 各写 后# 后单 向量 听. 和本 和结 哪一 哪几 唔知 嘅 图上 在什 地址 地消 圾 垃 垃圾 复到 多两 多久 多少 多音 够了 天最 头算 套件 好. 字不 安装 导出 少了 就一 就打 就被 工单 己来 币不 平 库的 度那 异常 弱 弹窗 归纳 录不 得及 得太 息表 想自 我review 我第 我说 所以 手指 扔 扩到 把分 抛 拆 按月 按用 挤 捋 捐 据# 排查 描述 搜. 是个 是现 月要 有了 望 期刊 本. 来# 来一 来就 来得 松 果后 枪 栏. 根手 根本 步到 步的 每页 比财 求. 没装 流量 测 涨了 清理 渲 湿 湿度 灰度 献者 球 用一 用再 畀我 留一 番 番茄 的去 的开 的我 的状 的积 的网 的请 的预 相关 看钱 着代 着拍 知关 码问 示. 程不 稳 稿人 窗 竖着 端同 端说 端还 第# 签到 签名 级的 纯色 纳 给老 续签 维护 绿 编号 缺不 而家 能买 能拿 能选 能饿 花哪 茄 茄钟 蛇. 行为 补. 表单 表这 要两 要同 要的 要结 警告 计时 认为 记录 词的 说不 说太 读. 败. 贪吃 跟正 较一 运费 退出 选中 逻辑 那几 那里 邦 都有 都花 采 里发 钟头 闲 雅 音字 页在 预约 颗 颜 颜色 饿 饿死 驱 驱动 _requir\"}")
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
var placesNamed = 3;
var worthNaming = .1;
function pointsFor(features, weights) {
	let sum = 0;
	for (const [name, { scale }] of features) sum += scale * (weights.get(name) ?? 0);
	return sum;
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
	if (request.isDeep && has(request, "why")) return 3;
	if (has(request, "fault") && !request.isQuestion && !has(request, ...lightActs)) return 1;
	if (has(request, ...lightActs, "detail")) return request.isLight && !has(request, "surprise") ? 0 : .25;
	if (request.isForeign || isUnfamiliar(request, model)) return 3;
	if (request.isDeep) return 1;
	if (request.isHeavy) return .5;
	return request.isQuestion ? 0 : .25;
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
	const belowMax = tenths(scoreMax - signalled - Math.max(-1, pointsFor(features, model.max)));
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
		...isShort || !(request.isQuestion || has(request, "build", "design")) ? hitsOf(request, "wrong") : [],
		...hints(situation),
		...request.size <= curt && memory.asides === 0 && !request.isQuestion && !has(request, "edit", "note", "detail", "fix") ? hitsOf(request, "fault") : []
	].filter(({ from }) => from < openingTokens);
}
function namesTheFix({ request }) {
	if (request.isHeavy) return false;
	if (has(request, "unchanged")) return has(request, "edit") && has(request, "detail");
	return request.isLight || has(request, "detail", "naming");
}
function attemptsCounted(request) {
	const chores = hitsOf(request, "routine", "edit", "note").filter(({ from }) => from === 0);
	return hitsOf(request, "manyAttempts").filter((hit) => !chores.some(({ clause }) => clause === hit.clause));
}
function failure$1(situation) {
	const { request, memory } = situation;
	const spans = memory.last === null ? [] : complaints(situation);
	const attempts = (spans.length > 0 || memory.mending || has(request, "fault", "unchanged") || request.size <= 8) && !request.isLight ? attemptsCounted(request) : [];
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
	if (!stated) return void 0;
	const spans = hitsOf(request, stated.concept);
	const isKeyword = stated.concept === "utmost" && spans.every((hit) => hit.isKeyword);
	return {
		...stated,
		id: isKeyword ? "max-keyword" : stated.id,
		tier: stated.grant(tier),
		spans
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
export { toMaxValue as $, looseObject as A, number as B, finite as C, is as D, integer as E, nonNullish as F, partial as G, optional as H, normalize as I, record as J, picklist as K, null_ as L, maxValue as M, minValue as N, isValiError as O, nonEmpty as P, string as Q, nullable as R, fallback as S, getDotPath as T, parse as U, object as V, parseJson as W, safeParse as X, regex as Y, strictObject as Z, array as _, memorySchema as a, value as at, checkItems as b, borrowed as c, higher as d, toMinValue as et, isAbove as f, tiers as g, tierUp as h, emptyMemory as i, unknown as it, maxLength as j, literal as k, marker as l, tierInChinese as m, defaultOptions as n, trim as nt, isPastedLine as o, variant as ot, lower as p, pipe as q, clip as r, union as rt, standIn as s, judgeTurn as t, transform as tt, fold as u, boolean as v, forward as w, custom as x, check as y, nullish as z };

// Generated from schemas/ by `nox -s generate`. Do not edit.

"use strict";
export const ActionOutcome = validate10;
const schema11 = { "type": "object", "required": ["ax", "action", "effect", "audience", "target", "state", "summary", "postcondition", "receipt", "next"], "properties": { "ax": { "type": "string", "const": "outcome/1" }, "action": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "effect": { "type": "string", "enum": ["private", "others"] }, "audience": { "$ref": "Audience" }, "target": { "$ref": "Target" }, "state": { "type": "string", "enum": ["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"] }, "summary": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "postcondition": { "$ref": "Postcondition" }, "receipt": { "$ref": "Receipt" }, "next": { "type": "array", "maxItems": 1e3, "items": { "$ref": "NextStep" } }, "error": { "$ref": "ActionError" }, "human": { "$ref": "Human" } } };
const schema12 = { "type": "object", "required": ["only", "who"], "properties": { "only": { "type": "boolean" }, "who": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" } } };
const schema13 = { "type": ["object", "null"], "required": ["kind", "id"], "properties": { "kind": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "id": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "name": { "type": "string" } } };
const schema14 = { "type": "object", "required": ["checked", "holds", "how"], "properties": { "checked": { "type": "boolean" }, "holds": { "type": ["boolean", "null"] }, "how": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" } } };
const schema15 = { "type": ["object", "null"], "required": ["id", "at", "by", "why"], "properties": { "id": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "at": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "by": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "why": { "type": ["string", "null"] } } };
const schema16 = { "type": "object", "required": ["command", "why"], "properties": { "command": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "why": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "sourceCheckout": { "type": "boolean", "const": true } } };
const schema17 = { "type": "object", "required": ["code", "exit", "thing", "problem", "fix", "message"], "properties": { "code": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "exit": { "type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991 }, "thing": { "type": "string" }, "problem": { "type": "string" }, "fix": { "type": ["string", "null"] }, "message": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" } } };
const pattern0 = new RegExp("[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "");
const schema18 = { "type": "object", "required": ["reason", "resume"], "properties": { "reason": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string" }, "resume": { "$ref": "NextStep" } } };
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.reason === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "reason" }, schema: schema18.required, parentSchema: schema18, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.resume === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "resume" }, schema: schema18.required, parentSchema: schema18, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.reason !== void 0) {
      let data0 = data.reason;
      if (typeof data0 === "string") {
        if (!(data0.charCodeAt(0) > 32 && data0.charCodeAt(0) < 127) && !pattern0.test(data0)) {
          const err2 = { instancePath: instancePath + "/reason", schemaPath: "#/properties/reason/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema18.properties.reason, data: data0 };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
        }
      } else {
        const err3 = { instancePath: instancePath + "/reason", schemaPath: "#/properties/reason/type", keyword: "type", params: { type: "string" }, schema: schema18.properties.reason.type, parentSchema: schema18.properties.reason, data: data0 };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.resume !== void 0) {
      let data1 = data.resume;
      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
        if (data1.command === void 0) {
          const err4 = { instancePath: instancePath + "/resume", schemaPath: "NextStep/required", keyword: "required", params: { missingProperty: "command" }, schema: schema16.required, parentSchema: schema16, data: data1 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        if (data1.why === void 0) {
          const err5 = { instancePath: instancePath + "/resume", schemaPath: "NextStep/required", keyword: "required", params: { missingProperty: "why" }, schema: schema16.required, parentSchema: schema16, data: data1 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
        if (data1.command !== void 0) {
          let data2 = data1.command;
          if (typeof data2 === "string") {
            if (!(data2.charCodeAt(0) > 32 && data2.charCodeAt(0) < 127) && !pattern0.test(data2)) {
              const err6 = { instancePath: instancePath + "/resume/command", schemaPath: "NextStep/properties/command/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema16.properties.command, data: data2 };
              if (vErrors === null) {
                vErrors = [err6];
              } else {
                vErrors.push(err6);
              }
              errors++;
            }
          } else {
            const err7 = { instancePath: instancePath + "/resume/command", schemaPath: "NextStep/properties/command/type", keyword: "type", params: { type: "string" }, schema: schema16.properties.command.type, parentSchema: schema16.properties.command, data: data2 };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
        }
        if (data1.why !== void 0) {
          let data3 = data1.why;
          if (typeof data3 === "string") {
            if (!(data3.charCodeAt(0) > 32 && data3.charCodeAt(0) < 127) && !pattern0.test(data3)) {
              const err8 = { instancePath: instancePath + "/resume/why", schemaPath: "NextStep/properties/why/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema16.properties.why, data: data3 };
              if (vErrors === null) {
                vErrors = [err8];
              } else {
                vErrors.push(err8);
              }
              errors++;
            }
          } else {
            const err9 = { instancePath: instancePath + "/resume/why", schemaPath: "NextStep/properties/why/type", keyword: "type", params: { type: "string" }, schema: schema16.properties.why.type, parentSchema: schema16.properties.why, data: data3 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
        if (data1.sourceCheckout !== void 0) {
          let data4 = data1.sourceCheckout;
          if (typeof data4 !== "boolean") {
            const err10 = { instancePath: instancePath + "/resume/sourceCheckout", schemaPath: "NextStep/properties/sourceCheckout/type", keyword: "type", params: { type: "boolean" }, schema: schema16.properties.sourceCheckout.type, parentSchema: schema16.properties.sourceCheckout, data: data4 };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
          if (true !== data4) {
            const err11 = { instancePath: instancePath + "/resume/sourceCheckout", schemaPath: "NextStep/properties/sourceCheckout/const", keyword: "const", params: { allowedValue: true }, schema: true, parentSchema: schema16.properties.sourceCheckout, data: data4 };
            if (vErrors === null) {
              vErrors = [err11];
            } else {
              vErrors.push(err11);
            }
            errors++;
          }
        }
      } else {
        const err12 = { instancePath: instancePath + "/resume", schemaPath: "NextStep/type", keyword: "type", params: { type: "object" }, schema: schema16.type, parentSchema: schema16, data: data1 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
  } else {
    const err13 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema18.type, parentSchema: schema18, data };
    if (vErrors === null) {
      vErrors = [err13];
    } else {
      vErrors.push(err13);
    }
    errors++;
  }
  validate11.errors = vErrors;
  return errors === 0;
}
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.ax === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "ax" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.action === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "action" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.effect === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "effect" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.audience === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "audience" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.target === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "target" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.state === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "state" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.summary === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "summary" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data.postcondition === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "postcondition" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.receipt === void 0) {
      const err8 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "receipt" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err8];
      } else {
        vErrors.push(err8);
      }
      errors++;
    }
    if (data.next === void 0) {
      const err9 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "next" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err9];
      } else {
        vErrors.push(err9);
      }
      errors++;
    }
    if (data.ax !== void 0) {
      let data0 = data.ax;
      if (typeof data0 !== "string") {
        const err10 = { instancePath: instancePath + "/ax", schemaPath: "#/properties/ax/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.ax.type, parentSchema: schema11.properties.ax, data: data0 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
      if ("outcome/1" !== data0) {
        const err11 = { instancePath: instancePath + "/ax", schemaPath: "#/properties/ax/const", keyword: "const", params: { allowedValue: "outcome/1" }, schema: "outcome/1", parentSchema: schema11.properties.ax, data: data0 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data.action !== void 0) {
      let data1 = data.action;
      if (typeof data1 === "string") {
        if (!(data1.charCodeAt(0) > 32 && data1.charCodeAt(0) < 127) && !pattern0.test(data1)) {
          const err12 = { instancePath: instancePath + "/action", schemaPath: "#/properties/action/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema11.properties.action, data: data1 };
          if (vErrors === null) {
            vErrors = [err12];
          } else {
            vErrors.push(err12);
          }
          errors++;
        }
      } else {
        const err13 = { instancePath: instancePath + "/action", schemaPath: "#/properties/action/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.action.type, parentSchema: schema11.properties.action, data: data1 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data.effect !== void 0) {
      let data2 = data.effect;
      if (typeof data2 !== "string") {
        const err14 = { instancePath: instancePath + "/effect", schemaPath: "#/properties/effect/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.effect.type, parentSchema: schema11.properties.effect, data: data2 };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
      if (!(data2 === "private" || data2 === "others")) {
        const err15 = { instancePath: instancePath + "/effect", schemaPath: "#/properties/effect/enum", keyword: "enum", params: { allowedValues: schema11.properties.effect.enum }, schema: schema11.properties.effect.enum, parentSchema: schema11.properties.effect, data: data2 };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
    }
    if (data.audience !== void 0) {
      let data3 = data.audience;
      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
        if (data3.only === void 0) {
          const err16 = { instancePath: instancePath + "/audience", schemaPath: "Audience/required", keyword: "required", params: { missingProperty: "only" }, schema: schema12.required, parentSchema: schema12, data: data3 };
          if (vErrors === null) {
            vErrors = [err16];
          } else {
            vErrors.push(err16);
          }
          errors++;
        }
        if (data3.who === void 0) {
          const err17 = { instancePath: instancePath + "/audience", schemaPath: "Audience/required", keyword: "required", params: { missingProperty: "who" }, schema: schema12.required, parentSchema: schema12, data: data3 };
          if (vErrors === null) {
            vErrors = [err17];
          } else {
            vErrors.push(err17);
          }
          errors++;
        }
        if (data3.only !== void 0) {
          let data4 = data3.only;
          if (typeof data4 !== "boolean") {
            const err18 = { instancePath: instancePath + "/audience/only", schemaPath: "Audience/properties/only/type", keyword: "type", params: { type: "boolean" }, schema: schema12.properties.only.type, parentSchema: schema12.properties.only, data: data4 };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
        }
        if (data3.who !== void 0) {
          let data5 = data3.who;
          if (typeof data5 === "string") {
            if (!(data5.charCodeAt(0) > 32 && data5.charCodeAt(0) < 127) && !pattern0.test(data5)) {
              const err19 = { instancePath: instancePath + "/audience/who", schemaPath: "Audience/properties/who/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema12.properties.who, data: data5 };
              if (vErrors === null) {
                vErrors = [err19];
              } else {
                vErrors.push(err19);
              }
              errors++;
            }
          } else {
            const err20 = { instancePath: instancePath + "/audience/who", schemaPath: "Audience/properties/who/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.who.type, parentSchema: schema12.properties.who, data: data5 };
            if (vErrors === null) {
              vErrors = [err20];
            } else {
              vErrors.push(err20);
            }
            errors++;
          }
        }
      } else {
        const err21 = { instancePath: instancePath + "/audience", schemaPath: "Audience/type", keyword: "type", params: { type: "object" }, schema: schema12.type, parentSchema: schema12, data: data3 };
        if (vErrors === null) {
          vErrors = [err21];
        } else {
          vErrors.push(err21);
        }
        errors++;
      }
    }
    if (data.target !== void 0) {
      let data6 = data.target;
      if (!(data6 && typeof data6 == "object" && !Array.isArray(data6)) && data6 !== null) {
        const err22 = { instancePath: instancePath + "/target", schemaPath: "Target/type", keyword: "type", params: { type: schema13.type }, schema: schema13.type, parentSchema: schema13, data: data6 };
        if (vErrors === null) {
          vErrors = [err22];
        } else {
          vErrors.push(err22);
        }
        errors++;
      }
      if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
        if (data6.kind === void 0) {
          const err23 = { instancePath: instancePath + "/target", schemaPath: "Target/required", keyword: "required", params: { missingProperty: "kind" }, schema: schema13.required, parentSchema: schema13, data: data6 };
          if (vErrors === null) {
            vErrors = [err23];
          } else {
            vErrors.push(err23);
          }
          errors++;
        }
        if (data6.id === void 0) {
          const err24 = { instancePath: instancePath + "/target", schemaPath: "Target/required", keyword: "required", params: { missingProperty: "id" }, schema: schema13.required, parentSchema: schema13, data: data6 };
          if (vErrors === null) {
            vErrors = [err24];
          } else {
            vErrors.push(err24);
          }
          errors++;
        }
        if (data6.kind !== void 0) {
          let data7 = data6.kind;
          if (typeof data7 === "string") {
            if (!(data7.charCodeAt(0) > 32 && data7.charCodeAt(0) < 127) && !pattern0.test(data7)) {
              const err25 = { instancePath: instancePath + "/target/kind", schemaPath: "Target/properties/kind/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema13.properties.kind, data: data7 };
              if (vErrors === null) {
                vErrors = [err25];
              } else {
                vErrors.push(err25);
              }
              errors++;
            }
          } else {
            const err26 = { instancePath: instancePath + "/target/kind", schemaPath: "Target/properties/kind/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.kind.type, parentSchema: schema13.properties.kind, data: data7 };
            if (vErrors === null) {
              vErrors = [err26];
            } else {
              vErrors.push(err26);
            }
            errors++;
          }
        }
        if (data6.id !== void 0) {
          let data8 = data6.id;
          if (typeof data8 === "string") {
            if (!(data8.charCodeAt(0) > 32 && data8.charCodeAt(0) < 127) && !pattern0.test(data8)) {
              const err27 = { instancePath: instancePath + "/target/id", schemaPath: "Target/properties/id/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema13.properties.id, data: data8 };
              if (vErrors === null) {
                vErrors = [err27];
              } else {
                vErrors.push(err27);
              }
              errors++;
            }
          } else {
            const err28 = { instancePath: instancePath + "/target/id", schemaPath: "Target/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.id.type, parentSchema: schema13.properties.id, data: data8 };
            if (vErrors === null) {
              vErrors = [err28];
            } else {
              vErrors.push(err28);
            }
            errors++;
          }
        }
        if (data6.name !== void 0) {
          let data9 = data6.name;
          if (typeof data9 !== "string") {
            const err29 = { instancePath: instancePath + "/target/name", schemaPath: "Target/properties/name/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.name.type, parentSchema: schema13.properties.name, data: data9 };
            if (vErrors === null) {
              vErrors = [err29];
            } else {
              vErrors.push(err29);
            }
            errors++;
          }
        }
      }
    }
    if (data.state !== void 0) {
      let data10 = data.state;
      if (typeof data10 !== "string") {
        const err30 = { instancePath: instancePath + "/state", schemaPath: "#/properties/state/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.state.type, parentSchema: schema11.properties.state, data: data10 };
        if (vErrors === null) {
          vErrors = [err30];
        } else {
          vErrors.push(err30);
        }
        errors++;
      }
      if (!(data10 === "done" || data10 === "queued" || data10 === "planned" || data10 === "needs-human" || data10 === "uncertain" || data10 === "refused" || data10 === "failed")) {
        const err31 = { instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema11.properties.state.enum }, schema: schema11.properties.state.enum, parentSchema: schema11.properties.state, data: data10 };
        if (vErrors === null) {
          vErrors = [err31];
        } else {
          vErrors.push(err31);
        }
        errors++;
      }
    }
    if (data.summary !== void 0) {
      let data11 = data.summary;
      if (typeof data11 === "string") {
        if (!(data11.charCodeAt(0) > 32 && data11.charCodeAt(0) < 127) && !pattern0.test(data11)) {
          const err32 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema11.properties.summary, data: data11 };
          if (vErrors === null) {
            vErrors = [err32];
          } else {
            vErrors.push(err32);
          }
          errors++;
        }
      } else {
        const err33 = { instancePath: instancePath + "/summary", schemaPath: "#/properties/summary/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.summary.type, parentSchema: schema11.properties.summary, data: data11 };
        if (vErrors === null) {
          vErrors = [err33];
        } else {
          vErrors.push(err33);
        }
        errors++;
      }
    }
    if (data.postcondition !== void 0) {
      let data12 = data.postcondition;
      if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
        if (data12.checked === void 0) {
          const err34 = { instancePath: instancePath + "/postcondition", schemaPath: "Postcondition/required", keyword: "required", params: { missingProperty: "checked" }, schema: schema14.required, parentSchema: schema14, data: data12 };
          if (vErrors === null) {
            vErrors = [err34];
          } else {
            vErrors.push(err34);
          }
          errors++;
        }
        if (data12.holds === void 0) {
          const err35 = { instancePath: instancePath + "/postcondition", schemaPath: "Postcondition/required", keyword: "required", params: { missingProperty: "holds" }, schema: schema14.required, parentSchema: schema14, data: data12 };
          if (vErrors === null) {
            vErrors = [err35];
          } else {
            vErrors.push(err35);
          }
          errors++;
        }
        if (data12.how === void 0) {
          const err36 = { instancePath: instancePath + "/postcondition", schemaPath: "Postcondition/required", keyword: "required", params: { missingProperty: "how" }, schema: schema14.required, parentSchema: schema14, data: data12 };
          if (vErrors === null) {
            vErrors = [err36];
          } else {
            vErrors.push(err36);
          }
          errors++;
        }
        if (data12.checked !== void 0) {
          let data13 = data12.checked;
          if (typeof data13 !== "boolean") {
            const err37 = { instancePath: instancePath + "/postcondition/checked", schemaPath: "Postcondition/properties/checked/type", keyword: "type", params: { type: "boolean" }, schema: schema14.properties.checked.type, parentSchema: schema14.properties.checked, data: data13 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
        }
        if (data12.holds !== void 0) {
          let data14 = data12.holds;
          if (typeof data14 !== "boolean" && data14 !== null) {
            const err38 = { instancePath: instancePath + "/postcondition/holds", schemaPath: "Postcondition/properties/holds/type", keyword: "type", params: { type: schema14.properties.holds.type }, schema: schema14.properties.holds.type, parentSchema: schema14.properties.holds, data: data14 };
            if (vErrors === null) {
              vErrors = [err38];
            } else {
              vErrors.push(err38);
            }
            errors++;
          }
        }
        if (data12.how !== void 0) {
          let data15 = data12.how;
          if (typeof data15 === "string") {
            if (!(data15.charCodeAt(0) > 32 && data15.charCodeAt(0) < 127) && !pattern0.test(data15)) {
              const err39 = { instancePath: instancePath + "/postcondition/how", schemaPath: "Postcondition/properties/how/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema14.properties.how, data: data15 };
              if (vErrors === null) {
                vErrors = [err39];
              } else {
                vErrors.push(err39);
              }
              errors++;
            }
          } else {
            const err40 = { instancePath: instancePath + "/postcondition/how", schemaPath: "Postcondition/properties/how/type", keyword: "type", params: { type: "string" }, schema: schema14.properties.how.type, parentSchema: schema14.properties.how, data: data15 };
            if (vErrors === null) {
              vErrors = [err40];
            } else {
              vErrors.push(err40);
            }
            errors++;
          }
        }
      } else {
        const err41 = { instancePath: instancePath + "/postcondition", schemaPath: "Postcondition/type", keyword: "type", params: { type: "object" }, schema: schema14.type, parentSchema: schema14, data: data12 };
        if (vErrors === null) {
          vErrors = [err41];
        } else {
          vErrors.push(err41);
        }
        errors++;
      }
    }
    if (data.receipt !== void 0) {
      let data16 = data.receipt;
      if (!(data16 && typeof data16 == "object" && !Array.isArray(data16)) && data16 !== null) {
        const err42 = { instancePath: instancePath + "/receipt", schemaPath: "Receipt/type", keyword: "type", params: { type: schema15.type }, schema: schema15.type, parentSchema: schema15, data: data16 };
        if (vErrors === null) {
          vErrors = [err42];
        } else {
          vErrors.push(err42);
        }
        errors++;
      }
      if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
        if (data16.id === void 0) {
          const err43 = { instancePath: instancePath + "/receipt", schemaPath: "Receipt/required", keyword: "required", params: { missingProperty: "id" }, schema: schema15.required, parentSchema: schema15, data: data16 };
          if (vErrors === null) {
            vErrors = [err43];
          } else {
            vErrors.push(err43);
          }
          errors++;
        }
        if (data16.at === void 0) {
          const err44 = { instancePath: instancePath + "/receipt", schemaPath: "Receipt/required", keyword: "required", params: { missingProperty: "at" }, schema: schema15.required, parentSchema: schema15, data: data16 };
          if (vErrors === null) {
            vErrors = [err44];
          } else {
            vErrors.push(err44);
          }
          errors++;
        }
        if (data16.by === void 0) {
          const err45 = { instancePath: instancePath + "/receipt", schemaPath: "Receipt/required", keyword: "required", params: { missingProperty: "by" }, schema: schema15.required, parentSchema: schema15, data: data16 };
          if (vErrors === null) {
            vErrors = [err45];
          } else {
            vErrors.push(err45);
          }
          errors++;
        }
        if (data16.why === void 0) {
          const err46 = { instancePath: instancePath + "/receipt", schemaPath: "Receipt/required", keyword: "required", params: { missingProperty: "why" }, schema: schema15.required, parentSchema: schema15, data: data16 };
          if (vErrors === null) {
            vErrors = [err46];
          } else {
            vErrors.push(err46);
          }
          errors++;
        }
        if (data16.id !== void 0) {
          let data17 = data16.id;
          if (typeof data17 === "string") {
            if (!(data17.charCodeAt(0) > 32 && data17.charCodeAt(0) < 127) && !pattern0.test(data17)) {
              const err47 = { instancePath: instancePath + "/receipt/id", schemaPath: "Receipt/properties/id/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema15.properties.id, data: data17 };
              if (vErrors === null) {
                vErrors = [err47];
              } else {
                vErrors.push(err47);
              }
              errors++;
            }
          } else {
            const err48 = { instancePath: instancePath + "/receipt/id", schemaPath: "Receipt/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema15.properties.id.type, parentSchema: schema15.properties.id, data: data17 };
            if (vErrors === null) {
              vErrors = [err48];
            } else {
              vErrors.push(err48);
            }
            errors++;
          }
        }
        if (data16.at !== void 0) {
          let data18 = data16.at;
          if (typeof data18 === "string") {
            if (!(data18.charCodeAt(0) > 32 && data18.charCodeAt(0) < 127) && !pattern0.test(data18)) {
              const err49 = { instancePath: instancePath + "/receipt/at", schemaPath: "Receipt/properties/at/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema15.properties.at, data: data18 };
              if (vErrors === null) {
                vErrors = [err49];
              } else {
                vErrors.push(err49);
              }
              errors++;
            }
          } else {
            const err50 = { instancePath: instancePath + "/receipt/at", schemaPath: "Receipt/properties/at/type", keyword: "type", params: { type: "string" }, schema: schema15.properties.at.type, parentSchema: schema15.properties.at, data: data18 };
            if (vErrors === null) {
              vErrors = [err50];
            } else {
              vErrors.push(err50);
            }
            errors++;
          }
        }
        if (data16.by !== void 0) {
          let data19 = data16.by;
          if (typeof data19 === "string") {
            if (!(data19.charCodeAt(0) > 32 && data19.charCodeAt(0) < 127) && !pattern0.test(data19)) {
              const err51 = { instancePath: instancePath + "/receipt/by", schemaPath: "Receipt/properties/by/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema15.properties.by, data: data19 };
              if (vErrors === null) {
                vErrors = [err51];
              } else {
                vErrors.push(err51);
              }
              errors++;
            }
          } else {
            const err52 = { instancePath: instancePath + "/receipt/by", schemaPath: "Receipt/properties/by/type", keyword: "type", params: { type: "string" }, schema: schema15.properties.by.type, parentSchema: schema15.properties.by, data: data19 };
            if (vErrors === null) {
              vErrors = [err52];
            } else {
              vErrors.push(err52);
            }
            errors++;
          }
        }
        if (data16.why !== void 0) {
          let data20 = data16.why;
          if (typeof data20 !== "string" && data20 !== null) {
            const err53 = { instancePath: instancePath + "/receipt/why", schemaPath: "Receipt/properties/why/type", keyword: "type", params: { type: schema15.properties.why.type }, schema: schema15.properties.why.type, parentSchema: schema15.properties.why, data: data20 };
            if (vErrors === null) {
              vErrors = [err53];
            } else {
              vErrors.push(err53);
            }
            errors++;
          }
        }
      }
    }
    if (data.next !== void 0) {
      let data21 = data.next;
      if (Array.isArray(data21)) {
        if (data21.length > 1e3) {
          const err54 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/maxItems", keyword: "maxItems", params: { limit: 1e3 }, schema: 1e3, parentSchema: schema11.properties.next, data: data21 };
          if (vErrors === null) {
            vErrors = [err54];
          } else {
            vErrors.push(err54);
          }
          errors++;
        }
        const len0 = data21.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data22 = data21[i0];
          if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
            if (data22.command === void 0) {
              const err55 = { instancePath: instancePath + "/next/" + i0, schemaPath: "NextStep/required", keyword: "required", params: { missingProperty: "command" }, schema: schema16.required, parentSchema: schema16, data: data22 };
              if (vErrors === null) {
                vErrors = [err55];
              } else {
                vErrors.push(err55);
              }
              errors++;
            }
            if (data22.why === void 0) {
              const err56 = { instancePath: instancePath + "/next/" + i0, schemaPath: "NextStep/required", keyword: "required", params: { missingProperty: "why" }, schema: schema16.required, parentSchema: schema16, data: data22 };
              if (vErrors === null) {
                vErrors = [err56];
              } else {
                vErrors.push(err56);
              }
              errors++;
            }
            if (data22.command !== void 0) {
              let data23 = data22.command;
              if (typeof data23 === "string") {
                if (!(data23.charCodeAt(0) > 32 && data23.charCodeAt(0) < 127) && !pattern0.test(data23)) {
                  const err57 = { instancePath: instancePath + "/next/" + i0 + "/command", schemaPath: "NextStep/properties/command/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema16.properties.command, data: data23 };
                  if (vErrors === null) {
                    vErrors = [err57];
                  } else {
                    vErrors.push(err57);
                  }
                  errors++;
                }
              } else {
                const err58 = { instancePath: instancePath + "/next/" + i0 + "/command", schemaPath: "NextStep/properties/command/type", keyword: "type", params: { type: "string" }, schema: schema16.properties.command.type, parentSchema: schema16.properties.command, data: data23 };
                if (vErrors === null) {
                  vErrors = [err58];
                } else {
                  vErrors.push(err58);
                }
                errors++;
              }
            }
            if (data22.why !== void 0) {
              let data24 = data22.why;
              if (typeof data24 === "string") {
                if (!(data24.charCodeAt(0) > 32 && data24.charCodeAt(0) < 127) && !pattern0.test(data24)) {
                  const err59 = { instancePath: instancePath + "/next/" + i0 + "/why", schemaPath: "NextStep/properties/why/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema16.properties.why, data: data24 };
                  if (vErrors === null) {
                    vErrors = [err59];
                  } else {
                    vErrors.push(err59);
                  }
                  errors++;
                }
              } else {
                const err60 = { instancePath: instancePath + "/next/" + i0 + "/why", schemaPath: "NextStep/properties/why/type", keyword: "type", params: { type: "string" }, schema: schema16.properties.why.type, parentSchema: schema16.properties.why, data: data24 };
                if (vErrors === null) {
                  vErrors = [err60];
                } else {
                  vErrors.push(err60);
                }
                errors++;
              }
            }
            if (data22.sourceCheckout !== void 0) {
              let data25 = data22.sourceCheckout;
              if (typeof data25 !== "boolean") {
                const err61 = { instancePath: instancePath + "/next/" + i0 + "/sourceCheckout", schemaPath: "NextStep/properties/sourceCheckout/type", keyword: "type", params: { type: "boolean" }, schema: schema16.properties.sourceCheckout.type, parentSchema: schema16.properties.sourceCheckout, data: data25 };
                if (vErrors === null) {
                  vErrors = [err61];
                } else {
                  vErrors.push(err61);
                }
                errors++;
              }
              if (true !== data25) {
                const err62 = { instancePath: instancePath + "/next/" + i0 + "/sourceCheckout", schemaPath: "NextStep/properties/sourceCheckout/const", keyword: "const", params: { allowedValue: true }, schema: true, parentSchema: schema16.properties.sourceCheckout, data: data25 };
                if (vErrors === null) {
                  vErrors = [err62];
                } else {
                  vErrors.push(err62);
                }
                errors++;
              }
            }
          } else {
            const err63 = { instancePath: instancePath + "/next/" + i0, schemaPath: "NextStep/type", keyword: "type", params: { type: "object" }, schema: schema16.type, parentSchema: schema16, data: data22 };
            if (vErrors === null) {
              vErrors = [err63];
            } else {
              vErrors.push(err63);
            }
            errors++;
          }
        }
      } else {
        const err64 = { instancePath: instancePath + "/next", schemaPath: "#/properties/next/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.next.type, parentSchema: schema11.properties.next, data: data21 };
        if (vErrors === null) {
          vErrors = [err64];
        } else {
          vErrors.push(err64);
        }
        errors++;
      }
    }
    if (data.error !== void 0) {
      let data26 = data.error;
      if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
        if (data26.code === void 0) {
          const err65 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "code" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err65];
          } else {
            vErrors.push(err65);
          }
          errors++;
        }
        if (data26.exit === void 0) {
          const err66 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "exit" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err66];
          } else {
            vErrors.push(err66);
          }
          errors++;
        }
        if (data26.thing === void 0) {
          const err67 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "thing" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err67];
          } else {
            vErrors.push(err67);
          }
          errors++;
        }
        if (data26.problem === void 0) {
          const err68 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "problem" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err68];
          } else {
            vErrors.push(err68);
          }
          errors++;
        }
        if (data26.fix === void 0) {
          const err69 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "fix" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err69];
          } else {
            vErrors.push(err69);
          }
          errors++;
        }
        if (data26.message === void 0) {
          const err70 = { instancePath: instancePath + "/error", schemaPath: "ActionError/required", keyword: "required", params: { missingProperty: "message" }, schema: schema17.required, parentSchema: schema17, data: data26 };
          if (vErrors === null) {
            vErrors = [err70];
          } else {
            vErrors.push(err70);
          }
          errors++;
        }
        if (data26.code !== void 0) {
          let data27 = data26.code;
          if (typeof data27 === "string") {
            if (!(data27.charCodeAt(0) > 32 && data27.charCodeAt(0) < 127) && !pattern0.test(data27)) {
              const err71 = { instancePath: instancePath + "/error/code", schemaPath: "ActionError/properties/code/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema17.properties.code, data: data27 };
              if (vErrors === null) {
                vErrors = [err71];
              } else {
                vErrors.push(err71);
              }
              errors++;
            }
          } else {
            const err72 = { instancePath: instancePath + "/error/code", schemaPath: "ActionError/properties/code/type", keyword: "type", params: { type: "string" }, schema: schema17.properties.code.type, parentSchema: schema17.properties.code, data: data27 };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
        }
        if (data26.exit !== void 0) {
          let data28 = data26.exit;
          if (!(typeof data28 == "number" && (!(data28 % 1) && !isNaN(data28)) && isFinite(data28))) {
            const err73 = { instancePath: instancePath + "/error/exit", schemaPath: "ActionError/properties/exit/type", keyword: "type", params: { type: "integer" }, schema: schema17.properties.exit.type, parentSchema: schema17.properties.exit, data: data28 };
            if (vErrors === null) {
              vErrors = [err73];
            } else {
              vErrors.push(err73);
            }
            errors++;
          }
          if (typeof data28 == "number" && isFinite(data28)) {
            if (data28 > 9007199254740991 || isNaN(data28)) {
              const err74 = { instancePath: instancePath + "/error/exit", schemaPath: "ActionError/properties/exit/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema17.properties.exit, data: data28 };
              if (vErrors === null) {
                vErrors = [err74];
              } else {
                vErrors.push(err74);
              }
              errors++;
            }
            if (data28 < -9007199254740991 || isNaN(data28)) {
              const err75 = { instancePath: instancePath + "/error/exit", schemaPath: "ActionError/properties/exit/minimum", keyword: "minimum", params: { comparison: ">=", limit: -9007199254740991 }, schema: -9007199254740991, parentSchema: schema17.properties.exit, data: data28 };
              if (vErrors === null) {
                vErrors = [err75];
              } else {
                vErrors.push(err75);
              }
              errors++;
            }
          }
        }
        if (data26.thing !== void 0) {
          let data29 = data26.thing;
          if (typeof data29 !== "string") {
            const err76 = { instancePath: instancePath + "/error/thing", schemaPath: "ActionError/properties/thing/type", keyword: "type", params: { type: "string" }, schema: schema17.properties.thing.type, parentSchema: schema17.properties.thing, data: data29 };
            if (vErrors === null) {
              vErrors = [err76];
            } else {
              vErrors.push(err76);
            }
            errors++;
          }
        }
        if (data26.problem !== void 0) {
          let data30 = data26.problem;
          if (typeof data30 !== "string") {
            const err77 = { instancePath: instancePath + "/error/problem", schemaPath: "ActionError/properties/problem/type", keyword: "type", params: { type: "string" }, schema: schema17.properties.problem.type, parentSchema: schema17.properties.problem, data: data30 };
            if (vErrors === null) {
              vErrors = [err77];
            } else {
              vErrors.push(err77);
            }
            errors++;
          }
        }
        if (data26.fix !== void 0) {
          let data31 = data26.fix;
          if (typeof data31 !== "string" && data31 !== null) {
            const err78 = { instancePath: instancePath + "/error/fix", schemaPath: "ActionError/properties/fix/type", keyword: "type", params: { type: schema17.properties.fix.type }, schema: schema17.properties.fix.type, parentSchema: schema17.properties.fix, data: data31 };
            if (vErrors === null) {
              vErrors = [err78];
            } else {
              vErrors.push(err78);
            }
            errors++;
          }
        }
        if (data26.message !== void 0) {
          let data32 = data26.message;
          if (typeof data32 === "string") {
            if (!(data32.charCodeAt(0) > 32 && data32.charCodeAt(0) < 127) && !pattern0.test(data32)) {
              const err79 = { instancePath: instancePath + "/error/message", schemaPath: "ActionError/properties/message/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema17.properties.message, data: data32 };
              if (vErrors === null) {
                vErrors = [err79];
              } else {
                vErrors.push(err79);
              }
              errors++;
            }
          } else {
            const err80 = { instancePath: instancePath + "/error/message", schemaPath: "ActionError/properties/message/type", keyword: "type", params: { type: "string" }, schema: schema17.properties.message.type, parentSchema: schema17.properties.message, data: data32 };
            if (vErrors === null) {
              vErrors = [err80];
            } else {
              vErrors.push(err80);
            }
            errors++;
          }
        }
      } else {
        const err81 = { instancePath: instancePath + "/error", schemaPath: "ActionError/type", keyword: "type", params: { type: "object" }, schema: schema17.type, parentSchema: schema17, data: data26 };
        if (vErrors === null) {
          vErrors = [err81];
        } else {
          vErrors.push(err81);
        }
        errors++;
      }
    }
    if (data.human !== void 0) {
      if (!validate11(data.human, { instancePath: instancePath + "/human", parentData: data, parentDataProperty: "human", rootData })) {
        vErrors = vErrors === null ? validate11.errors : append(vErrors, validate11.errors);
        errors = vErrors.length;
      }
    }
  } else {
    const err82 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err82];
    } else {
      vErrors.push(err82);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}
export const OperationOutcome = validate13;
const schema20 = { "type": "object", "required": ["type", "id", "parentId", "timestamp", "operationId", "capability", "operation", "result", "durationMs", "evidence"], "additionalProperties": false, "properties": { "type": { "type": "string", "const": "operation_outcome" }, "id": { "type": "string" }, "parentId": { "type": ["string", "null"] }, "timestamp": { "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00", "type": "string", "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$" }, "operationId": { "type": "string", "title": "an id without NUL", "minLength": 1, "pattern": "^[^\\x00]*$" }, "capability": { "title": "a lowercase name: a-z first, then a-z, 0-9, _ or -", "type": "string", "maxLength": 64, "pattern": "^[a-z][a-z0-9_-]*$" }, "operation": { "title": "a lowercase name: a-z first, then a-z, 0-9, _ or -", "type": "string", "maxLength": 64, "pattern": "^[a-z][a-z0-9_-]*$" }, "result": { "type": "string", "enum": ["succeeded", "failed", "cancelled"] }, "durationMs": { "type": "integer", "minimum": 0, "maximum": 9007199254740991 }, "evidence": {} } };
const func2 = Object.prototype.hasOwnProperty;
const pattern16 = new RegExp("^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", "");
const pattern17 = new RegExp("^[^\\x00]*$", "");
const pattern18 = new RegExp("^[a-z][a-z0-9_-]*$", "");
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "type" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.id === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.parentId === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "parentId" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.timestamp === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "timestamp" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.operationId === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "operationId" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.capability === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "capability" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.operation === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "operation" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data.result === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "result" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.durationMs === void 0) {
      const err8 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "durationMs" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err8];
      } else {
        vErrors.push(err8);
      }
      errors++;
    }
    if (data.evidence === void 0) {
      const err9 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "evidence" }, schema: schema20.required, parentSchema: schema20, data };
      if (vErrors === null) {
        vErrors = [err9];
      } else {
        vErrors.push(err9);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!func2.call(schema20.properties, key0)) {
        const err10 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema20, data };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.type !== void 0) {
      let data0 = data.type;
      if (typeof data0 !== "string") {
        const err11 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.type.type, parentSchema: schema20.properties.type, data: data0 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
      if ("operation_outcome" !== data0) {
        const err12 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/const", keyword: "const", params: { allowedValue: "operation_outcome" }, schema: "operation_outcome", parentSchema: schema20.properties.type, data: data0 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data.id !== void 0) {
      let data1 = data.id;
      if (typeof data1 !== "string") {
        const err13 = { instancePath: instancePath + "/id", schemaPath: "#/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.id.type, parentSchema: schema20.properties.id, data: data1 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data.parentId !== void 0) {
      let data2 = data.parentId;
      if (typeof data2 !== "string" && data2 !== null) {
        const err14 = { instancePath: instancePath + "/parentId", schemaPath: "#/properties/parentId/type", keyword: "type", params: { type: schema20.properties.parentId.type }, schema: schema20.properties.parentId.type, parentSchema: schema20.properties.parentId, data: data2 };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data.timestamp !== void 0) {
      let data3 = data.timestamp;
      if (typeof data3 === "string") {
        if (!pattern16.test(data3)) {
          const err15 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/pattern", keyword: "pattern", params: {}, schema: "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", parentSchema: schema20.properties.timestamp, data: data3 };
          if (vErrors === null) {
            vErrors = [err15];
          } else {
            vErrors.push(err15);
          }
          errors++;
        }
      } else {
        const err16 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.timestamp.type, parentSchema: schema20.properties.timestamp, data: data3 };
        if (vErrors === null) {
          vErrors = [err16];
        } else {
          vErrors.push(err16);
        }
        errors++;
      }
    }
    if (data.operationId !== void 0) {
      let data4 = data.operationId;
      if (typeof data4 === "string") {
        if (data4.length < 2 && [...data4].length < 1) {
          const err17 = { instancePath: instancePath + "/operationId", schemaPath: "#/properties/operationId/minLength", keyword: "minLength", params: {}, schema: 1, parentSchema: schema20.properties.operationId, data: data4 };
          if (vErrors === null) {
            vErrors = [err17];
          } else {
            vErrors.push(err17);
          }
          errors++;
        }
        if (!pattern17.test(data4)) {
          const err18 = { instancePath: instancePath + "/operationId", schemaPath: "#/properties/operationId/pattern", keyword: "pattern", params: {}, schema: "^[^\\x00]*$", parentSchema: schema20.properties.operationId, data: data4 };
          if (vErrors === null) {
            vErrors = [err18];
          } else {
            vErrors.push(err18);
          }
          errors++;
        }
      } else {
        const err19 = { instancePath: instancePath + "/operationId", schemaPath: "#/properties/operationId/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.operationId.type, parentSchema: schema20.properties.operationId, data: data4 };
        if (vErrors === null) {
          vErrors = [err19];
        } else {
          vErrors.push(err19);
        }
        errors++;
      }
    }
    if (data.capability !== void 0) {
      let data5 = data.capability;
      if (typeof data5 === "string") {
        if (data5.length > 64 && (data5.length > 128 || [...data5].length > 64)) {
          const err20 = { instancePath: instancePath + "/capability", schemaPath: "#/properties/capability/maxLength", keyword: "maxLength", params: {}, schema: 64, parentSchema: schema20.properties.capability, data: data5 };
          if (vErrors === null) {
            vErrors = [err20];
          } else {
            vErrors.push(err20);
          }
          errors++;
        }
        if (!pattern18.test(data5)) {
          const err21 = { instancePath: instancePath + "/capability", schemaPath: "#/properties/capability/pattern", keyword: "pattern", params: {}, schema: "^[a-z][a-z0-9_-]*$", parentSchema: schema20.properties.capability, data: data5 };
          if (vErrors === null) {
            vErrors = [err21];
          } else {
            vErrors.push(err21);
          }
          errors++;
        }
      } else {
        const err22 = { instancePath: instancePath + "/capability", schemaPath: "#/properties/capability/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.capability.type, parentSchema: schema20.properties.capability, data: data5 };
        if (vErrors === null) {
          vErrors = [err22];
        } else {
          vErrors.push(err22);
        }
        errors++;
      }
    }
    if (data.operation !== void 0) {
      let data6 = data.operation;
      if (typeof data6 === "string") {
        if (data6.length > 64 && (data6.length > 128 || [...data6].length > 64)) {
          const err23 = { instancePath: instancePath + "/operation", schemaPath: "#/properties/operation/maxLength", keyword: "maxLength", params: {}, schema: 64, parentSchema: schema20.properties.operation, data: data6 };
          if (vErrors === null) {
            vErrors = [err23];
          } else {
            vErrors.push(err23);
          }
          errors++;
        }
        if (!pattern18.test(data6)) {
          const err24 = { instancePath: instancePath + "/operation", schemaPath: "#/properties/operation/pattern", keyword: "pattern", params: {}, schema: "^[a-z][a-z0-9_-]*$", parentSchema: schema20.properties.operation, data: data6 };
          if (vErrors === null) {
            vErrors = [err24];
          } else {
            vErrors.push(err24);
          }
          errors++;
        }
      } else {
        const err25 = { instancePath: instancePath + "/operation", schemaPath: "#/properties/operation/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.operation.type, parentSchema: schema20.properties.operation, data: data6 };
        if (vErrors === null) {
          vErrors = [err25];
        } else {
          vErrors.push(err25);
        }
        errors++;
      }
    }
    if (data.result !== void 0) {
      let data7 = data.result;
      if (typeof data7 !== "string") {
        const err26 = { instancePath: instancePath + "/result", schemaPath: "#/properties/result/type", keyword: "type", params: { type: "string" }, schema: schema20.properties.result.type, parentSchema: schema20.properties.result, data: data7 };
        if (vErrors === null) {
          vErrors = [err26];
        } else {
          vErrors.push(err26);
        }
        errors++;
      }
      if (!(data7 === "succeeded" || data7 === "failed" || data7 === "cancelled")) {
        const err27 = { instancePath: instancePath + "/result", schemaPath: "#/properties/result/enum", keyword: "enum", params: { allowedValues: schema20.properties.result.enum }, schema: schema20.properties.result.enum, parentSchema: schema20.properties.result, data: data7 };
        if (vErrors === null) {
          vErrors = [err27];
        } else {
          vErrors.push(err27);
        }
        errors++;
      }
    }
    if (data.durationMs !== void 0) {
      let data8 = data.durationMs;
      if (!(typeof data8 == "number" && (!(data8 % 1) && !isNaN(data8)) && isFinite(data8))) {
        const err28 = { instancePath: instancePath + "/durationMs", schemaPath: "#/properties/durationMs/type", keyword: "type", params: { type: "integer" }, schema: schema20.properties.durationMs.type, parentSchema: schema20.properties.durationMs, data: data8 };
        if (vErrors === null) {
          vErrors = [err28];
        } else {
          vErrors.push(err28);
        }
        errors++;
      }
      if (typeof data8 == "number" && isFinite(data8)) {
        if (data8 > 9007199254740991 || isNaN(data8)) {
          const err29 = { instancePath: instancePath + "/durationMs", schemaPath: "#/properties/durationMs/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema20.properties.durationMs, data: data8 };
          if (vErrors === null) {
            vErrors = [err29];
          } else {
            vErrors.push(err29);
          }
          errors++;
        }
        if (data8 < 0 || isNaN(data8)) {
          const err30 = { instancePath: instancePath + "/durationMs", schemaPath: "#/properties/durationMs/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, schema: 0, parentSchema: schema20.properties.durationMs, data: data8 };
          if (vErrors === null) {
            vErrors = [err30];
          } else {
            vErrors.push(err30);
          }
          errors++;
        }
      }
    }
  } else {
    const err31 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema20.type, parentSchema: schema20, data };
    if (vErrors === null) {
      vErrors = [err31];
    } else {
      vErrors.push(err31);
    }
    errors++;
  }
  validate13.errors = vErrors;
  return errors === 0;
}
export const JournalHeader = validate14;
const schema21 = { "type": "object", "required": ["type", "version", "id", "timestamp", "cwd"], "properties": { "type": { "type": "string", "const": "session" }, "version": { "type": "integer", "enum": [1, 2] }, "id": { "type": "string" }, "timestamp": { "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00", "type": "string", "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$" }, "cwd": { "type": "string" } } };
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "type" }, schema: schema21.required, parentSchema: schema21, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.version === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, schema: schema21.required, parentSchema: schema21, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.id === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" }, schema: schema21.required, parentSchema: schema21, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.timestamp === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "timestamp" }, schema: schema21.required, parentSchema: schema21, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.cwd === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "cwd" }, schema: schema21.required, parentSchema: schema21, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.type !== void 0) {
      let data0 = data.type;
      if (typeof data0 !== "string") {
        const err5 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/type", keyword: "type", params: { type: "string" }, schema: schema21.properties.type.type, parentSchema: schema21.properties.type, data: data0 };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
      if ("session" !== data0) {
        const err6 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/const", keyword: "const", params: { allowedValue: "session" }, schema: "session", parentSchema: schema21.properties.type, data: data0 };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.version !== void 0) {
      let data1 = data.version;
      if (!(typeof data1 == "number" && (!(data1 % 1) && !isNaN(data1)) && isFinite(data1))) {
        const err7 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "integer" }, schema: schema21.properties.version.type, parentSchema: schema21.properties.version, data: data1 };
        if (vErrors === null) {
          vErrors = [err7];
        } else {
          vErrors.push(err7);
        }
        errors++;
      }
      if (!(data1 === 1 || data1 === 2)) {
        const err8 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/enum", keyword: "enum", params: { allowedValues: schema21.properties.version.enum }, schema: schema21.properties.version.enum, parentSchema: schema21.properties.version, data: data1 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.id !== void 0) {
      let data2 = data.id;
      if (typeof data2 !== "string") {
        const err9 = { instancePath: instancePath + "/id", schemaPath: "#/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema21.properties.id.type, parentSchema: schema21.properties.id, data: data2 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data.timestamp !== void 0) {
      let data3 = data.timestamp;
      if (typeof data3 === "string") {
        if (!pattern16.test(data3)) {
          const err10 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/pattern", keyword: "pattern", params: {}, schema: "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", parentSchema: schema21.properties.timestamp, data: data3 };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
      } else {
        const err11 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/type", keyword: "type", params: { type: "string" }, schema: schema21.properties.timestamp.type, parentSchema: schema21.properties.timestamp, data: data3 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data.cwd !== void 0) {
      let data4 = data.cwd;
      if (typeof data4 !== "string") {
        const err12 = { instancePath: instancePath + "/cwd", schemaPath: "#/properties/cwd/type", keyword: "type", params: { type: "string" }, schema: schema21.properties.cwd.type, parentSchema: schema21.properties.cwd, data: data4 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
  } else {
    const err13 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema21.type, parentSchema: schema21, data };
    if (vErrors === null) {
      vErrors = [err13];
    } else {
      vErrors.push(err13);
    }
    errors++;
  }
  validate14.errors = vErrors;
  return errors === 0;
}
export const JournalEntry = validate15;
const schema22 = { "type": "object", "required": ["type", "id", "parentId", "timestamp"], "properties": { "type": { "type": "string" }, "id": { "type": "string" }, "parentId": { "type": ["string", "null"] }, "timestamp": { "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00", "type": "string", "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$" } } };
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "type" }, schema: schema22.required, parentSchema: schema22, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.id === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" }, schema: schema22.required, parentSchema: schema22, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.parentId === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "parentId" }, schema: schema22.required, parentSchema: schema22, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.timestamp === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "timestamp" }, schema: schema22.required, parentSchema: schema22, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.type !== void 0) {
      let data0 = data.type;
      if (typeof data0 !== "string") {
        const err4 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/type", keyword: "type", params: { type: "string" }, schema: schema22.properties.type.type, parentSchema: schema22.properties.type, data: data0 };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data.id !== void 0) {
      let data1 = data.id;
      if (typeof data1 !== "string") {
        const err5 = { instancePath: instancePath + "/id", schemaPath: "#/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema22.properties.id.type, parentSchema: schema22.properties.id, data: data1 };
        if (vErrors === null) {
          vErrors = [err5];
        } else {
          vErrors.push(err5);
        }
        errors++;
      }
    }
    if (data.parentId !== void 0) {
      let data2 = data.parentId;
      if (typeof data2 !== "string" && data2 !== null) {
        const err6 = { instancePath: instancePath + "/parentId", schemaPath: "#/properties/parentId/type", keyword: "type", params: { type: schema22.properties.parentId.type }, schema: schema22.properties.parentId.type, parentSchema: schema22.properties.parentId, data: data2 };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.timestamp !== void 0) {
      let data3 = data.timestamp;
      if (typeof data3 === "string") {
        if (!pattern16.test(data3)) {
          const err7 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/pattern", keyword: "pattern", params: {}, schema: "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", parentSchema: schema22.properties.timestamp, data: data3 };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      } else {
        const err8 = { instancePath: instancePath + "/timestamp", schemaPath: "#/properties/timestamp/type", keyword: "type", params: { type: "string" }, schema: schema22.properties.timestamp.type, parentSchema: schema22.properties.timestamp, data: data3 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
  } else {
    const err9 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema22.type, parentSchema: schema22, data };
    if (vErrors === null) {
      vErrors = [err9];
    } else {
      vErrors.push(err9);
    }
    errors++;
  }
  validate15.errors = vErrors;
  return errors === 0;
}
export const Analysis = validate16;
const schema23 = { "type": "object", "required": ["session_id", "root"], "properties": { "session_id": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": ["integer", "string"], "minimum": 1, "maximum": 9007199254740991 }, "analyzer_session_id": { "type": ["integer", "null"], "minimum": -9007199254740991, "maximum": 9007199254740991 }, "schema_version": { "type": "string", "const": "1" }, "root": { "$ref": "Segment" }, "notes": { "type": ["string", "null"] } } };
const schema24 = { "type": "object", "required": ["id", "trigger", "goal", "outcome"], "properties": { "id": { "type": "string" }, "trigger": { "$ref": "Trigger" }, "goal": { "$ref": "Goal" }, "outcome": { "$ref": "SegmentOutcome" }, "meta": { "$ref": "SegmentMeta" }, "children": { "type": ["array", "null"], "items": { "$ref": "Segment" } } } };
const schema25 = { "type": "object", "required": ["kind", "source"], "properties": { "kind": { "type": "string", "enum": ["New", "Correction"] }, "source": { "type": "string", "enum": ["user", "agent", "subagent"] } } };
const schema26 = { "type": "object", "required": ["text", "kind"], "properties": { "text": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string", "maxLength": 500 }, "kind": { "type": "string", "enum": ["Plan", "Action"] } } };
const schema27 = { "type": "object", "required": ["kind", "explanation"], "properties": { "kind": { "type": "string", "enum": ["Success", "Failure"] }, "explanation": { "title": "text that is not blank", "pattern": "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", "type": "string", "maxLength": 140 } } };
const schema28 = { "type": ["object", "null"], "properties": { "event_range": { "type": ["array", "null"], "minItems": 2, "maxItems": 2, "items": [{ "type": "string" }, { "type": "string" }] }, "wall_clock_s": { "type": ["number", "null"], "minimum": -17976931348623157e292, "maximum": 17976931348623157e292 }, "tokens_in": { "type": ["integer", "null"], "minimum": -9007199254740991, "maximum": 9007199254740991 }, "tokens_out": { "type": ["integer", "null"], "minimum": -9007199254740991, "maximum": 9007199254740991 }, "model": { "type": ["string", "null"] } } };
const wrapper0 = { validate: validate17 };
function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.id === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "id" }, schema: schema24.required, parentSchema: schema24, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.trigger === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "trigger" }, schema: schema24.required, parentSchema: schema24, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.goal === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "goal" }, schema: schema24.required, parentSchema: schema24, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.outcome === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "outcome" }, schema: schema24.required, parentSchema: schema24, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.id !== void 0) {
      let data0 = data.id;
      if (typeof data0 !== "string") {
        const err4 = { instancePath: instancePath + "/id", schemaPath: "#/properties/id/type", keyword: "type", params: { type: "string" }, schema: schema24.properties.id.type, parentSchema: schema24.properties.id, data: data0 };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data.trigger !== void 0) {
      let data1 = data.trigger;
      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
        if (data1.kind === void 0) {
          const err5 = { instancePath: instancePath + "/trigger", schemaPath: "Trigger/required", keyword: "required", params: { missingProperty: "kind" }, schema: schema25.required, parentSchema: schema25, data: data1 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
        if (data1.source === void 0) {
          const err6 = { instancePath: instancePath + "/trigger", schemaPath: "Trigger/required", keyword: "required", params: { missingProperty: "source" }, schema: schema25.required, parentSchema: schema25, data: data1 };
          if (vErrors === null) {
            vErrors = [err6];
          } else {
            vErrors.push(err6);
          }
          errors++;
        }
        if (data1.kind !== void 0) {
          let data2 = data1.kind;
          if (typeof data2 !== "string") {
            const err7 = { instancePath: instancePath + "/trigger/kind", schemaPath: "Trigger/properties/kind/type", keyword: "type", params: { type: "string" }, schema: schema25.properties.kind.type, parentSchema: schema25.properties.kind, data: data2 };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
          if (!(data2 === "New" || data2 === "Correction")) {
            const err8 = { instancePath: instancePath + "/trigger/kind", schemaPath: "Trigger/properties/kind/enum", keyword: "enum", params: { allowedValues: schema25.properties.kind.enum }, schema: schema25.properties.kind.enum, parentSchema: schema25.properties.kind, data: data2 };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        if (data1.source !== void 0) {
          let data3 = data1.source;
          if (typeof data3 !== "string") {
            const err9 = { instancePath: instancePath + "/trigger/source", schemaPath: "Trigger/properties/source/type", keyword: "type", params: { type: "string" }, schema: schema25.properties.source.type, parentSchema: schema25.properties.source, data: data3 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
          if (!(data3 === "user" || data3 === "agent" || data3 === "subagent")) {
            const err10 = { instancePath: instancePath + "/trigger/source", schemaPath: "Trigger/properties/source/enum", keyword: "enum", params: { allowedValues: schema25.properties.source.enum }, schema: schema25.properties.source.enum, parentSchema: schema25.properties.source, data: data3 };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
        }
      } else {
        const err11 = { instancePath: instancePath + "/trigger", schemaPath: "Trigger/type", keyword: "type", params: { type: "object" }, schema: schema25.type, parentSchema: schema25, data: data1 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data.goal !== void 0) {
      let data4 = data.goal;
      if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
        if (data4.text === void 0) {
          const err12 = { instancePath: instancePath + "/goal", schemaPath: "Goal/required", keyword: "required", params: { missingProperty: "text" }, schema: schema26.required, parentSchema: schema26, data: data4 };
          if (vErrors === null) {
            vErrors = [err12];
          } else {
            vErrors.push(err12);
          }
          errors++;
        }
        if (data4.kind === void 0) {
          const err13 = { instancePath: instancePath + "/goal", schemaPath: "Goal/required", keyword: "required", params: { missingProperty: "kind" }, schema: schema26.required, parentSchema: schema26, data: data4 };
          if (vErrors === null) {
            vErrors = [err13];
          } else {
            vErrors.push(err13);
          }
          errors++;
        }
        if (data4.text !== void 0) {
          let data5 = data4.text;
          if (typeof data5 === "string") {
            if (data5.length > 500 && (data5.length > 1e3 || [...data5].length > 500)) {
              const err14 = { instancePath: instancePath + "/goal/text", schemaPath: "Goal/properties/text/maxLength", keyword: "maxLength", params: {}, schema: 500, parentSchema: schema26.properties.text, data: data5 };
              if (vErrors === null) {
                vErrors = [err14];
              } else {
                vErrors.push(err14);
              }
              errors++;
            }
            if (!(data5.charCodeAt(0) > 32 && data5.charCodeAt(0) < 127) && !pattern0.test(data5)) {
              const err15 = { instancePath: instancePath + "/goal/text", schemaPath: "Goal/properties/text/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema26.properties.text, data: data5 };
              if (vErrors === null) {
                vErrors = [err15];
              } else {
                vErrors.push(err15);
              }
              errors++;
            }
          } else {
            const err16 = { instancePath: instancePath + "/goal/text", schemaPath: "Goal/properties/text/type", keyword: "type", params: { type: "string" }, schema: schema26.properties.text.type, parentSchema: schema26.properties.text, data: data5 };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
        }
        if (data4.kind !== void 0) {
          let data6 = data4.kind;
          if (typeof data6 !== "string") {
            const err17 = { instancePath: instancePath + "/goal/kind", schemaPath: "Goal/properties/kind/type", keyword: "type", params: { type: "string" }, schema: schema26.properties.kind.type, parentSchema: schema26.properties.kind, data: data6 };
            if (vErrors === null) {
              vErrors = [err17];
            } else {
              vErrors.push(err17);
            }
            errors++;
          }
          if (!(data6 === "Plan" || data6 === "Action")) {
            const err18 = { instancePath: instancePath + "/goal/kind", schemaPath: "Goal/properties/kind/enum", keyword: "enum", params: { allowedValues: schema26.properties.kind.enum }, schema: schema26.properties.kind.enum, parentSchema: schema26.properties.kind, data: data6 };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
        }
      } else {
        const err19 = { instancePath: instancePath + "/goal", schemaPath: "Goal/type", keyword: "type", params: { type: "object" }, schema: schema26.type, parentSchema: schema26, data: data4 };
        if (vErrors === null) {
          vErrors = [err19];
        } else {
          vErrors.push(err19);
        }
        errors++;
      }
    }
    if (data.outcome !== void 0) {
      let data7 = data.outcome;
      if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
        if (data7.kind === void 0) {
          const err20 = { instancePath: instancePath + "/outcome", schemaPath: "SegmentOutcome/required", keyword: "required", params: { missingProperty: "kind" }, schema: schema27.required, parentSchema: schema27, data: data7 };
          if (vErrors === null) {
            vErrors = [err20];
          } else {
            vErrors.push(err20);
          }
          errors++;
        }
        if (data7.explanation === void 0) {
          const err21 = { instancePath: instancePath + "/outcome", schemaPath: "SegmentOutcome/required", keyword: "required", params: { missingProperty: "explanation" }, schema: schema27.required, parentSchema: schema27, data: data7 };
          if (vErrors === null) {
            vErrors = [err21];
          } else {
            vErrors.push(err21);
          }
          errors++;
        }
        if (data7.kind !== void 0) {
          let data8 = data7.kind;
          if (typeof data8 !== "string") {
            const err22 = { instancePath: instancePath + "/outcome/kind", schemaPath: "SegmentOutcome/properties/kind/type", keyword: "type", params: { type: "string" }, schema: schema27.properties.kind.type, parentSchema: schema27.properties.kind, data: data8 };
            if (vErrors === null) {
              vErrors = [err22];
            } else {
              vErrors.push(err22);
            }
            errors++;
          }
          if (!(data8 === "Success" || data8 === "Failure")) {
            const err23 = { instancePath: instancePath + "/outcome/kind", schemaPath: "SegmentOutcome/properties/kind/enum", keyword: "enum", params: { allowedValues: schema27.properties.kind.enum }, schema: schema27.properties.kind.enum, parentSchema: schema27.properties.kind, data: data8 };
            if (vErrors === null) {
              vErrors = [err23];
            } else {
              vErrors.push(err23);
            }
            errors++;
          }
        }
        if (data7.explanation !== void 0) {
          let data9 = data7.explanation;
          if (typeof data9 === "string") {
            if (data9.length > 140 && (data9.length > 280 || [...data9].length > 140)) {
              const err24 = { instancePath: instancePath + "/outcome/explanation", schemaPath: "SegmentOutcome/properties/explanation/maxLength", keyword: "maxLength", params: {}, schema: 140, parentSchema: schema27.properties.explanation, data: data9 };
              if (vErrors === null) {
                vErrors = [err24];
              } else {
                vErrors.push(err24);
              }
              errors++;
            }
            if (!(data9.charCodeAt(0) > 32 && data9.charCodeAt(0) < 127) && !pattern0.test(data9)) {
              const err25 = { instancePath: instancePath + "/outcome/explanation", schemaPath: "SegmentOutcome/properties/explanation/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema27.properties.explanation, data: data9 };
              if (vErrors === null) {
                vErrors = [err25];
              } else {
                vErrors.push(err25);
              }
              errors++;
            }
          } else {
            const err26 = { instancePath: instancePath + "/outcome/explanation", schemaPath: "SegmentOutcome/properties/explanation/type", keyword: "type", params: { type: "string" }, schema: schema27.properties.explanation.type, parentSchema: schema27.properties.explanation, data: data9 };
            if (vErrors === null) {
              vErrors = [err26];
            } else {
              vErrors.push(err26);
            }
            errors++;
          }
        }
      } else {
        const err27 = { instancePath: instancePath + "/outcome", schemaPath: "SegmentOutcome/type", keyword: "type", params: { type: "object" }, schema: schema27.type, parentSchema: schema27, data: data7 };
        if (vErrors === null) {
          vErrors = [err27];
        } else {
          vErrors.push(err27);
        }
        errors++;
      }
    }
    if (data.meta !== void 0) {
      let data10 = data.meta;
      if (!(data10 && typeof data10 == "object" && !Array.isArray(data10)) && data10 !== null) {
        const err28 = { instancePath: instancePath + "/meta", schemaPath: "SegmentMeta/type", keyword: "type", params: { type: schema28.type }, schema: schema28.type, parentSchema: schema28, data: data10 };
        if (vErrors === null) {
          vErrors = [err28];
        } else {
          vErrors.push(err28);
        }
        errors++;
      }
      if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
        if (data10.event_range !== void 0) {
          let data11 = data10.event_range;
          if (!Array.isArray(data11) && data11 !== null) {
            const err29 = { instancePath: instancePath + "/meta/event_range", schemaPath: "SegmentMeta/properties/event_range/type", keyword: "type", params: { type: schema28.properties.event_range.type }, schema: schema28.properties.event_range.type, parentSchema: schema28.properties.event_range, data: data11 };
            if (vErrors === null) {
              vErrors = [err29];
            } else {
              vErrors.push(err29);
            }
            errors++;
          }
          if (Array.isArray(data11)) {
            if (data11.length > 2) {
              const err30 = { instancePath: instancePath + "/meta/event_range", schemaPath: "SegmentMeta/properties/event_range/maxItems", keyword: "maxItems", params: { limit: 2 }, schema: 2, parentSchema: schema28.properties.event_range, data: data11 };
              if (vErrors === null) {
                vErrors = [err30];
              } else {
                vErrors.push(err30);
              }
              errors++;
            }
            if (data11.length < 2) {
              const err31 = { instancePath: instancePath + "/meta/event_range", schemaPath: "SegmentMeta/properties/event_range/minItems", keyword: "minItems", params: { limit: 2 }, schema: 2, parentSchema: schema28.properties.event_range, data: data11 };
              if (vErrors === null) {
                vErrors = [err31];
              } else {
                vErrors.push(err31);
              }
              errors++;
            }
            const len0 = data11.length;
            if (len0 > 0) {
              let data12 = data11[0];
              if (typeof data12 !== "string") {
                const err32 = { instancePath: instancePath + "/meta/event_range/0", schemaPath: "SegmentMeta/properties/event_range/items/0/type", keyword: "type", params: { type: "string" }, schema: schema28.properties.event_range.items[0].type, parentSchema: schema28.properties.event_range.items[0], data: data12 };
                if (vErrors === null) {
                  vErrors = [err32];
                } else {
                  vErrors.push(err32);
                }
                errors++;
              }
            }
            if (len0 > 1) {
              let data13 = data11[1];
              if (typeof data13 !== "string") {
                const err33 = { instancePath: instancePath + "/meta/event_range/1", schemaPath: "SegmentMeta/properties/event_range/items/1/type", keyword: "type", params: { type: "string" }, schema: schema28.properties.event_range.items[1].type, parentSchema: schema28.properties.event_range.items[1], data: data13 };
                if (vErrors === null) {
                  vErrors = [err33];
                } else {
                  vErrors.push(err33);
                }
                errors++;
              }
            }
          }
        }
        if (data10.wall_clock_s !== void 0) {
          let data14 = data10.wall_clock_s;
          if (!(typeof data14 == "number" && isFinite(data14)) && data14 !== null) {
            const err34 = { instancePath: instancePath + "/meta/wall_clock_s", schemaPath: "SegmentMeta/properties/wall_clock_s/type", keyword: "type", params: { type: schema28.properties.wall_clock_s.type }, schema: schema28.properties.wall_clock_s.type, parentSchema: schema28.properties.wall_clock_s, data: data14 };
            if (vErrors === null) {
              vErrors = [err34];
            } else {
              vErrors.push(err34);
            }
            errors++;
          }
          if (typeof data14 == "number" && isFinite(data14)) {
            if (data14 > 17976931348623157e292 || isNaN(data14)) {
              const err35 = { instancePath: instancePath + "/meta/wall_clock_s", schemaPath: "SegmentMeta/properties/wall_clock_s/maximum", keyword: "maximum", params: { comparison: "<=", limit: 17976931348623157e292 }, schema: 17976931348623157e292, parentSchema: schema28.properties.wall_clock_s, data: data14 };
              if (vErrors === null) {
                vErrors = [err35];
              } else {
                vErrors.push(err35);
              }
              errors++;
            }
            if (data14 < -17976931348623157e292 || isNaN(data14)) {
              const err36 = { instancePath: instancePath + "/meta/wall_clock_s", schemaPath: "SegmentMeta/properties/wall_clock_s/minimum", keyword: "minimum", params: { comparison: ">=", limit: -17976931348623157e292 }, schema: -17976931348623157e292, parentSchema: schema28.properties.wall_clock_s, data: data14 };
              if (vErrors === null) {
                vErrors = [err36];
              } else {
                vErrors.push(err36);
              }
              errors++;
            }
          }
        }
        if (data10.tokens_in !== void 0) {
          let data15 = data10.tokens_in;
          if (!(typeof data15 == "number" && (!(data15 % 1) && !isNaN(data15)) && isFinite(data15)) && data15 !== null) {
            const err37 = { instancePath: instancePath + "/meta/tokens_in", schemaPath: "SegmentMeta/properties/tokens_in/type", keyword: "type", params: { type: schema28.properties.tokens_in.type }, schema: schema28.properties.tokens_in.type, parentSchema: schema28.properties.tokens_in, data: data15 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
          if (typeof data15 == "number" && isFinite(data15)) {
            if (data15 > 9007199254740991 || isNaN(data15)) {
              const err38 = { instancePath: instancePath + "/meta/tokens_in", schemaPath: "SegmentMeta/properties/tokens_in/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema28.properties.tokens_in, data: data15 };
              if (vErrors === null) {
                vErrors = [err38];
              } else {
                vErrors.push(err38);
              }
              errors++;
            }
            if (data15 < -9007199254740991 || isNaN(data15)) {
              const err39 = { instancePath: instancePath + "/meta/tokens_in", schemaPath: "SegmentMeta/properties/tokens_in/minimum", keyword: "minimum", params: { comparison: ">=", limit: -9007199254740991 }, schema: -9007199254740991, parentSchema: schema28.properties.tokens_in, data: data15 };
              if (vErrors === null) {
                vErrors = [err39];
              } else {
                vErrors.push(err39);
              }
              errors++;
            }
          }
        }
        if (data10.tokens_out !== void 0) {
          let data16 = data10.tokens_out;
          if (!(typeof data16 == "number" && (!(data16 % 1) && !isNaN(data16)) && isFinite(data16)) && data16 !== null) {
            const err40 = { instancePath: instancePath + "/meta/tokens_out", schemaPath: "SegmentMeta/properties/tokens_out/type", keyword: "type", params: { type: schema28.properties.tokens_out.type }, schema: schema28.properties.tokens_out.type, parentSchema: schema28.properties.tokens_out, data: data16 };
            if (vErrors === null) {
              vErrors = [err40];
            } else {
              vErrors.push(err40);
            }
            errors++;
          }
          if (typeof data16 == "number" && isFinite(data16)) {
            if (data16 > 9007199254740991 || isNaN(data16)) {
              const err41 = { instancePath: instancePath + "/meta/tokens_out", schemaPath: "SegmentMeta/properties/tokens_out/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema28.properties.tokens_out, data: data16 };
              if (vErrors === null) {
                vErrors = [err41];
              } else {
                vErrors.push(err41);
              }
              errors++;
            }
            if (data16 < -9007199254740991 || isNaN(data16)) {
              const err42 = { instancePath: instancePath + "/meta/tokens_out", schemaPath: "SegmentMeta/properties/tokens_out/minimum", keyword: "minimum", params: { comparison: ">=", limit: -9007199254740991 }, schema: -9007199254740991, parentSchema: schema28.properties.tokens_out, data: data16 };
              if (vErrors === null) {
                vErrors = [err42];
              } else {
                vErrors.push(err42);
              }
              errors++;
            }
          }
        }
        if (data10.model !== void 0) {
          let data17 = data10.model;
          if (typeof data17 !== "string" && data17 !== null) {
            const err43 = { instancePath: instancePath + "/meta/model", schemaPath: "SegmentMeta/properties/model/type", keyword: "type", params: { type: schema28.properties.model.type }, schema: schema28.properties.model.type, parentSchema: schema28.properties.model, data: data17 };
            if (vErrors === null) {
              vErrors = [err43];
            } else {
              vErrors.push(err43);
            }
            errors++;
          }
        }
      }
    }
    if (data.children !== void 0) {
      let data18 = data.children;
      if (!Array.isArray(data18) && data18 !== null) {
        const err44 = { instancePath: instancePath + "/children", schemaPath: "#/properties/children/type", keyword: "type", params: { type: schema24.properties.children.type }, schema: schema24.properties.children.type, parentSchema: schema24.properties.children, data: data18 };
        if (vErrors === null) {
          vErrors = [err44];
        } else {
          vErrors.push(err44);
        }
        errors++;
      }
      if (Array.isArray(data18)) {
        const len1 = data18.length;
        for (let i0 = 0; i0 < len1; i0++) {
          if (!wrapper0.validate(data18[i0], { instancePath: instancePath + "/children/" + i0, parentData: data18, parentDataProperty: i0, rootData })) {
            vErrors = vErrors === null ? wrapper0.validate.errors : append(vErrors, wrapper0.validate.errors);
            errors = vErrors.length;
          }
        }
      }
    }
  } else {
    const err45 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema24.type, parentSchema: schema24, data };
    if (vErrors === null) {
      vErrors = [err45];
    } else {
      vErrors.push(err45);
    }
    errors++;
  }
  validate17.errors = vErrors;
  return errors === 0;
}
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.session_id === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "session_id" }, schema: schema23.required, parentSchema: schema23, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.root === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "root" }, schema: schema23.required, parentSchema: schema23, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.session_id !== void 0) {
      let data0 = data.session_id;
      if (!(typeof data0 == "number" && (!(data0 % 1) && !isNaN(data0)) && isFinite(data0)) && typeof data0 !== "string") {
        const err2 = { instancePath: instancePath + "/session_id", schemaPath: "#/properties/session_id/type", keyword: "type", params: { type: schema23.properties.session_id.type }, schema: schema23.properties.session_id.type, parentSchema: schema23.properties.session_id, data: data0 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (typeof data0 == "number" && isFinite(data0)) {
        if (data0 > 9007199254740991 || isNaN(data0)) {
          const err3 = { instancePath: instancePath + "/session_id", schemaPath: "#/properties/session_id/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema23.properties.session_id, data: data0 };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
        if (data0 < 1 || isNaN(data0)) {
          const err4 = { instancePath: instancePath + "/session_id", schemaPath: "#/properties/session_id/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, schema: 1, parentSchema: schema23.properties.session_id, data: data0 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
      }
      if (typeof data0 === "string") {
        if (!(data0.charCodeAt(0) > 32 && data0.charCodeAt(0) < 127) && !pattern0.test(data0)) {
          const err5 = { instancePath: instancePath + "/session_id", schemaPath: "#/properties/session_id/pattern", keyword: "pattern", params: {}, schema: "[^\\x00\\t\\n\\v\\f\\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]", parentSchema: schema23.properties.session_id, data: data0 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
    }
    if (data.analyzer_session_id !== void 0) {
      let data1 = data.analyzer_session_id;
      if (!(typeof data1 == "number" && (!(data1 % 1) && !isNaN(data1)) && isFinite(data1)) && data1 !== null) {
        const err6 = { instancePath: instancePath + "/analyzer_session_id", schemaPath: "#/properties/analyzer_session_id/type", keyword: "type", params: { type: schema23.properties.analyzer_session_id.type }, schema: schema23.properties.analyzer_session_id.type, parentSchema: schema23.properties.analyzer_session_id, data: data1 };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data1 == "number" && isFinite(data1)) {
        if (data1 > 9007199254740991 || isNaN(data1)) {
          const err7 = { instancePath: instancePath + "/analyzer_session_id", schemaPath: "#/properties/analyzer_session_id/maximum", keyword: "maximum", params: { comparison: "<=", limit: 9007199254740991 }, schema: 9007199254740991, parentSchema: schema23.properties.analyzer_session_id, data: data1 };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
        if (data1 < -9007199254740991 || isNaN(data1)) {
          const err8 = { instancePath: instancePath + "/analyzer_session_id", schemaPath: "#/properties/analyzer_session_id/minimum", keyword: "minimum", params: { comparison: ">=", limit: -9007199254740991 }, schema: -9007199254740991, parentSchema: schema23.properties.analyzer_session_id, data: data1 };
          if (vErrors === null) {
            vErrors = [err8];
          } else {
            vErrors.push(err8);
          }
          errors++;
        }
      }
    }
    if (data.schema_version !== void 0) {
      let data2 = data.schema_version;
      if (typeof data2 !== "string") {
        const err9 = { instancePath: instancePath + "/schema_version", schemaPath: "#/properties/schema_version/type", keyword: "type", params: { type: "string" }, schema: schema23.properties.schema_version.type, parentSchema: schema23.properties.schema_version, data: data2 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
      if ("1" !== data2) {
        const err10 = { instancePath: instancePath + "/schema_version", schemaPath: "#/properties/schema_version/const", keyword: "const", params: { allowedValue: "1" }, schema: "1", parentSchema: schema23.properties.schema_version, data: data2 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.root !== void 0) {
      if (!validate17(data.root, { instancePath: instancePath + "/root", parentData: data, parentDataProperty: "root", rootData })) {
        vErrors = vErrors === null ? validate17.errors : append(vErrors, validate17.errors);
        errors = vErrors.length;
      }
    }
    if (data.notes !== void 0) {
      let data4 = data.notes;
      if (typeof data4 !== "string" && data4 !== null) {
        const err11 = { instancePath: instancePath + "/notes", schemaPath: "#/properties/notes/type", keyword: "type", params: { type: schema23.properties.notes.type }, schema: schema23.properties.notes.type, parentSchema: schema23.properties.notes, data: data4 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
  } else {
    const err12 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema23.type, parentSchema: schema23, data };
    if (vErrors === null) {
      vErrors = [err12];
    } else {
      vErrors.push(err12);
    }
    errors++;
  }
  validate16.errors = vErrors;
  return errors === 0;
}
export const Segment = validate17;
function append(all, more) {
  for (const one of more) all.push(one);
  return all;
}

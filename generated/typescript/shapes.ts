// Generated from schemas/ by `nox -s generate`. Do not edit.

export const shapes = {
  "Audience": {
    "type": "object",
    "required": [
      "only",
      "who"
    ],
    "properties": {
      "only": {
        "type": "boolean"
      },
      "who": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      }
    }
  },
  "Target": {
    "type": [
      "object",
      "null"
    ],
    "required": [
      "kind",
      "id"
    ],
    "properties": {
      "kind": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "id": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "name": {
        "type": "string"
      }
    }
  },
  "Postcondition": {
    "type": "object",
    "required": [
      "checked",
      "holds",
      "how"
    ],
    "properties": {
      "checked": {
        "type": "boolean"
      },
      "holds": {
        "type": [
          "boolean",
          "null"
        ]
      },
      "how": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      }
    }
  },
  "Receipt": {
    "type": [
      "object",
      "null"
    ],
    "required": [
      "id",
      "at",
      "by",
      "why"
    ],
    "properties": {
      "id": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "at": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "by": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "why": {
        "type": [
          "string",
          "null"
        ]
      }
    }
  },
  "NextStep": {
    "type": "object",
    "required": [
      "command",
      "why"
    ],
    "properties": {
      "command": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "why": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "sourceCheckout": {
        "type": "boolean",
        "const": true
      }
    }
  },
  "ActionError": {
    "type": "object",
    "required": [
      "code",
      "exit",
      "thing",
      "problem",
      "fix",
      "message"
    ],
    "properties": {
      "code": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "exit": {
        "type": "integer",
        "minimum": -9007199254740991,
        "maximum": 9007199254740991
      },
      "thing": {
        "type": "string"
      },
      "problem": {
        "type": "string"
      },
      "fix": {
        "type": [
          "string",
          "null"
        ]
      },
      "message": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      }
    }
  },
  "Human": {
    "type": "object",
    "required": [
      "reason",
      "resume"
    ],
    "properties": {
      "reason": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "resume": {
        "$ref": "NextStep"
      }
    }
  },
  "ActionOutcome": {
    "type": "object",
    "required": [
      "ax",
      "action",
      "effect",
      "audience",
      "target",
      "state",
      "summary",
      "postcondition",
      "receipt",
      "next"
    ],
    "properties": {
      "ax": {
        "type": "string",
        "const": "outcome/1"
      },
      "action": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "effect": {
        "type": "string",
        "enum": [
          "private",
          "others"
        ]
      },
      "audience": {
        "$ref": "Audience"
      },
      "target": {
        "$ref": "Target"
      },
      "state": {
        "type": "string",
        "enum": [
          "done",
          "queued",
          "planned",
          "needs-human",
          "uncertain",
          "refused",
          "failed"
        ]
      },
      "summary": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string"
      },
      "postcondition": {
        "$ref": "Postcondition"
      },
      "receipt": {
        "$ref": "Receipt"
      },
      "next": {
        "type": "array",
        "maxItems": 1000,
        "items": {
          "$ref": "NextStep"
        }
      },
      "error": {
        "$ref": "ActionError"
      },
      "human": {
        "$ref": "Human"
      }
    }
  },
  "OperationOutcome": {
    "type": "object",
    "required": [
      "type",
      "id",
      "parentId",
      "timestamp",
      "operationId",
      "capability",
      "operation",
      "result",
      "durationMs",
      "evidence"
    ],
    "additionalProperties": false,
    "properties": {
      "type": {
        "type": "string",
        "const": "operation_outcome"
      },
      "id": {
        "type": "string"
      },
      "parentId": {
        "type": [
          "string",
          "null"
        ]
      },
      "timestamp": {
        "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00",
        "type": "string",
        "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"
      },
      "operationId": {
        "type": "string",
        "title": "an id without NUL",
        "minLength": 1,
        "pattern": "^[^\\x00]*$"
      },
      "capability": {
        "title": "a lowercase name: a-z first, then a-z, 0-9, _ or -",
        "type": "string",
        "maxLength": 64,
        "pattern": "^[a-z][a-z0-9_-]*$"
      },
      "operation": {
        "title": "a lowercase name: a-z first, then a-z, 0-9, _ or -",
        "type": "string",
        "maxLength": 64,
        "pattern": "^[a-z][a-z0-9_-]*$"
      },
      "result": {
        "type": "string",
        "enum": [
          "succeeded",
          "failed",
          "cancelled"
        ]
      },
      "durationMs": {
        "type": "integer",
        "minimum": 0,
        "maximum": 9007199254740991
      },
      "evidence": {}
    }
  },
  "JournalHeader": {
    "type": "object",
    "required": [
      "type",
      "version",
      "id",
      "timestamp",
      "cwd"
    ],
    "properties": {
      "type": {
        "type": "string",
        "const": "session"
      },
      "version": {
        "type": "integer",
        "enum": [
          1,
          2
        ]
      },
      "id": {
        "type": "string"
      },
      "timestamp": {
        "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00",
        "type": "string",
        "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"
      },
      "cwd": {
        "type": "string"
      }
    }
  },
  "JournalEntry": {
    "type": "object",
    "required": [
      "type",
      "id",
      "parentId",
      "timestamp"
    ],
    "properties": {
      "type": {
        "type": "string"
      },
      "id": {
        "type": "string"
      },
      "parentId": {
        "type": [
          "string",
          "null"
        ]
      },
      "timestamp": {
        "title": "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00",
        "type": "string",
        "pattern": "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"
      }
    }
  },
  "Trigger": {
    "type": "object",
    "required": [
      "kind",
      "source"
    ],
    "properties": {
      "kind": {
        "type": "string",
        "enum": [
          "New",
          "Correction"
        ]
      },
      "source": {
        "type": "string",
        "enum": [
          "user",
          "agent",
          "subagent"
        ]
      }
    }
  },
  "Goal": {
    "type": "object",
    "required": [
      "text",
      "kind"
    ],
    "properties": {
      "text": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string",
        "maxLength": 500
      },
      "kind": {
        "type": "string",
        "enum": [
          "Plan",
          "Action"
        ]
      }
    }
  },
  "SegmentOutcome": {
    "type": "object",
    "required": [
      "kind",
      "explanation"
    ],
    "properties": {
      "kind": {
        "type": "string",
        "enum": [
          "Success",
          "Failure"
        ]
      },
      "explanation": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": "string",
        "maxLength": 140
      }
    }
  },
  "SegmentMeta": {
    "type": [
      "object",
      "null"
    ],
    "properties": {
      "event_range": {
        "type": [
          "array",
          "null"
        ],
        "minItems": 2,
        "maxItems": 2,
        "items": [
          {
            "type": "string"
          },
          {
            "type": "string"
          }
        ]
      },
      "wall_clock_s": {
        "type": [
          "number",
          "null"
        ],
        "minimum": -1.7976931348623157e+308,
        "maximum": 1.7976931348623157e+308
      },
      "tokens_in": {
        "type": [
          "integer",
          "null"
        ],
        "minimum": -9007199254740991,
        "maximum": 9007199254740991
      },
      "tokens_out": {
        "type": [
          "integer",
          "null"
        ],
        "minimum": -9007199254740991,
        "maximum": 9007199254740991
      },
      "model": {
        "type": [
          "string",
          "null"
        ]
      }
    }
  },
  "Segment": {
    "type": "object",
    "required": [
      "id",
      "trigger",
      "goal",
      "outcome"
    ],
    "properties": {
      "id": {
        "type": "string"
      },
      "trigger": {
        "$ref": "Trigger"
      },
      "goal": {
        "$ref": "Goal"
      },
      "outcome": {
        "$ref": "SegmentOutcome"
      },
      "meta": {
        "$ref": "SegmentMeta"
      },
      "children": {
        "type": [
          "array",
          "null"
        ],
        "items": {
          "$ref": "Segment"
        }
      }
    }
  },
  "Analysis": {
    "type": "object",
    "required": [
      "session_id",
      "root"
    ],
    "properties": {
      "session_id": {
        "title": "text that is not blank",
        "pattern": "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
        "type": [
          "integer",
          "string"
        ],
        "minimum": 1,
        "maximum": 9007199254740991
      },
      "analyzer_session_id": {
        "type": [
          "integer",
          "null"
        ],
        "minimum": -9007199254740991,
        "maximum": 9007199254740991
      },
      "schema_version": {
        "type": "string",
        "const": "1"
      },
      "root": {
        "$ref": "Segment"
      },
      "notes": {
        "type": [
          "string",
          "null"
        ]
      }
    }
  }
};

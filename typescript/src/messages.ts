/** A function for each message. Imported as a namespace, so that a bundler drops the unused. */

export * from "../../generated/typescript/messages.js";

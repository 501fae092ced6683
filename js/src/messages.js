/**
 * The engine names the program's flags, and a caller knows them as keys. Quoted text is the user's own.
 * @param {string} message
 */
export const withKeysForFlags = message =>
  message.replace(/"[^"]*"|--([a-z][a-z-]*)/g, (whole, flag) => flag ? `"${flag.replaceAll("-", "_")}"` : whole);

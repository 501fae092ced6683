// The other side of program/host_locale.cpp.
import {IntlMessageFormat} from "intl-messageformat";

const MILLISECONDS_A_DAY = 86_400_000;

/** A name inside a date may differ from the name alone, so some take one part of a longer date. */
const DATE_FIELDS: Record<string, [Intl.DateTimeFormatOptions, part?: string]> = {
  yMMMMEEEEd: [{year: "numeric", month: "long", weekday: "long", day: "numeric"}],
  yMd: [{year: "numeric", month: "numeric", day: "numeric"}],
  EEEE: [{weekday: "long"}],
  EEE: [{weekday: "short"}],
  MMMM: [{month: "long", day: "numeric"}, "month"],
  MMM: [{month: "short", day: "numeric"}, "month"],
  LLLL: [{month: "long"}],
  LLL: [{month: "short"}],
};

/** Dates and counts take the same digits as the grid, unless the tag asks for others. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag, tag.includes("-nu-") ? {} : {numberingSystem: "latn"});
  } catch {
    throw new Error(`${JSON.stringify(tag)} is not a language tag such as de or pt-BR`);
  }
}

function namesIn(parts: ReturnType<IntlMessageFormat["getAst"]>): string[] {
  const [LITERAL, NUMBER_SIGN] = [0, 7];
  return parts.flatMap(part => "value" in part && ![LITERAL, NUMBER_SIGN].includes(part.type)
    ? [part.value, ...Object.values("options" in part ? part.options : {}).flatMap(({value}) => namesIn(value))]
    : []);
}

const messages = new Map<string, IntlMessageFormat>();

function messageOf(tag: string, pattern: string): IntlMessageFormat {
  const key = `${tag} ${pattern}`;
  try {
    if (!messages.has(key)) messages.set(key, new IntlMessageFormat(pattern, String(localeOf(tag)), undefined, {ignoreTag: true}));
    return messages.get(key)!;
  } catch {
    throw new Error(`${JSON.stringify(pattern)} has a brace that does not enclose a name`);
  }
}

export const localeFunctions = {
  // Firefox does not give a locale's direction.
  isRightToLeft: (tag: string) => ["Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm"].includes(localeOf(tag).maximize().script ?? ""),
  upperCase: (tag: string, words: string) => words.toLocaleUpperCase(tag),
  // Turkish pairs I with a dotless letter, and i with a dotted capital, so all four are one.
  caseless: (words: string) => words.normalize("NFD").toUpperCase().toLowerCase().replaceAll("i\u0307", "i"),
  list: (tag: string, items: string[]) => new Intl.ListFormat(tag).format(items),

  date(tag: string, days: number, fields: string): string {
    const [options, part] = DATE_FIELDS[fields];
    const format = (chosen: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(String(localeOf(tag)), {...chosen, timeZone: "UTC"});
    const time = days * MILLISECONDS_A_DAY;
    if (!part) return format(options).format(time);
    const name = format(options).formatToParts(time).find(({type}) => type === part)!.value;
    // Japanese writes a month as a number, and its sign is another part.
    return /^\d+$/.test(name) ? format({month: options.month}).format(time) : name;
  },

  phrase(tag: string, pattern: string, fillers: Record<string, string | number>): string {
    const message = messageOf(tag, pattern);
    const used = namesIn(message.getAst());
    const unknown = used.find(name => !Object.hasOwn(fillers, name));
    if (unknown) throw new Error(`there is no {${unknown}} for ${JSON.stringify(pattern)}`);
    const unused = Object.keys(fillers).find(name => !used.includes(name));
    if (unused) throw new Error(`${JSON.stringify(pattern)} must contain {${unused}}`);
    return String(message.format(fillers));
  },
};

// Fields that several jobs have.
import {createContext} from "preact";
import {useContext, useEffect, useState} from "preact/hooks";
import {textOf} from "../../print/commands";
import {choices, type Config, inWords} from "../choices";
import {bytesOf} from "../work/task";
import {useLive} from "../work/use_work";
import {Choice, Count, type Option, optionsNamed, Text} from "./fields";
import {FileField, FONT, IMAGE, JSON_FILE} from "./file_field";
import {type Form, useForm} from "./form";
import {joined} from "./paths";
import {recall} from "./storage";

/** The configuration that a job grades by, which names its levels. */
export const ConfigContext = createContext(choices.config);

export function useConfig(form: Form, path?: string): Config {
  const name = path && form.at(path);
  const {result} = useLive(async bench => {
    if (typeof name !== "string") return undefined;
    const files = await bench.run({doing: "", words: ["config", name], options: {output: ".config.json"}, files: form.files});
    return JSON.parse(textOf(files[".config.json"])) as Config;
  }, [name, name && form.files]);
  return (name ? result : undefined) ?? choices.config;
}

export function LevelField({path, layout, fallback, none}: {path: string; layout?: unknown; fallback?: unknown; none?: string}) {
  const {levels, layouts} = useContext(ConfigContext);
  const names = (layouts?.[String(layout)]?.levels ?? levels).map(({name}) => name);
  return <Choice path={path} label="Level" fallback={fallback} options={[...optionsNamed(names), [undefined, none ?? "Any"]]} />;
}

const inOwnLanguage = (tag: string): string => inWords(new Intl.DisplayNames(tag, {type: "language"}).of(tag) ?? tag);
const LANGUAGES = choices.languages.map((tag): Option => [tag, inOwnLanguage(tag)]);

export const LanguageField = ({path}: {path: string}) => <Choice path={path} label="Language" fallback="en" options={LANGUAGES} />;

const PAGE_SIZES = Object.entries(choices.pageSizes).map(([name, size]): Option =>
  [name, `${/\d/.test(name) ? name.toUpperCase() : inWords(name)} (${size.replace("x", " × ").replace(/[a-z]+$/, " $&")})`]);

export const PageSizeField = ({path, fallback}: {path: string; fallback?: string}) =>
  <Choice path={path} label="Page size" fallback={fallback} options={PAGE_SIZES} other="6x9in" />;

/** `under` is the path of what holds them. */
export const LookFields = ({under}: {under: string}) => <>
  <Text path={joined(under, "credit")} label="Credit line" hint="Printed under each puzzle." />
  <FileField path={joined(under, "logo")} label="Logo" kind={IMAGE} hint="A PNG or a JPEG, printed in grey." />
  <FileField path={joined(under, "font")} label="Font" kind={FONT}
    hint="A TrueType or OpenType file. Japanese needs one, such as Noto Sans JP." />
</>;

export function ConfigField({path}: {path: string}) {
  const form = useForm();
  const [tuned, setTuned] = useState<unknown>();
  useEffect(() => void recall("tune").then(kept => setTuned((kept?.settings as {config?: Config} | undefined)?.config)), []);
  const takeTuned = () => form.set(path, "tuned.json", {"tuned.json": bytesOf(JSON.stringify(tuned, null, 2))});
  return (
    <FileField path={path} label="Your own levels" kind={JSON_FILE} hint="A configuration, as saved in Tune.">
      {tuned !== undefined && <button onClick={takeTuned}>Take from Tune</button>}
    </FileField>
  );
}

export const SeedField = () =>
  <Count path="seed" label="Puzzle seed" hint="The same seed and settings always give the same puzzles." />;

// The user's own files. They are read into the page, and go nowhere else.
import type {ComponentChildren} from "preact";
import {useRef, useState} from "preact/hooks";
import {Icon, IconButton} from "../views/icons";
import {Fault} from "./faults";
import {Field, type FieldProps} from "./fields";
import {useForm} from "./form";
import type {OwnFiles} from "./storage";

export interface FileKind {
  accept?: string;
  mostMegabytes: number;
  /** Why a file that starts so is of no use, if the program would not say it well. */
  refusal?: (start: string) => string | false;
}

export const IMAGE: FileKind = {accept: ".png,.jpg,.jpeg", mostMegabytes: 25};
// The reader of fonts can search a large file of another kind for minutes.
export const FONT: FileKind = {
  accept: ".ttf,.otf,.ttc", mostMegabytes: 50,
  refusal: start => !["\0\x01\0\0", "OTTO", "true", "ttcf"].includes(start) && "is not a TrueType or OpenType font file",
};
export const PUZZLES: FileKind = {
  mostMegabytes: 5,
  refusal: start => /^(\xff\xd8\xff|\x89PNG)/.test(start) && "is a picture. Puzzles can be read only from text, so type this one in",
};
export const JSON_FILE: FileKind = {accept: ".json", mostMegabytes: 1};
export const ZIP: FileKind = {accept: ".zip", mostMegabytes: 200};

/** Throws Fault. A file that is too large is not read at all. */
export async function bytesIn(file: File, {mostMegabytes, refusal}: FileKind, path = ""): Promise<Uint8Array> {
  if (file.size > mostMegabytes * 1e6) throw new Fault(`${file.name} is larger than the limit of ${mostMegabytes} MB.`, path);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => {
    throw new Fault(`${file.name} cannot be read. If it is a folder, choose a file from it.`, path);
  }));
  const reason = refusal?.(String.fromCharCode(...bytes.subarray(0, 4)));
  if (reason) throw new Fault(`${file.name} ${reason}.`, path);
  return bytes;
}

/** The studio's own files start with a dot, and the program takes a name without one for a built-in. */
function freeName(name: string, files: OwnFiles): string {
  const plain = name.replace(/^\.+/, "").replace(/^[^.]*$/, "$&.txt");
  return plain in files ? freeName(plain.replace(/(?: \((\d+)\))?(\.[^.]*)$/, (_, count = 1, end) => ` (${Number(count) + 1})${end}`), files) : plain;
}

interface ButtonProps {
  accept?: string;
  multiple?: boolean;
  isLink?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({accept, multiple, isLink, onFiles, children, ...props}: ButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (files?: FileList | null) => files?.length && onFiles([...files]);
  return <>
    <button {...props} class={isLink ? "link" : ""} onClick={() => input.current?.click()}
      onDrop={event => (event.stopPropagation(), event.preventDefault(), take(event.dataTransfer?.files))}>
      {children}
    </button>
    <input type="file" hidden ref={input} accept={accept} multiple={multiple}
      onChange={({currentTarget}) => (take(currentTarget.files), currentTarget.value = "")} />
  </>;
}

/** Gives a function that keeps a file and sets a path to what names it, and why the last file was refused. */
export function useAttacher(path: string, kind: FileKind, naming = (name: string): unknown => name): [attach: (file: File) => void, problem?: string] {
  const form = useForm();
  const [refused, setRefused] = useState<{problem: string; settings: unknown}>();
  const attach = (file: File) => bytesIn(file, kind).then(bytes => {
    const name = file.name === form.at(path) ? file.name : freeName(file.name, form.files);
    form.set(path, naming(name), {[name]: bytes});
  }, ({message}) => setRefused({problem: message, settings: form.settings}));
  return [attach, refused?.settings === form.settings ? refused?.problem : undefined];
}

/** `children` are other ways to fill it. */
export function FileField({kind, children, ...field}: FieldProps & {kind: FileKind; children?: ComponentChildren}) {
  const form = useForm();
  const [attach, problem] = useAttacher(field.path, kind);
  const name = form.at(field.path);
  return (
    <Field {...field} problem={problem} hint={<>{field.hint} Up to {kind.mostMegabytes} MB.</>}>{props =>
      <div class="file">
        <FileButton {...props} accept={kind.accept} onFiles={([file]) => attach(file)}>
          <Icon name="file" /><span>{name ? String(name).replace(/.*\//, "") : "Choose a file…"}</span>
        </FileButton>
        {name ? <IconButton icon="close" label={`Remove ${name}`} onClick={() => form.set(field.path, undefined)} /> : children}
      </div>}
    </Field>
  );
}

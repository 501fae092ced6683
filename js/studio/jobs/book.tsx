import {choices, counted, freshSeed} from "../choices";
import {wholeNumber} from "../form/faults";
import type {Form} from "../form/form";
import {type Plan, planText} from "../form/plan_files";
import {download, fileNameOf} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {numbered, Pages} from "../views/pages";
import {type Bench, pagesIn} from "../work/task";
import {useLive} from "../work/use_work";
import {BookFields} from "./book_fields";

interface Order {
  plan: Plan;
  seed: number;
}

const make = (bench: Bench, {settings: {plan, seed}, files}: Form<Order>, isPreview: boolean) => bench.run({
  doing: "Making the book", words: ["book"], options: {plan: ".plan.json", seed: wholeNumber(seed, "seed"), output: ".interior.pdf", cover: ".cover.pdf"},
  files: {...files, ".plan.json": planText(plan)}, isPreview, shortfall: "notice",
});

function View({form, action}: JobProps<Order>) {
  const live = useLive(async bench => {
    const files = await make(bench, form, true);
    return [{page: pagesIn(files[".cover.pdf"])[0], caption: "the cover"}, ...numbered(pagesIn(files[".interior.pdf"]))];
  }, [form.settings]);
  const save = (part: string) => async (bench: Bench) =>
    download(`${fileNameOf(form.settings.plan.title)}-${part}.pdf`, (await make(bench, form, false))[`.${part}.pdf`]);
  const pages = live.result && counted(live.result.length - 1, "page");
  const limits = [live.details[0], pages && !live.fault && `This book has ${pages}.`].filter(Boolean).join(" ");

  return (
    <Workbench {...{form, action, live}} configPath="plan.config" fields={<BookFields {...{action, limits}} />} summary={`${pages} and a cover`}
      downloads={{Interior: save("interior"), Cover: save("cover")}}>
      <Pages shown={live.result ?? []} />
    </Workbench>
  );
}

export const book: Job<Order> = {
  name: "book",
  title: "A book",
  summary: "The interior and the cover, ready to upload to Amazon KDP or IngramSpark.",
  defaults: () => ({
    seed: freshSeed(),
    plan: {
      schema: choices.bookSchema, title: "Sudoku", subtitle: "From easy to hard", page: "trade", printer: choices.printers[0].name,
      sections: choices.config.levels.slice(1, 4).map(({name}) => ({level: name, count: 40, per_page: 2})),
    },
  }),
  View,
};

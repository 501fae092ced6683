import {choices} from "../choices";
import {Cards} from "../form/cards";
import {Choice, Count, Folded, Group, type Option, optionsNamed, Picker, Row, Switch, Text} from "../form/fields";
import {FileButton, FileField, IMAGE, PUZZLES, useAttacher} from "../form/file_field";
import {useForm} from "../form/form";
import {KindField} from "../form/kind_field";
import {PlanAsText, PlanFiles, type PlanKind} from "../form/plan_files";
import {ConfigField, LanguageField, LevelField, LookFields, PageSizeField, SeedField} from "../form/shared_fields";
import type {Work} from "../work/use_work";

const BOOK_PLAN: PlanKind = {title: "a book's plan", key: "sections"};
const PRINTERS = [...choices.printers.map(({name, title}): Option => [name, title]), [undefined, "Another printer"] as Option];

/** A section of the user's own puzzles keeps only how it is set. */
function OwnPuzzlesButton({path}: {path: string}) {
  const form = useForm();
  const [attach, problem] = useAttacher(path, PUZZLES, input => ({title: form.at(`${path}.title`), per_page: form.at(`${path}.per_page`), input}));
  return <>
    <FileButton isLink onFiles={([file]) => attach(file)}>Use a file of your own puzzles</FileButton>
    {problem && <p class="fault">{problem}</p>}
  </>;
}

function Section({path}: {path: string}) {
  const form = useForm();
  const isOwn = form.at(`${path}.input`) !== undefined;
  return <>
    <Text path={`${path}.title`} label="Title" placeholder="Its kind and level" />
    {isOwn
      ? <FileField path={`${path}.input`} label="Your puzzles" kind={PUZZLES} hint="In any format." />
      : <Row><KindField path={`${path}.layout`} /><LevelField path={`${path}.level`} layout={form.at(`${path}.layout`)} /></Row>}
    <Row>
      <Count path={`${path}.count`} label="How many" placeholder={isOwn ? "All" : ""} />
      <Count path={`${path}.per_page`} label="Puzzles on a page" placeholder="1" />
    </Row>
    {!isOwn && <OwnPuzzlesButton path={path} />}
  </>;
}

const OwnPages = ({path, noun}: {path: string; noun: string}) =>
  <Cards path={path} noun={noun} newItem={() => ({title: "A page of your own", text: "Your words go here."})}>{page => <>
    <Text path={`${page}.title`} label="Title" />
    <Text path={`${page}.text`} label="Text" rows={4} hint="An empty line starts a paragraph." />
    <FileField path={`${page}.image`} label="Image" kind={IMAGE} hint="A PNG or a JPEG, printed in grey." />
  </>}
  </Cards>;

/** `limits` are the printer's, in words. */
export const BookFields = ({action, limits}: {action: Work<void>; limits: string}) => <>
  <PlanFiles kind={BOOK_PLAN} action={action} />
  <Group title="Title">
    <Text path="plan.title" label="Title" />
    <Text path="plan.subtitle" label="Subtitle" />
    <Row><Text path="plan.author" label="Author" /><LanguageField path="plan.language" /></Row>
  </Group>
  <Group title="Printing">
    <Row>
      <Choice path="plan.printer" label="Printer" options={PRINTERS} />
      <Choice path="plan.paper" label="Paper" fallback={choices.papers[0]} options={optionsNamed(choices.papers)} />
    </Row>
    <PageSizeField path="plan.page" fallback="trade" />
    <p class="limits">{limits}</p>
  </Group>
  <Group title="Sections">
    <Cards path="plan.sections" noun="section" fewest={1} newItem={() => ({count: 20, per_page: 2})}>{path => <Section path={path} />}</Cards>
  </Group>
  <Folded title="Cover">
    <Row>
      <Choice path="plan.cover.design" label="Design" fallback={choices.coverDesigns[0]} options={optionsNamed(choices.coverDesigns)} />
      <Picker type="color" path="plan.cover.colour" label="Colour" fallback="#173a73" />
    </Row>
    <Text path="plan.cover.blurb" label="Text on the back" rows={4} />
    <FileField path="plan.cover.image" label="Image on the front" kind={IMAGE} hint="A PNG or a JPEG, in place of the puzzles." />
    <Text path="plan.cover.spine" label="Spine" placeholder="From the number of pages" hint="Its width, such as 0.42in, if your printer gives one." />
  </Folded>
  <Folded title="Your own pages">
    <OwnPages path="plan.front" noun="front page" />
    <OwnPages path="plan.back" noun="back page" />
  </Folded>
  <Folded title="Inside the book">
    <Switch path="plan.large_print" label="Large print" />
    <Switch path="plan.hints" label="A hint for each puzzle" />
    <Switch path="plan.dividers" label="An opening page for each section" fallback />
    <Switch path="plan.stars" label="Stars in place of the level" />
    <Switch path="plan.time_line" label="A line for the reader's time" />
    <Switch path="plan.shade_regions" label="Shaded regions in jigsaws" />
    <Row>
      <Count path="plan.answers_per_page" label="Answers on a page" placeholder="To fit" />
      <Text path="plan.margins" label="Margins" placeholder="To suit" />
    </Row>
    <Text path="plan.copyright" label="Copyright notice" rows={2} />
    <Text path="plan.isbn" label="ISBN" />
  </Folded>
  <Folded title="More settings"><LookFields under="plan" /><ConfigField path="plan.config" /><SeedField /><PlanAsText kind={BOOK_PLAN} /></Folded>
</>;

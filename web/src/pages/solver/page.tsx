import "./page.css";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  Button,
  Details,
  Form,
  hasKeyboard,
  Notice,
  Page,
  Panel,
  RankKeys,
  TextField,
  useAsk,
} from "../../controls";
import { t } from "../../i18n";
import type { FormField, SolverExample, SolverHand } from "../../protocol";
import { formValues, linkOf, type PageProps } from "../../shell";
import { Row, Solutions } from "./solutions";
import { Targets } from "./targets";
import { useSearch, Waiting } from "./use_search";
import { Verdict } from "./verdict";

const mostCards = 10;
const noticeable = 150;

function handIn(query: URLSearchParams): SolverHand {
  const rules = formValues(query).filter(({ key }) => key !== "cards");
  return { cards: (query.get("cards") ?? "").replace(/,/g, " "), rules };
}

const linkTo = ({ cards, rules }: SolverHand) =>
  linkOf("solver", [{ key: "cards", value: cards.replace(/ /g, ",") }, ...rules]);

const withRule = (hand: SolverHand, key: string, value: string): SolverHand => ({
  cards: hand.cards,
  rules: [...hand.rules.filter((rule) => rule.key !== key), { key, value }],
});

function Examples(props: { examples: SolverExample[]; onPick(hand: SolverHand): void }) {
  return (
    <Panel title={t("Try one of these")}>
      {props.examples.map(({ title, hand }) => (
        <Row key={title} note={title} onClick={() => props.onPick(hand)}>
          <b class="solver-cards">{hand.cards}</b>
        </Row>
      ))}
    </Panel>
  );
}

export default function Solver({ query, showLink }: PageProps) {
  const [draft, setDraft] = useState(() => handIn(query));
  const [asked, setAsked] = useState(draft.cards ? draft : null);
  const form = useAsk("solver.form", {}).screen;
  const search = useSearch("solver.solve", asked);
  // The last hand's verdict stays only for a search too short to see, so that nothing flickers.
  const [isSlow, setSlow] = useState(false);
  useLayoutEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(search.busy), noticeable);
    return () => clearTimeout(timer);
  }, [search.busy]);
  const verdict =
    search.error || search.stopped || (search.busy && isSlow) ? undefined : search.screen;

  useLayoutEffect(() => {
    if (!search.screen) return;
    const { hand } = search.screen;
    showLink(linkTo(hand));
    // The field then shows how the cards were read, unless more has been typed since.
    setDraft((typed) => (typed === asked ? hand : typed));
  }, [search.screen]);

  const solve = (hand: SolverHand) => {
    setDraft(hand);
    setAsked(hand.cards.trim() ? hand : null);
    search.resume();
  };
  const write = (cards: string) => setDraft({ ...draft, cards });
  const fields = (test: (field: FormField) => boolean) => (
    <Form
      fields={form?.fields.filter(test) ?? []}
      values={draft.rules}
      onChange={(_, { key, value }) => solve(withRule(draft, key, value))}
    />
  );

  return (
    <Page title={t("Solver")} width="wide" class="solver">
      <Panel class="solver-ask">
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            solve(draft);
          }}
        >
          <TextField
            label={t("Cards")}
            look="cards"
            autofocus={!asked && hasKeyboard()}
            maxLength={200}
            placeholder="3 3 8 8"
            note={asked ? undefined : t("Type 2 to 10 cards: numbers, or A, J, Q and K.")}
            error={search.error}
            value={draft.cards}
            onChange={write}
          />
          <RankKeys value={draft.cards} most={mostCards} onChange={write} />
          {fields(({ control }) => control === "number")}
          <Details summary={t("More rules")}>
            {fields(({ control }) => control !== "number")}
          </Details>
          <Button kind="primary" type="submit" icon="search">
            {t("Solve")}
          </Button>
        </form>
      </Panel>

      <div class="solver-results stack loose">
        {!asked && form && <Examples examples={form.examples} onPick={solve} />}
        <Waiting search={search} />
        {search.stopped && (
          <Panel>
            <Notice>
              {t("The search was stopped, so it is not known whether there is a solution.")}
            </Notice>
            <Button icon="search" onClick={search.resume}>
              {t("Search again")}
            </Button>
          </Panel>
        )}
        {verdict && <Verdict screen={verdict} />}
        {verdict?.solvable && (
          <Solutions key={linkTo(verdict.hand)} hand={verdict.hand} atOnce={verdict.is_quick} />
        )}
        {verdict && (
          <Targets
            key={verdict.hand.cards}
            hand={verdict.hand}
            atOnce={verdict.is_quick}
            onPick={(target) => solve(withRule(verdict.hand, "target", String(target)))}
          />
        )}
      </div>
    </Page>
  );
}

import "./setup.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  Busy,
  Button,
  Confirm,
  Details,
  Form,
  Notice,
  Page,
  Panel,
  TextField,
  useAsk,
} from "../../controls";
import { printTime, SavedList, SavedRow } from "../../controls/saved";
import { canServe, useClassroom } from "../../host/classroom";
import { t, tIn } from "../../i18n";
import type { FormField, SavedContest } from "../../protocol";
import { type Entries, entriesIn, formValues, go, toast, toastError, useKept } from "../../shell";
import { freshSeed, useClasses } from "../classes/book";
import { ClassSelect } from "../classes/choosing";
import { beginOnProjector, isUnfinished, latestProgress, useProgress } from "./projector_state";

const typingPause = 200;
const roomLink = (id: string) => `#/contest?room=${id}`;

function Saved({ contest, erase }: { contest: SavedContest; erase(): void }) {
  const when = printTime(contest.created * 1000);
  return (
    <SavedRow
      title={contest.title}
      detail={`${when} · ${contest.state}`}
      deletion={t("Delete the contest of {}", when)}
      warning={t("Its names, answers and scores will be gone for good.")}
      onDelete={erase}
    >
      <Button href={roomLink(contest.id)}>
        {contest.is_finished ? tIn("contest", "Results") : tIn("contest", "Carry on")}
      </Button>
    </SavedRow>
  );
}

interface ChoosingProps {
  choices: Entries;
  choose(key: string, value: string): void;
  isProjecting: boolean;
}

function Choosing({ choices, choose, isProjecting }: ChoosingProps) {
  const { own_hands = "", class: classKey = "", ...chosen } = choices;
  const book = useClasses();
  const classes = book.screen?.classes ?? [];
  const pupils = classes.find(({ key }) => key === classKey)?.labels ?? [];
  const values = formValues(chosen);
  const [isReplacing, setReplacing] = useState(false);
  const isSent = useRef(false);
  const [seed, setSeed] = useState(freshSeed);
  const [isWanted, setWanted] = useState(false);
  const form = useAsk("projector.form", { values, can_serve: canServe });
  const deal = useAsk(
    "projector.deal",
    { values, can_serve: canServe, own_hands, seed, pupils },
    { delay: typingPause },
  );
  const hall = useClassroom("teacher", {
    greeting: () => ({ ask: "list" }),
    receive(screen) {
      if (screen.refusal) {
        toast(screen.refusal);
        setWanted(false);
        isSent.current = false;
      }
      if (screen.room) go(roomLink(screen.room.id));
      return screen;
    },
  });

  const isLive = form.screen?.is_live;
  const ready = form.busy || book.busy || deal.busy || deal.error ? undefined : deal.screen;
  function giveUp(error: unknown): void {
    toastError(error);
    setWanted(false);
    isSent.current = false;
  }
  // A press that comes while the last change is still being dealt waits for it.
  useLayoutEffect(() => {
    if (!isWanted || isSent.current) return;
    if (deal.error && !deal.busy) setWanted(false);
    if (!ready || (isLive && !hall.screen)) return;
    isSent.current = true;
    if (isLive) hall.send({ ask: "create", setup: ready.setup });
    else beginOnProjector(ready.setup).then(() => go("#/contest?projector"), giveUp);
  }, [isWanted, ready, Boolean(deal.error), Boolean(hall.screen)]);

  async function begin(): Promise<void> {
    if (!isLive && isUnfinished(await latestProgress())) setReplacing(true);
    else setWanted(true);
  }

  const fields = (part: FormField[] = []) => (
    <Form
      fields={part}
      values={form.busy ? values : []}
      onChange={(_, { key, value }) => choose(key, value)}
    />
  );
  const contests = hall.screen?.contests ?? [];
  const unfinished = contests.slice(0, 1).find((contest) => !contest.is_finished);
  const carryOn = (link: string, text: string) => (
    <Notice>
      {text} <a href={link}>{tIn("contest", "Carry on")}</a>
    </Notice>
  );

  return (
    <Page title={t("Contest")} width="wide">
      {form.error && <Notice tone="bad">{form.error}</Notice>}
      {hall.screen?.unsaved && <Notice tone="warn">{hall.screen.unsaved}</Notice>}
      {unfinished && carryOn(roomLink(unfinished.id), t("Your last live contest is not finished."))}
      {isProjecting &&
        carryOn("#/contest?projector", t("Your last contest on the projector is not finished."))}
      {form.screen && (
        <div class="contest-columns columns">
          <Panel title={t("The contest")}>
            {fields(form.screen.contest)}
            {form.screen.takes_class && (
              <ClassSelect
                classes={classes}
                value={classKey}
                onChange={(key) => choose("class", key)}
              />
            )}
            {isLive && form.screen.takes_class && pupils.length > 0 && (
              <p class="soft">
                {t(
                  "Pupils pick their names from the list, which anybody with the room's code can see.",
                )}
              </p>
            )}
            <p class="soft">
              {isLive
                ? form.screen.scoring
                : t(
                    "This screen shows the cards, the clock and the solutions. You give the points.",
                  )}
            </p>
            {!canServe && (
              <p class="soft">
                {t(
                  "For pupils to play on their own devices, download the program make24 for Windows or Linux, and open this page there.",
                )}
              </p>
            )}
          </Panel>
          <Panel title={tIn("worksheet", "The hands")}>
            {fields(form.screen.hands)}
            {form.screen.takes_own_hands ? (
              // Folded while a contest is unfinished, so that the class cannot see its hands.
              <Details
                summary={t("Look at the hands")}
                open={Boolean(
                  !isProjecting && !unfinished && (hall.screen || !canServe || hall.isLost),
                )}
              >
                <TextField
                  label={t("My hands")}
                  note={t("One hand a line, or cells pasted from a spreadsheet.")}
                  placeholder={"3 3 8 8\nA 5 5 5\n2 3 7 = 20"}
                  rows={8}
                  value={own_hands}
                  onChange={(text) => choose("own_hands", text)}
                />
              </Details>
            ) : (
              <Details summary={t("Look at the hands")}>
                <ol class="contest-hands">
                  {deal.screen?.hands.map((hand) => (
                    <li key={hand}>{hand}</li>
                  ))}
                </ol>
                <Button icon="again" onClick={() => setSeed(freshSeed())}>
                  {tIn("worksheet", "Other hands")}
                </Button>
              </Details>
            )}
            {ready?.notes.map((note) => (
              <Notice key={note} tone="warn">
                {note}
              </Notice>
            ))}
          </Panel>
          <Panel title={tIn("worksheet", "The rules")}>{fields(form.screen.rules)}</Panel>
        </div>
      )}
      {form.screen && (
        <div class="contest-start stack tight">
          {deal.error && <Notice tone="bad">{deal.error}</Notice>}
          <Button
            kind="primary"
            size="large"
            icon={isLive ? "players" : "play"}
            disabled={Boolean(deal.error) || (isLive && hall.isLost)}
            onClick={() => begin().catch(toastError)}
          >
            {isLive ? t("Open the room") : t("Show on the projector")}
          </Button>
        </div>
      )}
      {isReplacing && (
        <Confirm
          danger
          title={t("Begin a new contest?")}
          action={t("New contest")}
          onClose={() => setReplacing(false)}
          onConfirm={() => {
            setReplacing(false);
            setWanted(true);
          }}
        >
          <p>{t("The points of the unfinished contest on the projector will be gone.")}</p>
        </Confirm>
      )}
      {contests.length > 0 && (
        <Panel title={t("Earlier contests")}>
          <SavedList>
            {contests.map((contest) => (
              <Saved
                key={contest.id}
                contest={contest}
                erase={() => hall.send({ ask: "erase", id: contest.id })}
              />
            ))}
          </SavedList>
        </Panel>
      )}
    </Page>
  );
}

export function Setup() {
  const [choices, change] = useKept("contest.choices", entriesIn);
  const [progress] = useProgress();
  if (!choices || progress === undefined) {
    return (
      <Page title={t("Contest")} width="wide">
        <Busy />
      </Page>
    );
  }
  const choose = (key: string, value: string) => change({ ...choices, [key]: value });
  return <Choosing {...{ choices, choose }} isProjecting={isUnfinished(progress)} />;
}

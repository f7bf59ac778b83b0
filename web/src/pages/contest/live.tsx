import "./live.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Button, Confirm, Dialog, Notice, Page } from "../../controls";
import { saveFile } from "../../host";
import { useClassroom } from "../../host/classroom";
import { t, tIn } from "../../i18n";
import type { RoomScreen, TeacherRequest, TeacherScreen } from "../../protocol";
import { goBack, toast, useBack } from "../../shell";
import { FilingDialog } from "../classes/intake";
import { Arena, type Control, HandOnMat, Note } from "./arena";
import { Arrivals, Invitation, spaced } from "./lobby";
import { type Order, Roll } from "./roll";
import { Podium, Scores } from "./scores";

/** The class sees the best, and nobody sees who is last. */
const mostOnBoard = 10;

const leave = () => goBack("#/contest");

function save({ table, room }: TeacherScreen): void {
  if (!table || !room) return;
  const day = new Date(room.created * 1000).toLocaleDateString("sv");
  const name =
    table.kind === "answers" ? t("contest-{}-answers", day) : t("contest-{}-scores", day);
  saveFile(`${name}.csv`, table.csv, "text/csv");
}

function Standings({ room }: { room: RoomScreen }) {
  return (
    <>
      {room.teams.length > 0 && (
        <Scores title={t("Teams, by points per pupil")} rows={room.teams} />
      )}
      <Scores
        title={tIn("contest", "In the lead")}
        rows={room.pupils
          .slice(0, mostOnBoard)
          .map((pupil) => (room.phase === "finished" ? { ...pupil, gain: 0 } : pupil))}
      />
    </>
  );
}

function OnMat({ room }: { room: RoomScreen }) {
  if (room.phase === "finished") {
    return (
      <Podium headline={room.winners} rows={room.teams.length > 0 ? room.teams : room.pupils} />
    );
  }
  if (!room.hand) {
    return (
      <>
        <Invitation room={room} />
        <Note text={room.scoring} />
      </>
    );
  }
  return (
    <HandOnMat
      hand={room.hand}
      clock={room.clock}
      reveal={room.reveal}
      isPaused={room.phase === "paused"}
    >
      <Note text={room.activity} share={room.solvers / Math.max(1, room.pupils.length)} />
    </HandOnMat>
  );
}

type Sheet = "invitation" | "roll" | "more" | "skip" | "finish" | "close";

function Room({
  room,
  unsaved,
  isLost,
  send,
}: {
  room: RoomScreen;
  unsaved: string;
  isLost: boolean;
  send(request: Partial<TeacherRequest>): void;
}) {
  const [sheet, open] = useState<Sheet>();
  const shut = () => open(undefined);
  useLayoutEffect(() => open((shown) => (shown === "skip" ? undefined : shown)), [room.phase]);
  const order: Order = (kind, more) =>
    send({ ask: "order", order: kind, hand: room.hand_number, ...more });
  const control = (kind: TeacherRequest["order"], icon: Control["icon"], label: string) =>
    room.orders.includes(kind) && { icon, label, act: () => order(kind) };
  const close = () => (isLost ? leave() : order("close"));

  const isFinished = room.phase === "finished";
  const back = isFinished ? close : () => open("close");
  useBack(back, !isFinished || !isLost);
  const next =
    room.phase === "lobby"
      ? control("next", "play", t("Start"))
      : control("next", "arrow", room.is_last ? t("See the result") : t("Next hand"));
  const resume = control("resume", "play", t("Go on"));
  const reveal = control("reveal", "eye", t("Reveal"));
  const skip = control("skip", "skip", t("Skip"));
  if (skip && room.solvers > 0) skip.act = () => open("skip");
  const toBook: Control = {
    icon: "players",
    label: t("Put in the class book"),
    act: () => send({ ask: "task" }),
  };
  const downloads: Control[] = [
    { icon: "chart", label: t("Download the scores"), act: () => send({ ask: "scores" }) },
    { icon: "download", label: t("Download the answers"), act: () => send({ ask: "answers" }) },
  ];
  const actions = (
    <>
      {!isFinished && room.phase !== "lobby" && (
        <span class="arena-code">
          <Button
            kind="quiet"
            icon={room.is_locked ? "lock" : "plus"}
            label={t("How to join: code {}", spaced(room.code))}
            onClick={() => open("invitation")}
          >
            {spaced(room.code)}
          </Button>
        </span>
      )}
      <Button
        kind="quiet"
        icon="players"
        label={tIn("contest", "Pupils")}
        onClick={() => open("roll")}
      />
      {!isFinished && (
        <Button
          kind="quiet"
          icon="menu"
          label={tIn("contest", "More")}
          onClick={() => open("more")}
        />
      )}
    </>
  );
  const warnings = isLost
    ? [t("make24 is not answering. If you have started it again, open its new address.")]
    : [unsaved, ...room.warnings].filter(Boolean);

  return (
    <Arena
      title={room.title}
      onBack={back}
      actions={actions}
      notices={warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      side={room.phase === "lobby" ? <Arrivals room={room} /> : <Standings room={room} />}
      step={`${room.hand_number} ${room.clock ? "playing" : room.phase}`}
      controls={
        isFinished
          ? [toBook, ...downloads]
          : [control("pause", "pause", t("Pause")), resume && reveal, skip]
      }
      main={next || resume || reveal}
    >
      <OnMat room={room} />
      {sheet === "invitation" && (
        <Dialog wide title={t("Join the contest")} onClose={shut}>
          <Invitation room={room} />
        </Dialog>
      )}
      {sheet === "roll" && <Roll room={room} order={order} onClose={shut} />}
      {sheet === "more" && (
        <Dialog title={room.title} onClose={shut}>
          {downloads.map(({ icon, label, act }) => (
            <Button key={icon} icon={icon} onClick={act}>
              {label}
            </Button>
          ))}
          <Button icon="flag" onClick={() => open("finish")}>
            {t("Finish now")}
          </Button>
        </Dialog>
      )}
      {sheet === "skip" && skip && (
        <Confirm
          title={t("Skip this hand?")}
          action={t("Skip")}
          onClose={shut}
          onConfirm={() => {
            order("skip");
            shut();
          }}
        >
          <p>{t("It will count for nobody, not even those who have solved it.")}</p>
        </Confirm>
      )}
      {sheet === "finish" && (
        <Confirm
          title={t("Finish the contest now?")}
          action={t("Finish now")}
          onClose={shut}
          onConfirm={() => {
            order("finish");
            shut();
          }}
        >
          <p>{t("The answers so far count, and the remaining hands are not played.")}</p>
        </Confirm>
      )}
      {sheet === "close" && (
        <Confirm
          title={t("Close the room?")}
          action={t("Close the room")}
          onClose={shut}
          onConfirm={close}
        >
          <p>{unsaved || t("The scores are saved, and you can carry on later.")}</p>
        </Confirm>
      )}
    </Arena>
  );
}

/** The teacher's screen of a live contest, which the class sees too. */
export function Live({ id }: { id: string }) {
  const [task, setTask] = useState("");
  const { screen, isLost, send } = useClassroom("teacher", {
    greeting: () => ({ ask: "watch", id }),
    receive(next, shown) {
      save(next);
      if (next.task) setTask(next.task);
      if (next.room && next.refusal) toast(next.refusal);
      if (next.room || next.refusal || !shown) return next;
      if (shown.room) leave();
      return { ...shown, room: null };
    },
  });
  if (screen?.room) {
    return (
      <>
        <Room room={screen.room} unsaved={screen.unsaved} isLost={isLost} send={send} />
        {task && <FilingDialog tasks={[task]} onClose={() => setTask("")} />}
      </>
    );
  }
  return (
    <Page title={t("Contest")} onBack={leave}>
      {screen?.refusal ? (
        <Notice tone="bad">{screen.refusal}</Notice>
      ) : isLost ? (
        <Notice tone="bad">{t("The game is not answering. Is make24 still running?")}</Notice>
      ) : (
        <Busy />
      )}
    </Page>
  );
}

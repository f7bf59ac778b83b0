import { useRef, useState } from "preact/hooks";
import { Busy, Button, Notice, Page } from "../../controls";
import { canServe, useClassroom } from "../../host/classroom";
import { nextLanguage, t } from "../../i18n";
import type { PupilRequest, PupilScreen } from "../../protocol";
import { type PageProps, showLanguage, toast } from "../../shell";
import { playSound } from "../../table";
import { CodeForm, NameForm } from "./door";
import { Playing } from "./playing";
import { earlierSeat, firstSeat, forgetEarlierSeat, freshSeat, keepSeat, type Seat } from "./seat";

/** The pictures come only once for each hand. */
function withPictures(screen: PupilScreen, shown?: PupilScreen): PupilScreen {
  for (const [at, card] of screen.table?.cards.entries() ?? []) {
    card.picture ||= shown?.table?.cards[at]?.picture ?? "";
  }
  return screen;
}

const entering = ({ code, pass, key }: Seat): Partial<PupilRequest> =>
  code ? { ask: "enter", code, pass, key } : { ask: "look" };

function Language() {
  const { code, name } = nextLanguage();
  return (
    <Button kind="quiet" icon="globe" onClick={() => showLanguage(code)}>
      <span lang={code}>{name}</span>
    </Button>
  );
}

/** A pupil's page in a live contest. */
export default function Join({ query }: PageProps) {
  const seat = useRef<Seat>(undefined);
  seat.current ??= firstSeat(query);
  const own = () => seat.current ?? freshSeat();
  // A refusal stays until the next try, even if other screens arrive meanwhile.
  const [refusal, setRefusal] = useState("");

  const { screen, isLost, send } = useClassroom("pupil", {
    greeting: () => entering(own()),
    receive(next, shown) {
      // The result stays in view when the teacher has put the contest away.
      if (shown?.stage === "finished" && next.stage === "code" && own().code) return shown;
      const isOutside = next.stage === "code" || next.stage === "name";
      if (next.refusal || next.stage !== shown?.stage) setRefusal(next.refusal);
      if (next.refusal && !isOutside) toast(next.refusal);
      if (next.code && (next.code !== shown?.code || next.name !== shown.name)) {
        seat.current = { ...own(), code: next.code, name: next.name };
        keepSeat(seat.current);
      }
      playSound(next.cue);
      return withPictures(next, shown);
    },
  });

  function take(next: Seat): void {
    seat.current = next;
    keepSeat(next);
    setRefusal("");
    // A reload must not lead back to the room of the link.
    history.replaceState(history.state, "", location.pathname + location.hash.replace(/\?.*/, ""));
    send(next.code ? entering(next) : { ask: "leave" });
  }

  const notice = isLost && screen?.stage !== "finished" && (
    <Notice tone="warn">
      {screen?.name
        ? t("Connecting again… Your score is safe.")
        : t("Connecting… Is the room open, and are you on the class's Wi-Fi?")}
    </Notice>
  );
  const alone = screen?.has_site && (
    <Button icon="cards" href="/play/">
      {t("Play on your own")}
    </Button>
  );

  if (screen && screen.stage !== "code" && screen.stage !== "name") {
    return (
      <Playing
        screen={screen}
        notice={notice}
        onMove={(move) => send({ ask: "move", hand: screen.hand, move })}
      >
        <div class="row centred">
          <Button onClick={() => take(freshSeat())}>{t("Join another contest")}</Button>
          {alone}
        </div>
      </Playing>
    );
  }

  const earlier = screen && earlierSeat(screen.code);
  const carryOn = () => {
    // If the room still accepts the seat, its reply stores the seat again.
    forgetEarlierSeat();
    if (earlier) take(earlier);
  };
  return (
    <Page title={t("Join the contest")} onBack={false} actions={<Language />}>
      {!canServe && (
        <Notice>{t("To join a contest, scan the QR code on your teacher's screen.")}</Notice>
      )}
      {notice}
      {canServe && !screen && !isLost && <Busy />}
      {screen?.stage === "code" && (
        <CodeForm
          refusal={refusal}
          enter={(code) => take(code.replace(/\D/g, "") === own().code ? own() : freshSeat(code))}
        />
      )}
      {screen?.stage === "name" && (
        <NameForm
          {...{ screen, refusal, carryOn }}
          earlierName={earlier?.key === own().key ? undefined : earlier?.name}
          join={(name, team) => send({ ask: "join", name, team, key: own().key })}
        />
      )}
      {screen?.stage === "code" && <div class="row centred">{alone}</div>}
    </Page>
  );
}

import "./door.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Panel, Select, TextField } from "../../controls";
import { t, tIn } from "../../i18n";
import type { PupilScreen } from "../../protocol";
import { Owl } from "../../table";

function Asking({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  return (
    <form
      class="door"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Panel class="loose">
        <div class="door-owl">
          <Owl />
        </div>
        {children}
      </Panel>
    </form>
  );
}

export function CodeForm({ refusal, enter }: { refusal: string; enter(code: string): void }) {
  const [code, setCode] = useState("");
  return (
    <Asking onSubmit={() => enter(code)}>
      <TextField
        label={t("The code on the big screen")}
        look="large"
        autofocus
        inputMode="numeric"
        maxLength={12}
        value={code}
        onChange={setCode}
        error={refusal}
      />
      <Button type="submit" kind="primary" size="large" disabled={!code.trim()}>
        {tIn("contest", "Next")}
      </Button>
    </Asking>
  );
}

interface NameProps {
  screen: PupilScreen;
  refusal: string;
  /** Of the pupil who played here before. */
  earlierName?: string;
  carryOn(): void;
  join(name: string, team: number | null): void;
}

const anyTeam = -1;

export function NameForm({ screen, refusal, earlierName, carryOn, join }: NameProps) {
  const [name, setName] = useState("");
  const [team, setTeam] = useState(anyTeam);
  const isListed = screen.listed.includes(name);
  const mayCarryOn = Boolean(earlierName) || screen.awaited.length > 0;
  const teams = [t("Choose for me"), ...screen.teams].map((label, at) => ({
    value: at + anyTeam,
    label,
  }));
  return (
    <Asking onSubmit={() => join(name, team === anyTeam ? null : team)}>
      {earlierName && !screen.awaited.includes(earlierName) && (
        <Button kind="primary" size="large" onClick={carryOn}>
          {t("Carry on as {}", earlierName)}
        </Button>
      )}
      {screen.awaited.map((awaited) => (
        <Button key={awaited} kind="primary" size="large" onClick={() => join(awaited, null)}>
          {t("Carry on as {}", awaited)}
        </Button>
      ))}
      {mayCarryOn && <p class="soft">{t("Or join as someone else.")}</p>}
      {screen.listed.length > 0 && (
        <Select
          label={t("Find your name")}
          value={isListed ? name : ""}
          options={[
            { value: "", label: t("Choose…") },
            ...screen.listed.map((one) => ({ value: one, label: one })),
          ]}
          onChange={setName}
        />
      )}
      {screen.asks_name ? (
        <TextField
          label={tIn("contest", "Your name")}
          look="large"
          autofocus={!earlierName && screen.listed.length === 0}
          maxLength={100}
          value={name}
          onChange={setName}
          error={refusal}
        />
      ) : (
        <p class={refusal ? "field-error" : undefined} role="status">
          {refusal || t("You will get a made-up name.")}
        </p>
      )}
      {screen.teams.length > 0 && !isListed && (
        <Select label={t("Team")} value={team} options={teams} onChange={setTeam} />
      )}
      <Button
        type="submit"
        kind={mayCarryOn ? "plain" : "primary"}
        size="large"
        disabled={screen.asks_name && !name.trim()}
      >
        {tIn("contest", "Join")}
      </Button>
    </Asking>
  );
}

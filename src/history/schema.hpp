#pragma once

#include <array>

namespace make24 {

/// "MK24", which marks the file as ours.
inline constexpr int application_id = 0x4D4B3234;

/// Step N takes the file from format version N to N + 1. Released steps never change; a new format
/// appends one. docs/data.md describes the columns.
inline constexpr std::array migrations{R"sql(
CREATE TABLE players (
  id   INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE
);
CREATE TABLE rounds (
  id           INTEGER PRIMARY KEY,
  player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished_at  INTEGER NOT NULL,
  date         TEXT NOT NULL,
  mode         TEXT NOT NULL,
  origin       TEXT NOT NULL,
  cards        TEXT NOT NULL,
  target       INTEGER NOT NULL,
  whole_steps  INTEGER NOT NULL,
  operators    TEXT NOT NULL,
  faces        TEXT NOT NULL,
  ending       TEXT NOT NULL,
  milliseconds INTEGER NOT NULL,
  wrong_tries  INTEGER NOT NULL,
  hints        INTEGER NOT NULL,
  answer       TEXT NOT NULL,
  level        TEXT,
  trait        TEXT
);
CREATE INDEX rounds_of_player ON rounds (player);
CREATE TABLE matches (
  id               INTEGER PRIMARY KEY,
  player           INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished_at      INTEGER NOT NULL,
  date             TEXT NOT NULL,
  mode             TEXT NOT NULL,
  hand_size        INTEGER NOT NULL,
  highest          INTEGER NOT NULL,
  impossible_hands INTEGER NOT NULL,
  target           INTEGER NOT NULL,
  whole_steps      INTEGER NOT NULL,
  operators        TEXT NOT NULL,
  faces            TEXT NOT NULL,
  score            INTEGER NOT NULL,
  milliseconds     INTEGER NOT NULL
);
)sql"};

}  // namespace make24

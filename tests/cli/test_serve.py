"""make24 serve, over loopback."""

import contextlib
import http.client
import json
import unittest
from urllib.parse import urlsplit

from classroom import Line, answer, frame, join, open_room
from harness import PROGRAM, CliTest


@unittest.skipUnless((PROGRAM.parent / "make24-worksheet").exists(), "built without the interface")
class Serve(CliTest):
    def serve(self):
        server = self.start("serve", "--host", "127.0.0.1", "--port", 0, "--json")
        addresses = json.loads(server.stdout.readline())
        return server, addresses["url"], addresses["join_url"]

    def kept(self, line):
        self.addCleanup(line.socket.close)
        return line

    def start_contest(self, url, join_url, pupils):
        teacher, room = open_room(url, "1 2 3 4\n3 3 8 8", format="many_ways", seconds="600")
        seats = [join(join_url, room["code"], f"P{number}") for number in range(pupils)]
        self.kept(teacher).send(ask="order", order="next", hand=1)
        for pupil, _ in seats:
            self.kept(pupil).until(lambda screen: screen["stage"] == "playing")
        return room, seats

    def test_prints_the_addresses_and_a_code_to_scan(self):
        server = self.start("serve", "--host", "localhost", "--port", 0)
        self.assertIn(b"Ctrl-C", server.stderr.readline())
        server.terminate()
        text = server.stdout.read().decode()
        self.assertRegex(text, r"Teacher.*http://127\.0\.0\.1:\d+/contest\?key=\w{32}\n")
        self.assertRegex(text, r"Pupils: http://127\.0\.0\.1:\d+/join\n")
        self.assertIn("█▀▀▀▀▀█", text)
        self.assertEqual(server.wait(), 0)

    def test_refuses_a_bad_address_or_a_port_in_use(self):
        port = urlsplit(self.serve()[1]).port
        for words, status, cause in (
            (("--host", "wifi"), 2, b"not an IP address"),
            (("--host", "127.0.0.1", "--port", port), 3, b"in use"),
        ):
            refused = self.start("serve", *words)
            self.assertIn(cause, refused.stderr.read())
            self.assertEqual(refused.wait(), status)

    def test_a_killed_server_loses_no_result(self):
        server, url, join_url = self.serve()
        room, seats = self.start_contest(url, join_url, 12)
        answers = ["1*2*3*4", "(1+3)*(2+4)", "4*3*2*1", "4*(1+2+3)", "1+2+3+4"]
        scores = []
        for number, (pupil, _) in enumerate(seats):
            screens = [pupil.ask(**answer(1, text)) for text in answers[: number % 5 + 1]]
            scores.append(screens[-1]["score"])
        server.kill()
        server.wait()
        self.assertEqual(scores[:5], [1, 2, 1, 2, 1])

        _, url, join_url = self.serve()
        for (_, key), score in zip(seats, scores, strict=True):
            screen = self.kept(Line(join_url, "/pupil")).ask(
                ask="enter", code=room["code"], key=key
            )
            self.assertEqual((screen["stage"], screen["score"]), ("paused", score))
        teacher = self.kept(Line(url, "/teacher"))
        teacher.send(ask="watch", id=room["id"])
        teacher.send(ask="answers")
        table = self.file(
            "answers.csv", teacher.until(lambda screen: screen["table"])["table"]["csv"]
        )
        marks = [json.loads(line) for line in self.start("mark", table, "--json").stdout]
        self.assertEqual(
            {pupil["name"]: pupil["score"] for pupil in marks},
            {f"P{number}": score for number, score in enumerate(scores)},
        )

    def test_a_visitor_reaches_only_rooms_and_pages(self):
        _, url, join_url = self.serve()
        for path in ("/game", "/tools", "/teacher"):
            self.assertEqual(self.kept(Line(join_url, path)).status, 403)
        self.assertEqual(self.kept(Line(url, "/teacher", "http://other.example")).status, 403)
        self.assertEqual(self.kept(Line(join_url, "/pupil", "http://other.example")).status, 403)

        web = http.client.HTTPConnection(urlsplit(url).netloc)
        self.addCleanup(web.close)
        for path, status in (("/join", 200), ("/", 303), ("/play/../history.db", 404)):
            web.request("GET", path, headers={"Host": "school.example"})
            response = web.getresponse()
            response.read()
            self.assertEqual(response.status, status, path)

    def test_a_flooding_deaf_or_wordy_client_holds_up_nobody(self):
        _, url, join_url = self.serve()
        _, seats = self.start_contest(url, join_url, 3)
        flooder, wordy, pupil = (line for line, _ in seats)
        with contextlib.suppress(ConnectionError):
            flooder.socket.sendall(frame(b"{}") * 5000)
        wordy.send(name="x" * 3000)
        self.assertEqual(pupil.ask(**answer(1, "1*2*3*4"))["score"], 1)
        for line in (flooder, wordy):
            with self.assertRaises(ConnectionError):
                line.until(lambda _: False)

"""Subtitles, transcripts and chats, as the programs that make them lay them out."""

import pytest
from made_files import A, B, C, asides, docx, report_of, sentences, sentences_in, word_paragraph

import summ_core
from summ_core.cli import main

A1, A2 = "The ferry will stop running in", "March because the pier is unsafe."
SPOKEN = {
    "zoom.vtt": f"WEBVTT\n\n1\n00:00:01.000 --> 00:00:03.000\nAna Reyes: {A1}\n\n2\n"
    f"00:00:03.000 --> 00:00:05.000\nAna Reyes: {A2}\n\n3\n00:01:19.000 --> 00:01:21.000\n"
    f"Tom: {B} {C}\n",
    "notes.vtt": f"WEBVTT - Ferry\n\nNOTE Made by a program.\nIt errs.\n\nintro\n00:01.000 --> "
    f"00:03.000 line:0\n<v.loud Ana Reyes><i>{A1}</i>\n\nNOTE Check this.\n\nnext one\n00:03.000 "
    f"--> 00:05.000\n<v Ana Reyes>{A2}\n\n01:19.000 --> 01:21.000\n<v Tom>{B}\n{C}",
    "teams.txt": f"Harbour meeting\n\nAna Reyes   0:01\n{A}\n\nTom   1:19\n{B} {C}\n",
    "old teams.txt": f"0:0:1.0 --> 0:0:3.20\nAna Reyes\n{A1}\n0:0:3.20 --> 0:0:5.0\nAna Reyes\n"
    f"{A2}\n0:1:19.0 --> 0:1:21.0\nTom\n{B} {C}",
    "zoom captions.txt": f"[Ana Reyes] 00:00:01\n{A1}\n\n[Ana Reyes] 00:00:03\n{A2}\n\n"
    f"[Tom] 00:01:19\n{B} {C}",
    "rev.txt": f"Ana Reyes (00:01):\n{A}\n\nTom (01:19):\n{B}\n\n(01:30)\n{C}",
    "one line.txt": f"Ana Reyes (00:01): {A}\nTom (01:19): {B} {C}",
    "time first.txt": f"[00:00:01] Ana Reyes: {A1}\n{A2}\n[00:01:19] Tom: {B} {C}",
    "name above.txt": f"Ana Reyes\n00:01\n{A}\nTom\n01:19\n{B}\nTom\n01:30\n{C}",
    "meet.txt": f"00:00:01\n\nAna Reyes: {A}\n\n00:01:19\n\nTom: {B}\nTom: {C}",
    "columns.txt": f"0:01\tAna Reyes\t{A}\n1:19\tTom\t{B}\n1:30\tTom\t{C}",
    "no colon.txt": f"Ana Reyes 0:01 {A}\nTom 1:19 {B}\nTom 1:30 {C}",
    "time and name.txt": f"0:01 Ana Reyes\n{A}\n\n1:19 Tom\n{B}\n\n1:30 Tom\n{C}",
    "word.txt": f"00:00:01 Ana Reyes\n{A}\n00:01:19 Tom\n{B} [inaudible 00:01:21] {C}",
    "bold.md": f"**Ana Reyes** (0:01): {A}\n\n**Tom** (1:19): {B}\n**Tom** (1:30): {C}",
    "a.ass": "[Script Info]\nScriptType: v4.00+\n\n[V4+ Styles]\n\n[Events]\n"
    f"Dialogue: 0,0:00:01.00,0:00:03.00,Default,Ana Reyes,0,0,0,,{{\\i1}}{A1}\\N{A2}\n"
    f"Dialogue: 0,0:01:19.00,0:01:23.00,Default,Tom,0,0,0,,{B} {C}\n",
}
SPOKEN["teams.docx"] = docx("".join(map(word_paragraph, SPOKEN["old teams.txt"].split("\n"))))
UNNAMED = {
    "a.srt": f'1\r\n00:00:01,000 --> 00:00:03,000\r\n{{\\an8}}<font color="red">{A1}...</font>\r\n'
    f"\r\n2\r\n00:00:03,000 --> 00:00:05,000\r\n...{A2}\r\n\r\n3\r\n00:00:06,000 --> 00:00:07,000"
    f"\r\n[MUSIC]\r\n\r\n4\r\n00:01:19,000 --> 00:01:21,000\r\n- {B}\r\n- {C}\r\n",
    "a.sbv": f"0:00:01.000,0:00:03.000\n{A1}\n\n0:00:03.000,0:00:05.000\n{A2}\n\n"
    f"0:01:19.000,0:01:21.000\n{B} {C}",
    "whisper.txt": f"[00:01.000 --> 00:03.000]  {A1}\n[00:03.000 --> 00:05.000]  {A2}\n"
    f"[01:19.000 --> 01:21.000]  {B} {C}",
    "youtube.txt": f"0:01 {A1}\n0:03 {A2}\n1:19 {B}\n1:25 {C}",
    "brackets.txt": f"[00:00:01] {A}\n\n[00:01:19] {B} {C}",
    "spelled.txt": f"0:01\n1 second\n{A}\n1:19\n1 minute, 19 seconds\n{B} {C}",
    "within.txt": f"[00:00:01] {A} [00:01:19] {B} {C} [00:01:40]",
    "inline.txt": f"(00:01) {A1} (00:03) {A2} (01:19) {B} (01:25) {C}",
}
CHATS = {
    "iphone.txt": f"[04/03/2024, 09:10:11] Ana: {A}\n"
    "[04/03/2024, 09:11:00] Tom: \u200eimage omitted\n"
    f"[04/03/2024, 09:12:00] Tom: no ferry then\n[04/03/2024, 09:12:30] Tom: {B}\n{C}",
    "android.txt": f"04.03.24, 09:09 - Ana hat die Gruppe erstellt.\n04.03.24, 09:10 - Ana: {A}\n"
    f"04.03.24, 09:11 - Tom: <Medien ausgeschlossen>\n04.03.24, 09:12 - Tom: no ferry then\n"
    f"04.03.24, 09:13 - +44 7700 900123: {B} {C}",
    "narrow space.txt": f"3/4/24, 9:10\u202fAM - Ana: {A}\n"
    "3/4/24, 9:12\u202fAM - Tom: no ferry then\n"
    f"3/4/24, 9:13\u202fAM - Tom: {B} {C} <This message was edited>",
    "zoom chat.txt": f"09:10:11 From Ana to Everyone:\n\t{A}\n09:12:00 From Tom to Everyone:\n"
    f"\tno ferry then\n09:13:00\t From Tom : {B} {C}",
    "slack.txt": f"Ana  9:10 AM\n{A}\n\ntom.okafor  9:12 AM\nno ferry then\n\n"
    f"Ana  9:13 AM\n{B}\n{C}",
    "discord.txt": f"Ana — Today at 9:10 AM\n{A}\nTom — Today at 9:12 AM\nno ferry then\n"
    f"Tom — 03/04/2024 9:13 AM\n{B} {C}",
    "telegram.txt": f"Ana, [04.03.2024 09:10]\n{A}\n\nTom, [04.03.2024 09:12]\nno ferry then\n\n"
    f"Tom, [04.03.2024 09:13]\n{B} {C}",
    "irc.log": f"[09:10] <ana> {A}\n[09:12] <tom> no ferry then\n[09:13] <tom> {B} {C}",
    "web.txt": f"[09:10, 04/03/2024] Ana: {A}\n[09:12, 04/03/2024] Tom: no ferry then\n"
    f"[09:12, 04/03/2024] Tom: Ana added Kim\n[09:13, 04/03/2024] Tom: {B} {C} (edited)",
    "named month.txt": f"Mar 04, 2024 9:10:11 AM\nAna\n{A}\n\nMar 04, 2024 9:12:00 AM\nTom\n"
    f"no ferry then\n\nMar 04, 2024 9:13:00 AM\nTom\n{B} {C}",
    "teams.txt": f"[3/4 9:10 AM] Ana\n{A}\n[3/4 9:12 AM] Tom\nno ferry then\n"
    f"[3/4 9:13 AM] Tom\n{B} {C}",
    "plain.txt": f"[09:10] Ana: {A}\n[09:12] Tom: no ferry then\n[09:13] Tom: {B} {C}",
}


def quotations(name, data):
    return summ_core.analyse(report_of(name, data).documents).summarize(method="lead").candidates


@pytest.mark.parametrize("name", SPOKEN)
def test_cues_are_joined_and_cited_by_speaker_and_time(name):
    found = quotations(name, SPOKEN[name])
    assert [each.text for each in found] == [A, B, C]
    assert [each.place for each in found[:2]] == ["Ana Reyes, 0:01", "Tom, 1:19"]


@pytest.mark.parametrize("name", UNNAMED)
def test_cues_without_speakers_are_cited_by_time(name):
    found = quotations(name, UNNAMED[name])
    assert [each.text for each in found] == [A, B, C]
    assert [each.place for each in found[:2]] == ["0:01", "1:19"]


@pytest.mark.parametrize("name", CHATS)
def test_one_message_never_runs_into_the_next(name):
    assert sentences_in(name, CHATS[name]) == [A, "no ferry then", B, C]


@pytest.mark.parametrize(
    "names", [("Interviewer", "Dr. Lind"), ("Q", "A"), ("MR. LIND", "Speaker 2")]
)
def test_an_interview_without_times_is_cited_by_speaker(names):
    text = "\n\n".join(f"{names[n % 2]}: {said}" for n, said in enumerate(["Why?", A, "And?", B]))
    found = quotations("a.txt", text)
    assert [(each.text, each.place) for each in found[1::2]] == [(A, names[1]), (B, names[1])]


def test_a_report_with_a_timetable_or_labels_is_no_transcript():
    text = (
        f"{A} {B}\n\n9:00 Boat leaves\n9:30 Boat lands\n10:00 Boat returns\n\nNote: {C}\n\n{B} {A}"
    )
    (document,) = report_of("a.txt", text).documents
    assert not document.places
    assert f"Note: {C}" in sentences([document])


def test_jotted_messages_stay_apart_but_speech_in_lower_case_runs_on():
    chat = f"[09:10] Ana: {A}\n[09:12] Tom: no ferry then\n[09:12] Tom: will tell Kim"
    assert sentences_in("a.txt", chat) == [A, "no ferry then", "will tell Kim"]
    assert sentences_in("a.txt", f"{chat}.") == [A, "no ferry then will tell Kim."]


def test_minutes_with_an_agenda_are_no_transcript():
    text = (
        f"Agenda\n\n9:00 Welcome: the chair\n9:30 Repairs: the clerk\n\nOutcome\n\n{A} {B}\n\n{C}"
    )
    (document,) = report_of("a.txt", text).documents
    assert not document.places and sentences([document])[-3:] == [A, B, C]


def test_a_listener_does_not_cut_a_sentence_whatever_the_speakers_call_themselves():
    cues = [
        "ana | board: The ferry will stop",
        "Tom's iPad: Mm-hmm. (coughs)",
        "ana | board: in May.",
    ]
    text = "".join(f"\n00:0{n}.000 --> 00:0{n + 1}.000\n{cue}\n" for n, cue in enumerate(cues))
    assert [(each.text, each.place) for each in quotations("a.vtt", f"WEBVTT\n{text}")] == [
        ("The ferry will stop in May.", "ana | board, 0:00"),
        ("Mm-hmm.", "Tom's iPad, 0:01"),
    ]


def test_rolling_captions_give_each_line_once_but_a_repeated_answer_stays():
    cues = [A1, f"{A1}\n{A2}", A2, f"{A2}\n{B}", "<v Ana>Yes.", "<v Tom>Yes."]
    text = "".join(f"\n00:0{n}.000 --> 00:0{n + 1}.000\n{cue}\n" for n, cue in enumerate(cues))
    assert sentences_in("a.vtt", f"WEBVTT\n{text}") == [A, B, "Yes.", "Yes."]


@pytest.mark.parametrize("start", ["WEBVTT\n\n{}", "1\n{}"])
def test_a_number_on_a_cues_last_line_is_kept(start):
    cue = "00:00:01.000 --> 00:00:02.000\nIt was built in\n{}\n"
    between = "\n" if "VTT" in start else "\n2\n"
    text = start.format(cue.format(1974) + between + cue.format(1975).replace("It", "and it"))
    assert sentences_in("a.srt", text) == ["It was built in 1974 and it was built in 1975"]


def test_a_cue_with_a_damaged_time_is_named():
    text = f"1\n00:00:01,000 --> 00:00:02,000\n{A}\n\n2\n00:00:0 --> 00:00:04,000\n{B}\n"
    assert "damaged times" in report_of("a.srt", text).problems[0]


def test_the_command_cites_speaker_and_time(tmp_path, capsys):
    (tmp_path / "a.vtt").write_text(SPOKEN["zoom.vtt"])
    assert main(["summarize", str(tmp_path / "a.vtt"), "--method", "lead"]) == 0
    assert f"{A} [a.vtt, Ana Reyes, 0:01]" in capsys.readouterr().out
    (document,) = summ_core.read(tmp_path / "a.vtt")
    assert asides(document)["Tom, 1:19"] == "speaker or time"

#include "draw/pages/certificate.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "draw/cards/card.hpp"
#include "draw/pages/canvas.hpp"
#include "engine/text/message.hpp"

namespace make24 {
namespace {

struct Honour {
  Phrase title;
  std::string_view medal;
  std::string_view edge;
};

Honour honour_of(const Certificate& certificate) {
  if (certificate.place == 1) return {phrase("Champion"), "#ffc53d", "#b87800"};
  if (certificate.place == 2) return {phrase("Second place"), "#d9dee6", "#6f7a8a"};
  if (certificate.place == 3) return {phrase("Third place"), "#ffb061", "#b35f12"};
  if (certificate.place == 5 && certificate.entrants > 8)
    return {phrase("One of the best eight"), "#74c4ff", "#2670b3"};
  return {phrase("Well played"), "#6fd694", "#23824b"};
}

std::string medal_of(const Honour& honour) {
  return fmt::format(
      R"(<svg viewBox="0 0 100 124"><path d="M30 70 16 116l19-7 12 13 8-44zM70 70l14 46-19-7-12 13-8-44z" )"
      R"(fill="#d92b45"/><circle cx="50" cy="46" r="42" fill="{0}" stroke="{1}" stroke-width="5"/>)"
      R"(<circle cx="50" cy="46" r="33" fill="none" stroke="{1}" stroke-dasharray="1 4.2" )"
      R"(stroke-width="2" stroke-linecap="round"/><path d="m50 22 7 15 17 2-12.5 12 3.5 16-15-8-15 )"
      R"(8 3.5-16L26 39l17-2z" fill="#fff" stroke="{1}" stroke-width="2.5" stroke-linejoin="round"/></svg>)",
      honour.medal, honour.edge);
}

}  // namespace

std::string draw_certificate(const Certificate& certificate, Paper paper, Language language) {
  using Side = TextStyle::Side;
  constexpr std::string_view ink = "#38264a";
  const Honour honour = honour_of(certificate);
  const Area upright = area_of(paper);
  const Area page{0, 0, upright.height, upright.width};
  PageCanvas canvas(page);
  canvas.frame(page.inset(26, 26), 22, honour.edge, honour.medal);
  canvas.frame(page.inset(38, 38), 14, honour.edge, grey::paper);

  Area free = page.inset(80, 56);
  canvas.write(free.cut_top(44), message("Certificate").in(language),
               {30, true, ink, Side::middle});
  canvas.write_wrapped(free.cut_top(44), certificate.contest,
                       {20, false, grey::soft, Side::middle});
  canvas.place(free.cut_top(128).inset(0, 4), medal_of(honour));
  const Area name = free.cut_top(84).inset(40, 0);
  canvas.write(name, message_in("certificate", "{}", certificate.name).in(language),
               {50, true, ink, Side::middle});
  canvas.underline(name.inset(60, 0), honour.edge, 1.5);
  canvas.write(free.cut_top(62), message_in("honour", "{}", honour.title).in(language),
               {32, true, honour.edge, Side::middle});

  const Area foot = free.cut_bottom(76);
  constexpr std::array hand{Card{3, Suit::hearts}, Card{3, Suit::clubs}, Card{8, Suit::diamonds},
                            Card{8, Suit::spades}};
  for (std::size_t at = 0; at < hand.size(); ++at) {
    canvas.place(foot.column(1, 3, 40).inset(4, 8).column(at, hand.size(), 6),
                 draw_card(hand.at(at), Faces::eleven_to_thirteen));
  }
  for (const auto& [column, label] :
       {std::pair(0U, message_in("blank on a sheet", "Date")), std::pair(2U, message("Teacher"))}) {
    Area blank = foot.column(column, 3, 40);
    canvas.write(blank.cut_bottom(24), label.in(language), {12, false, grey::soft, Side::middle});
    canvas.underline(blank, grey::soft);
    if (column == 0)
      canvas.write(blank.cut_bottom(26), certificate.date, {16, false, ink, Side::middle});
  }
  return std::move(canvas).finish();
}

}  // namespace make24

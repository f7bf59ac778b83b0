// `make24.State`. A search in Python makes millions of states, and pybind11's classes would take
// longer over each than the engine does, so this type is written against Python's own interface.

#include "state_type.hpp"

#include <array>
#include <atomic>
#include <memory>
#include <ranges>

#include "engine/expression/printer.hpp"
#include "engine/positions/position_text.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/training/numbers_left.hpp"
#include "engine/training/step_text.hpp"
#include "running.hpp"

namespace make24::python {
namespace {

enum class Oracle : std::uint8_t { not_asked, dead_end, solvable };

struct Held {
  State state;
  Timeout timeout;
  std::atomic<Oracle> oracle;
};

struct StateObject {
  PyObject head;
  Held held;
};

/// Set once when the module is imported, and never freed.
struct {
  PyTypeObject* state_type;
  PyTypeObject* move_type;
  py::handle fraction_type;
  py::handle error_type;
  py::handle restore;
  std::array<py::handle, 4> move_fields;
} known;

Held& held_by(py::handle self) { return reinterpret_cast<StateObject*>(self.ptr())->held; }

py::object owned(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

/// Gives Python the work's result, or its exception.
template <class Work>
PyObject* guarded(const Work& work) {
  try {
    return work().release().ptr();
  } catch (const Refusal& refusal) {
    PyErr_SetObject(known.error_type.ptr(), to_str(refusal.what()).ptr());
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
  return nullptr;
}

template <py::object (*get)(Held&)>
constexpr PyGetSetDef attribute(const char* name, const char* doc) noexcept {
  return {name, [](PyObject* self, void*) { return guarded([&] { return get(held_by(self)); }); },
          nullptr, doc, nullptr};
}

template <py::object (*call)(const Held&, py::handle)>
PyObject* method(PyObject* self, PyObject* argument) {
  return guarded([&] { return call(held_by(self), argument); });
}

py::object number_in_python(const Fraction& number) {
  const auto words = number.words();
  if (!words)
    return number.is_whole() ? py::int_(py::str(number.to_string()))
                             : known.fraction_type(number.to_string());
  if (words->denominator == 1) return py::int_(words->numerator);
  return known.fraction_type(words->numerator, words->denominator);
}

/// Fills the fields directly, since a frozen dataclass's own constructor is slow.
py::object move_in_python(const Step& step) {
  py::object move = owned(known.move_type->tp_alloc(known.move_type, 0));
  const std::array texts{print(step.left, Notation::ascii), print(step.op, Notation::ascii),
                         print(step.right, Notation::ascii), print(step.value, Notation::ascii)};
  for (std::size_t at = 0; at < texts.size(); ++at) {
    if (PyObject_GenericSetAttr(move.ptr(), known.move_fields[at].ptr(), py::str(texts[at]).ptr()))
      throw py::error_already_set();
  }
  return move;
}

/// The step in a `Move`, if its fields are as `moves` and `hint` write them.
std::optional<Step> step_in(py::handle move) {
  const auto field = [&](std::size_t at) {
    return Text(py::str(move.attr(known.move_fields[at])));
  };
  const auto number = [&](std::size_t at) {
    const Text text = field(at);
    return text.view().size() > max_expression_bytes ? std::nullopt : Fraction::parse(text.view());
  };
  const Text sign = field(1);
  const auto op = std::ranges::find(every_operator, sign.view(),
                                    [](Operator each) { return print(each, Notation::ascii); });
  auto left = number(0);
  auto right = number(2);
  auto value = number(3);
  if (op == every_operator.end() || !left || !right || !value) return std::nullopt;
  return Step{std::move(*left), *op, std::move(*right), std::move(*value)};
}

py::object play(const Held& held, py::handle move) {
  const bool is_move = PyObject_TypeCheck(move.ptr(), known.move_type) != 0;
  if (!is_move && !PyUnicode_Check(move.ptr())) refuse("play", "a Move or a text", move);
  if (const auto step = is_move ? step_in(move) : std::nullopt) {
    auto taken = try_step(held.state, step->left, step->op, step->right);
    if (taken && taken->step == *step) return to_python(std::move(taken->next), held.timeout);
  }
  auto taken = try_step(held.state, Text(py::str(move)).view());
  if (taken) return to_python(std::move(taken->next), held.timeout);
  throw Refusal(with_numbers_left(taken.error(), print_numbers(held.state.position())).english());
}

py::object numbers_of(Held& held) {
  py::list numbers;
  const Position position = held.state.position();
  for (const Fraction& each : std::views::reverse(position)) numbers.append(number_in_python(each));
  return py::tuple(numbers);
}

py::object moves_of(Held& held) {
  py::list moves;
  if (held.state.size() == 1) return moves;
  for (const Step& step : every_step_from(held.state.position(), held.state.rules())) {
    moves.append(move_in_python(step));
  }
  return moves;
}

py::object solvable_of(Held& held) {
  if (held.oracle == Oracle::not_asked) {
    const Position position = held.state.position();
    Result<bool> found;
    const auto ask = [&](const Budget& own) {
      found = is_in_reach(position, held.state.rules(), own);
    };
    // Letting go of the GIL would take longer than the search for a few numbers.
    constexpr std::size_t few = 3;
    position.size() <= few ? ask({}) : run_search(position.size(), {.timeout = held.timeout}, ask);
    if (!found) return py::none();
    held.oracle = *found ? Oracle::solvable : Oracle::dead_end;
  }
  return py::bool_(held.oracle == Oracle::solvable);
}

py::object won_of(Held& held) { return py::bool_(held.state.is_won()); }

py::object expression_of(Held& held) {
  const Expression* answer = held.state.answer();
  return answer == nullptr ? py::none() : py::object(py::str(print(*answer)));
}

py::object target_of(Held& held) { return py::int_(held.state.rules().target); }

py::object rules_of(Held& held) { return keywords_of(held.state.rules()); }

/// For a pickle: a number is its text, and an operation is its two sides round its sign.
py::object pickled(const Expression& part) {
  if (part.is_number()) return py::str(part.value().to_string());
  return py::make_tuple(pickled(part.left()), static_cast<char>(part.op()), pickled(part.right()));
}

Expression unpickled(const py::object& part) {
  if (py::isinstance<py::str>(part)) return Expression(Fraction::parse(Text(part).view()).value());
  const py::tuple sides = part;
  const auto op = static_cast<Operator>(sides[1].cast<char>());
  return Expression::combine(unpickled(sides[0]), op, unpickled(sides[2])).value();
}

py::object reduce(const Held& held, py::handle) {
  py::list parts;
  for (const auto& place : held.state.places()) {
    if (place) parts.append(pickled(*place));
  }
  py::dict keywords = keywords_of(held.state.rules());
  if (held.timeout) keywords["timeout"] = std::chrono::duration<double>(*held.timeout).count();
  return py::make_tuple(known.restore, py::make_tuple(parts, keywords));
}

PyObject* restore(PyObject*, PyObject* arguments) {
  return guarded([&] {
    const auto both = py::reinterpret_borrow<py::tuple>(arguments);
    Keywords keywords(both[1]);
    const Timeout timeout = keywords.budget().timeout;
    State::Places places;
    for (const py::handle part : both[0]) {
      places.emplace_back(unpickled(py::reinterpret_borrow<py::object>(part)));
    }
    return to_python(State(std::move(places), keywords.rules()), timeout);
  });
}

PyObject* construct(PyTypeObject*, PyObject* arguments, PyObject* named) {
  return guarded([&] {
    const py::dict given = named == nullptr ? py::dict() : py::dict(owned(PyDict_Copy(named)));
    py::list hands = py::reinterpret_borrow<py::tuple>(arguments);
    if (given.contains("numbers")) hands.append(given.attr("pop")("numbers"));
    if (hands.size() != 1) throw Refusal("State takes the numbers, and rules as keywords.");
    given.attr("setdefault")("timeout", 10);
    Keywords keywords(given);
    const Timeout timeout = keywords.budget().timeout;
    return to_python(state_from(hands[0], keywords.rules()), timeout);
  });
}

void destroy(PyObject* self) {
  std::destroy_at(&held_by(self));
  PyObject_Free(self);
  Py_DECREF(known.state_type);
}

Py_hash_t hash_state(PyObject* self) {
  return static_cast<Py_hash_t>(held_by(self).state.hash() >> 1U);
}

PyObject* compare(PyObject* self, PyObject* other, int how) {
  const State* second = state_in(other);
  if (second == nullptr || (how != Py_EQ && how != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
  return PyBool_FromLong((held_by(self).state == *second) == (how == Py_EQ) ? 1 : 0);
}

PyObject* represent(PyObject* self) {
  return guarded([&] {
    const State& state = held_by(self).state;
    std::string text = "State('" + print_numbers(state.position()) + "'";
    const py::dict usual = keywords_of({});
    for (const auto [keyword, value] : keywords_of(state.rules())) {
      if (!value.equal(usual[keyword])) text += py::str(", {}={!r}").format(keyword, value);
    }
    return py::str(text + ")");
  });
}

std::array attributes{
    attribute<numbers_of>("numbers",
                          "The numbers on the table, smallest first: ints or Fractions."),
    attribute<moves_of>("moves", "The legal steps, each once. 3 + 8 is the same step as 8 + 3."),
    attribute<solvable_of>("solvable",
                           "Whether the target can still be made, or None if the "
                           "search passed its timeout. False is a proof."),
    attribute<won_of>("won", "Whether the target is made, with no more cards left than may be."),
    attribute<expression_of>("expression", "How the winning or the only number was made, or None."),
    attribute<target_of>("target", "The number to make."),
    attribute<rules_of>("rules", "The rules, as keywords."),
    PyGetSetDef{}};

std::array methods{
    PyMethodDef{"play", method<play>, METH_O,
                "play($self, move, /)\n--\n\nThe state after a Move, or after a step like \"8/3\" "
                "or \"(8/3)*3 = 8\".\n\nA step that is not legal raises make24.Error."},
    PyMethodDef{"__reduce__", method<reduce>, METH_NOARGS, nullptr}, PyMethodDef{}};

std::array functions{PyMethodDef{"restore_state", restore, METH_VARARGS, nullptr}, PyMethodDef{}};

}  // namespace

void add_state_type(py::module_& module) {
  std::string doc =
      "State(numbers, *, timeout=10, **rules)\n--\n\n"
      "The numbers on the table, under some rules. It never changes: `play` gives the next state."
      "\n\nIt takes 1 to 10 numbers, which may be negative or fractions. States are equal if their "
      "numbers and\nrules are. `timeout` is the seconds that `solvable` may take.";
  const auto slot = [](int name, auto* value) {
    return PyType_Slot{name, reinterpret_cast<void*>(value)};
  };
  std::array slots{slot(Py_tp_new, construct),
                   slot(Py_tp_dealloc, destroy),
                   slot(Py_tp_hash, hash_state),
                   slot(Py_tp_richcompare, compare),
                   slot(Py_tp_repr, represent),
                   slot(Py_tp_getset, attributes.data()),
                   slot(Py_tp_methods, methods.data()),
                   slot(Py_tp_doc, doc.data()),
                   PyType_Slot{}};
  PyType_Spec spec{"make24.State", sizeof(StateObject), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots.data()};
  module.attr("State") = owned(PyType_FromSpec(&spec));
  if (PyModule_AddFunctions(module.ptr(), functions.data()) != 0) throw py::error_already_set();

  const auto kept = [](const py::object& owner, const char* name) {
    return py::object(owner.attr(name)).release();
  };
  const auto as_type = [](py::handle type) { return reinterpret_cast<PyTypeObject*>(type.ptr()); };
  known = {as_type(kept(module, "State")),
           as_type(kept(py::module_::import("make24.results"), "Move")),
           kept(py::module_::import("fractions"), "Fraction"),
           kept(module, "Error"),
           kept(module, "restore_state"),
           {PyUnicode_InternFromString("left"), PyUnicode_InternFromString("op"),
            PyUnicode_InternFromString("right"), PyUnicode_InternFromString("value")}};
}

py::object to_python(State state, Timeout timeout, std::optional<bool> solvable) {
  py::object self = owned(PyObject_New(PyObject, known.state_type));
  const Oracle oracle =
      !solvable ? Oracle::not_asked : (*solvable ? Oracle::solvable : Oracle::dead_end);
  new (&held_by(self)) Held{std::move(state), timeout, oracle};
  return self;
}

const State* state_in(py::handle value) {
  return Py_IS_TYPE(value.ptr(), known.state_type) ? &held_by(value).state : nullptr;
}

State state_from(py::handle numbers, const Rules& rules) {
  const auto table = read_position(spell_numbers(numbers), rules);
  if (!table) throw Refusal(table.error().english());
  return {*table, rules};
}

}  // namespace make24::python

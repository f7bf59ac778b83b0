// Writes the facade's requests and screens as TypeScript: write-protocol FILE

#include <fstream>
#include <iostream>
#include <memory>

#include "play/household/history/memory_store.hpp"
#include "present/game/game_facade.hpp"
#include "present/tools/classroom/hall.hpp"
#include "present/tools/tools.hpp"

int main(int count, char** arguments) try {
  using namespace make24;
  if (count != 2) return 2;
  TypeScript types;
  GameFacade({.store = std::make_shared<MemoryStore>()}).routes().declare(types);
  tool_routes().declare(types);
  Hall::declare(types);
  return std::ofstream(arguments[1]) << types.source() << std::flush ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

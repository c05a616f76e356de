#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

/// The words of a name such as "PlayerSpawn", "floor_spikes" or "Don't Touch", by which a thing's role is guessed.
class Wording {
public:
    explicit Wording(std::string_view name);

    /// Whether it has one of these lower-case words, or its plural, which have spaces between them. Two words in a row
    /// also count as one, so that "next level" is "nextlevel".
    bool has(std::string_view words) const;

private:
    std::vector<std::string> words_;
};

// What the makers of games call things.
namespace vocabulary {
constexpr std::string_view solid =
    "solid wall collision collide collidable collider ground terrain rock stone dirt brick block ice obstacle";
constexpr std::string_view platform = "platform";
constexpr std::string_view oneWay = "oneway shelf plank jumpthrough jumpthru semisolid passthrough";
constexpr std::string_view ladder = "ladder climbable vine";
constexpr std::string_view deadly =
    "spike lava lethal deadly kill killing killzone death hazard danger acid saw donttouch";
constexpr std::string_view enemy = "mob enemy enemie monster";
constexpr std::string_view spring = "spring trampoline bouncer jumppad bouncepad";
constexpr std::string_view goal = "exit goal finish flag nextlevel levelend";
constexpr std::string_view door = "door gate lock";
constexpr std::string_view key = "key";
constexpr std::string_view warp = "teleport teleporter portal warp pipe lift elevator stair door exit trigger";
/// The properties that name a warp's end.
constexpr std::string_view destination = "destination dest target to spawn link ref";
/// A name with one of these is about looks, or about something that moves.
constexpr std::string_view scenery =
    "background bg backdrop foreground fg decor deco decoration detail shadow top fake moving";
constexpr std::string_view collectable = "coin item pickup collectable collectible gem";
constexpr std::string_view liquid = "water liquid air";
constexpr std::string_view topDown = "topdown rpg dungeon overworld";
} // namespace vocabulary

} // namespace tilescope

ProblemCode:
  description: Stable, for programs to act on. A later release may add codes.
  type: string
  enum: [invalid, unauthenticated, not_seated, not_host, not_found, method_not_allowed, too_large,
    unsupported_media_type, round_over, not_in_rules, must_turn_over, card_not_available, too_late,
    does_not_fit, no_free_slot, nothing_to_flip, nothing_to_reveal, nothing_to_turn_over,
    stack_not_empty, game_full, already_started, not_enough_players, deal_mismatch, round_not_over,
    game_not_over, game_over, username_taken, idempotency_key_reused, rate_limited, internal_error,
    unavailable]

FieldErrors:
  description: What is wrong with each field, by its name.
  type: object
  additionalProperties: {type: array, items: {type: string}}

Problem:
  description: Every error (RFC 9457).
  type: object
  required: [status, title, detail, code]
  properties:
    status: {type: integer}
    title: {type: string}
    detail: {type: string, description: What to do about it.}
    code: {$ref: "#/components/schemas/ProblemCode"}
    errors: {$ref: "#/components/schemas/FieldErrors"}
    seq: {type: integer, description: "With a refused move: the game's latest event then."}
    by: {type: integer, description: "With `too_late`: the seat whose card got there first."}
    retry_after: {type: integer, description: "Seconds to wait, as in the Retry-After header."}
  examples:
    - status: 409
      title: Too late
      detail: Another card got there first. Look at the piles again.
      code: too_late
      seq: 19
      by: 0

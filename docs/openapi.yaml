openapi: 3.1.0
info:
  title: Ligretto
  version: '1'
  description: 'Ligretto has no turns: everyone plays at once, and the first card to arrive wins. Get
    a token from `POST /api/v1/guests`, and send it as `Authorization: Bearer <token>`.'
paths:
  /api/v1/games:
    get:
      operationId: list_games
      summary: List games, newest first
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: player
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: A username.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: status
        schema:
          enum:
          - lobby
          - playing
          - scoring
          - finished
          - cancelled
          type: string
          x-spec-enum-id: affa27065b6da79d
          minLength: 1
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
    post:
      operationId: create_game
      description: The creator takes seat 0, and is the host.
      summary: Create a game
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}:
    get:
      operationId: get_game
      summary: Read a game
      parameters:
      - in: query
        name: at
        schema:
          type: integer
          minimum: 1
        description: The game as it stood after the event with this seq.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/bots:
    post:
      operationId: add_bot
      summary: Seat a bot
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`, `not_host`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_started`, `game_over`, `game_full`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/events:
    get:
      operationId: list_events
      description: With `wait`, it answers as soon as there is an event.
      summary: Read the events after a seq
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
      - in: query
        name: wait
        schema:
          type: number
          format: double
          maximum: 30
          minimum: 0
          default: 0.0
        description: Seconds to wait if there is no event yet.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/join:
    post:
      operationId: join_game
      description: Joining twice keeps one seat. A private game needs its `invite`.
      summary: Take a seat
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_full`, `already_started`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/leave:
    post:
      operationId: leave_game
      description: In the lobby, later seats move down. In play, the seat stays and is marked `left`.
      summary: Leave
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/messages:
    post:
      operationId: send_message
      description: Whoever can see the game can read it.
      summary: Say something to the table
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MessageEvent'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/record:
    get:
      operationId: get_record
      description: '`ligretto verify` checks this file against the rules.'
      summary: Download the ended rounds, whole
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rematch:
    post:
      operationId: ask_for_rematch
      description: A game has one rematch, with the same rules and bots. The answer is that new game.
      summary: Open the rematch, or take a seat in it
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_not_over`, `game_full`, `already_started`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rounds:
    get:
      operationId: list_rounds
      summary: Read the score sheet, oldest round first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Follow `next`, which sets this.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rounds/{round_number}:
    get:
      operationId: get_round
      summary: Read a round
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rounds/{round_number}/abort-vote:
    post:
      operationId: vote_to_abort
      description: The round ends, and is scored, once every human still in the game has voted.
      summary: Vote to abort the round
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
    delete:
      operationId: withdraw_abort_vote
      summary: Withdraw your vote
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rounds/{round_number}/confirm:
    post:
      operationId: confirm_score
      description: The next round is dealt once everyone has. Repeating it is harmless.
      summary: Confirm the round's score
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_not_over`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/rounds/{round_number}/moves:
    get:
      operationId: list_moves
      summary: Read a round's moves, oldest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Follow `next`, which sets this.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovePage'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
    post:
      operationId: make_move
      description: It is committed before it is answered. A refused move changes nothing.
      summary: Make a move
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: The move is made at most once; a repeat gets the first answer again.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: round_number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveEvent'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_over`, `not_in_rules`, `must_turn_over`, `card_not_available`, `too_late`,
            `does_not_fit`, `no_free_slot`, `nothing_to_flip`, `nothing_to_reveal`, `nothing_to_turn_over`,
            `stack_not_empty`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`idempotency_key_reused`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/seats/{seat}:
    delete:
      operationId: remove_seat
      summary: Remove a player or bot from the lobby
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: seat
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`, `not_host`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_started`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/games/{game_id}/start:
    post:
      operationId: start_game
      summary: Deal the first round
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_seated`, `not_host`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_started`, `game_over`, `not_enough_players`, `deal_mismatch`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/guests:
    post:
      operationId: create_guest
      summary: Play at once, with no password
      tags:
      - guests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuest'
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/leaderboard:
    get:
      operationId: get_leaderboard
      summary: List rated players, best first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      tags:
      - leaderboard
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/me:
    get:
      operationId: get_me
      summary: Whose token this is
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
    delete:
      operationId: delete_me
      description: You leave your unfinished games, and are `anonymous` in all of them, which stay whole.
      summary: Delete your account
      tags:
      - me
      security:
      - token: []
      responses:
        '204':
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/me/password:
    post:
      operationId: change_password
      description: This revokes all your other tokens.
      summary: Change your password
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPassword'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/tokens:
    get:
      operationId: list_tokens
      summary: List your tokens
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      tags:
      - tokens
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
    post:
      operationId: sign_in
      summary: Get a token with a password
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/tokens/{token_id}:
    delete:
      operationId: revoke_token
      summary: Revoke one of your tokens
      parameters:
      - in: path
        name: token_id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - tokens
      security:
      - token: []
      responses:
        '204':
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/users:
    post:
      operationId: register
      description: Sent with a guest's token, it turns that guest into the account, history and all.
      summary: Make an account
      tags:
      - users
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewUser'
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`username_taken`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '415':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unsupported_media_type`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
  /api/v1/users/{username}:
    get:
      operationId: get_profile
      summary: Read a player's profile
      parameters:
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - users
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unauthenticated`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`rate_limited`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
components:
  schemas:
    Invitation:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        invite:
          type:
          - string
          - 'null'
          maxLength: 100
      additionalProperties: false
    NewBot:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        level:
          enum:
          - easy
          - medium
          - hard
          type: string
          x-spec-enum-id: 1deaa3ca86b25d49
          description: By default, `medium`.
      additionalProperties: false
    NewGame:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        name:
          type: string
          maxLength: 100
        visibility:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: By default, `public`.
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: By default, `tabletop`.
        rules:
          $ref: '#/components/schemas/RuleOptions'
        deals:
          $ref: '#/components/schemas/Deals'
      additionalProperties: false
    NewGuest:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        name:
          type: string
          maxLength: 100
      additionalProperties: false
    NewMessage:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        text:
          type: string
          maxLength: 500
      required:
      - text
      additionalProperties: false
    NewPassword:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        password:
          type: string
          maxLength: 256
        new_password:
          type: string
          maxLength: 256
      required:
      - new_password
      - password
      additionalProperties: false
    NewToken:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        username:
          type: string
          maxLength: 100
        password:
          type: string
          maxLength: 256
        label:
          type: string
          maxLength: 100
        revoke_others:
          type: boolean
          description: Sign out everywhere else.
      required:
      - password
      - username
      additionalProperties: false
    NewUser:
      type: object
      description: A request's body. With no fields of its own, it takes nothing or `{}`.
      properties:
        username:
          type: string
          maxLength: 30
        password:
          type: string
          maxLength: 256
      required:
      - password
      - username
      additionalProperties: false
    ProblemCode:
      description: Stable, for programs to act on. A later release may add codes.
      type: string
      enum:
      - invalid
      - unauthenticated
      - not_seated
      - not_host
      - not_found
      - method_not_allowed
      - too_large
      - unsupported_media_type
      - round_over
      - not_in_rules
      - must_turn_over
      - card_not_available
      - too_late
      - does_not_fit
      - no_free_slot
      - nothing_to_flip
      - nothing_to_reveal
      - nothing_to_turn_over
      - stack_not_empty
      - game_full
      - already_started
      - not_enough_players
      - deal_mismatch
      - round_not_over
      - game_not_over
      - game_over
      - username_taken
      - idempotency_key_reused
      - rate_limited
      - internal_error
      - unavailable
    FieldErrors:
      description: What is wrong with each field, by its name.
      type: object
      additionalProperties:
        type: array
        items:
          type: string
    Problem:
      description: Every error (RFC 9457).
      type: object
      required:
      - status
      - title
      - detail
      - code
      properties:
        status:
          type: integer
        title:
          type: string
        detail:
          type: string
          description: What to do about it.
        code:
          $ref: '#/components/schemas/ProblemCode'
        errors:
          $ref: '#/components/schemas/FieldErrors'
        seq:
          type: integer
          description: 'With a refused move: the game''s latest event then.'
        by:
          type: integer
          description: 'With `too_late`: the seat whose card got there first.'
        retry_after:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
      examples:
      - status: 409
        title: Too late
        detail: Another card got there first. Look at the piles again.
        code: too_late
        seq: 19
        by: 0
    User:
      type: object
      required:
      - id
      - username
      - guest
      properties:
        id:
          type: integer
        username:
          type: string
        guest:
          type: boolean
    SignedIn:
      type: object
      required:
      - user
      - token
      properties:
        user:
          $ref: '#/components/schemas/User'
        token:
          type: string
          description: Shown only this once. It expires after 180 days unused.
      examples:
      - user:
          id: 1
          username: ana
          guest: true
        token: lig_…
    Token:
      type: object
      required:
      - id
      - label
      - created_at
      - expires_at
      - current
      properties:
        id:
          type: integer
        label:
          type: string
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether this request was sent with it.
    TokenPage:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
    Card:
      description: A colour (R, G, B, Y) and a value from 1 to 10. A request may use lower case.
      type: string
      pattern: ^[RGBY]([1-9]|10)$
      examples:
      - R7
    Status:
      type: string
      enum:
      - lobby
      - playing
      - scoring
      - finished
      - cancelled
    Visibility:
      type: string
      enum:
      - public
      - private
    BotLevel:
      type: string
      enum:
      - easy
      - medium
      - hard
    Goal:
      description: Exactly one of these.
      type: object
      additionalProperties: false
      minProperties: 1
      maxProperties: 1
      properties:
        points:
          type: integer
          minimum: 1
          maximum: 1000
        round_wins:
          type: integer
          minimum: 1
          maximum: 25
        rounds:
          type: integer
          minimum: 1
          maximum: 50
    RuleOptions:
      description: Options that override the preset.
      type: object
      additionalProperties: false
      properties:
        max_players:
          type: integer
          minimum: 2
          maximum: 12
        row_size:
          type:
          - integer
          - 'null'
          minimum: 3
          maximum: 5
        goal:
          $ref: '#/components/schemas/Goal'
        row_building:
          type: boolean
        hand_step:
          type: integer
          enum:
          - 1
          - 3
        shuffle_on_pickup:
          type: boolean
        manual_reveal:
          type: boolean
        manual_turn_over:
          type: boolean
        auto_call:
          type: boolean
        idle_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3600
        confirm_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3600
      examples:
      - goal:
          rounds: 3
        shuffle_on_pickup: true
    Rules:
      description: Every option of a game.
      type: object
      required:
      - max_players
      - row_size
      - goal
      - row_building
      - hand_step
      - shuffle_on_pickup
      - manual_reveal
      - manual_turn_over
      - auto_call
      - idle_seconds
      - confirm_seconds
      properties:
        max_players:
          type: integer
          minimum: 2
          maximum: 12
        row_size:
          type:
          - integer
          - 'null'
          minimum: 3
          maximum: 5
        goal:
          $ref: '#/components/schemas/Goal'
        row_building:
          type: boolean
        hand_step:
          type: integer
          enum:
          - 1
          - 3
        shuffle_on_pickup:
          type: boolean
        manual_reveal:
          type: boolean
        manual_turn_over:
          type: boolean
        auto_call:
          type: boolean
        idle_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3600
        confirm_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3600
    Deck:
      description: Top first.
      type: array
      minItems: 40
      maxItems: 40
      uniqueItems: true
      items:
        $ref: '#/components/schemas/Card'
    Deals:
      description: For each of the first rounds, a deck for each seat.
      type: array
      maxItems: 50
      items:
        type: array
        minItems: 2
        maxItems: 12
        items:
          $ref: '#/components/schemas/Deck'
    Move:
      description: A move as a client asks for it.
      oneOf:
      - $ref: '#/components/schemas/Play'
      - $ref: '#/components/schemas/Refill'
      - $ref: '#/components/schemas/Build'
      - $ref: '#/components/schemas/Flip'
      - $ref: '#/components/schemas/Reveal'
      - $ref: '#/components/schemas/TurnOver'
      - $ref: '#/components/schemas/Call'
      discriminator:
        propertyName: type
        mapping:
          play: '#/components/schemas/Play'
          refill: '#/components/schemas/Refill'
          build: '#/components/schemas/Build'
          flip: '#/components/schemas/Flip'
          reveal: '#/components/schemas/Reveal'
          turn_over: '#/components/schemas/TurnOver'
          call: '#/components/schemas/Call'
    Play:
      description: Lay a card in the centre. With no `pile`, on the lowest position that fits.
      type: object
      additionalProperties: false
      required:
      - type
      - card
      properties:
        type:
          type: string
          const: play
        card:
          $ref: '#/components/schemas/Card'
        pile:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
      examples:
      - type: play
        card: R2
        pile: 0
    Refill:
      description: Move the stack's top to an empty row slot. With no `slot`, the lowest.
      type: object
      additionalProperties: false
      required:
      - type
      properties:
        type:
          type: string
          const: refill
        slot:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
    Build:
      description: Lay a card on a row card that is one higher and of another colour.
      type: object
      additionalProperties: false
      required:
      - type
      - card
      - slot
      properties:
        type:
          type: string
          const: build
        card:
          $ref: '#/components/schemas/Card'
        slot:
          type: integer
          minimum: 0
          maximum: 999
      examples:
      - type: build
        card: Y6
        slot: 2
    Flip:
      description: Turn cards from the hand onto the discard.
      type: object
      additionalProperties: false
      required:
      - type
      properties:
        type:
          type: string
          const: flip
      examples:
      - type: flip
    Reveal:
      description: Turn the stack's top face up.
      type: object
      additionalProperties: false
      required:
      - type
      properties:
        type:
          type: string
          const: reveal
    TurnOver:
      description: Turn over the pile that you have just finished.
      type: object
      additionalProperties: false
      required:
      - type
      properties:
        type:
          type: string
          const: turn_over
    Call:
      description: Call Ligretto, which ends the round.
      type: object
      additionalProperties: false
      required:
      - type
      properties:
        type:
          type: string
          const: call
    MadeMove:
      description: A move as it was made, with its blanks filled in.
      oneOf:
      - $ref: '#/components/schemas/MadePlay'
      - $ref: '#/components/schemas/MadeRefill'
      - $ref: '#/components/schemas/Build'
      - $ref: '#/components/schemas/Flip'
      - $ref: '#/components/schemas/Reveal'
      - $ref: '#/components/schemas/MadeTurnOver'
      - $ref: '#/components/schemas/Call'
      discriminator:
        propertyName: type
        mapping:
          play: '#/components/schemas/MadePlay'
          refill: '#/components/schemas/MadeRefill'
          build: '#/components/schemas/Build'
          flip: '#/components/schemas/Flip'
          reveal: '#/components/schemas/Reveal'
          turn_over: '#/components/schemas/MadeTurnOver'
          call: '#/components/schemas/Call'
    MadePlay:
      type: object
      required:
      - type
      - card
      - pile
      properties:
        type:
          type: string
          const: play
        card:
          $ref: '#/components/schemas/Card'
        pile:
          type: integer
          minimum: 0
    MadeRefill:
      type: object
      required:
      - type
      - card
      - slot
      properties:
        type:
          type: string
          const: refill
        card:
          $ref: '#/components/schemas/Card'
        slot:
          type: integer
          minimum: 0
    MadeTurnOver:
      type: object
      required:
      - type
      - pile
      properties:
        type:
          type: string
          const: turn_over
        pile:
          type: integer
          minimum: 0
    Seat:
      type: object
      required:
      - seat
      - username
      - back
      - bot
      - left
      - total
      - round_wins
      properties:
        seat:
          type: integer
        username:
          type: string
          description: '`anonymous` once the account is deleted.'
        back:
          type: string
          description: The colour of its cards' backs.
        bot:
          oneOf:
          - $ref: '#/components/schemas/BotLevel'
          - type: 'null'
        left:
          type: boolean
        total:
          type: integer
        round_wins:
          type: integer
    Pile:
      type: object
      required:
      - pile
      - top
      - turned
      properties:
        pile:
          type: integer
          description: Its position in the centre.
        top:
          $ref: '#/components/schemas/Card'
        turned:
          type: boolean
    Cards:
      description: All that can be seen of one seat's cards.
      type: object
      required:
      - seat
      - row
      - stack_top
      - stack_count
      - discard_top
      - discard_count
      - hand_count
      - played
      - owes_turn_over
      properties:
        seat:
          type: integer
        row:
          type: array
          description: Each slot bottom first.
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
        stack_top:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        stack_count:
          type: integer
        discard_top:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        discard_count:
          type: integer
        hand_count:
          type: integer
        played:
          type: integer
        owes_turn_over:
          type:
          - integer
          - 'null'
          description: The pile that it must turn over next.
    Score:
      type: object
      required:
      - seat
      - played
      - stack_left
      - points
      properties:
        seat:
          type: integer
        played:
          type: integer
        stack_left:
          type: integer
        points:
          type: integer
    Hash:
      type: string
      pattern: ^[0-9a-f]{64}$
      description: 32 bytes in hex.
    Result:
      type: object
      required:
      - reason
      - caller
      - seed
      - scores
      properties:
        reason:
          type: string
          enum:
          - called
          - blocked
          - aborted
          - timeout
          - stopped
        caller:
          type:
          - integer
          - 'null'
        seed:
          $ref: '#/components/schemas/Hash'
        scores:
          type: array
          items:
            $ref: '#/components/schemas/Score'
    Table:
      description: The latest round, as everyone sees it.
      type: object
      required:
      - number
      - commitment
      - piles
      - cards
      - abort_votes
      - confirmed
      - result
      properties:
        number:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Cards'
        abort_votes:
          type: array
          items:
            type: integer
        confirmed:
          type: array
          items:
            type: integer
        result:
          oneOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
    Clock:
      type: object
      required:
      - type
      - ends_at
      properties:
        type:
          type: string
          enum:
          - idle
          - confirm
        ends_at:
          type: string
          format: date-time
    GameSummary:
      type: object
      required:
      - id
      - name
      - visibility
      - set_deals
      - created_at
      - status
      - host
      - you
      - rules
      - seats
      - winners
      properties:
        id:
          type: string
        name:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        set_deals:
          type: boolean
        created_at:
          type: string
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        you:
          type:
          - integer
          - 'null'
          description: The caller's seat.
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        winners:
          type: array
          items:
            type: integer
    Game:
      type: object
      required:
      - id
      - name
      - visibility
      - set_deals
      - created_at
      - status
      - host
      - you
      - rules
      - seats
      - winners
      - seq
      - invite
      - round
      - clock
      - rematch
      properties:
        id:
          type: string
        name:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        set_deals:
          type: boolean
        created_at:
          type: string
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        you:
          type:
          - integer
          - 'null'
          description: The caller's seat.
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        winners:
          type: array
          items:
            type: integer
        seq:
          type: integer
          description: The latest event that this reflects.
        invite:
          type:
          - string
          - 'null'
          description: Of a private game, for its players.
        round:
          oneOf:
          - $ref: '#/components/schemas/Table'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        rematch:
          type:
          - string
          - 'null'
          description: The id of the next game.
    GamePage:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
    DealtDeck:
      type: object
      required:
      - seat
      - cards
      properties:
        seat:
          type: integer
        cards:
          $ref: '#/components/schemas/Deck'
    Round:
      description: A line of the score sheet. `result` and `decks` are null while it is in play.
      type: object
      required:
      - number
      - commitment
      - set_deal
      - started_seq
      - started_at
      - ended_seq
      - ended_at
      - result
      - decks
      properties:
        number:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        set_deal:
          type: boolean
        started_seq:
          type: integer
        started_at:
          type: string
          format: date-time
        ended_seq:
          type:
          - integer
          - 'null'
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        result:
          oneOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        decks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DealtDeck'
    RoundPage:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
    MovePage:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MoveEvent'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
    Event:
      description: Where an event has `seats`, `host` or `clock`, it replaces the game's. Ignore types
        that you don't know.
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerRenamedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/MoveEvent'
      - $ref: '#/components/schemas/AbortVotedEvent'
      - $ref: '#/components/schemas/AbortVoteWithdrawnEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/ScoreConfirmedEvent'
      - $ref: '#/components/schemas/ClockExtendedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/RematchOpenedEvent'
      - $ref: '#/components/schemas/MessageEvent'
      - $ref: '#/components/schemas/MessageHiddenEvent'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_renamed: '#/components/schemas/PlayerRenamedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          move: '#/components/schemas/MoveEvent'
          abort_voted: '#/components/schemas/AbortVotedEvent'
          abort_vote_withdrawn: '#/components/schemas/AbortVoteWithdrawnEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          score_confirmed: '#/components/schemas/ScoreConfirmedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          rematch_opened: '#/components/schemas/RematchOpenedEvent'
          message: '#/components/schemas/MessageEvent'
          message_hidden: '#/components/schemas/MessageHiddenEvent'
    GameCreatedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_created
        at:
          type: string
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
    PlayerJoinedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - seat
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_joined
        at:
          type: string
          format: date-time
        seat:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
    PlayerLeftEvent:
      description: In the lobby, later seats move down.
      type: object
      required:
      - seq
      - type
      - at
      - seat
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_left
        round:
          type: integer
          description: The latest round, once there is one.
        at:
          type: string
          format: date-time
        seat:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
    PlayerRenamedEvent:
      description: A guest has registered under another name, or an account was deleted.
      type: object
      required:
      - seq
      - type
      - at
      - seat
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_renamed
        at:
          type: string
          format: date-time
        seat:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
    RoundStartedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - round
      - commitment
      - cards
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: round_started
        at:
          type: string
          format: date-time
        round:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Cards'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
    MoveEvent:
      description: '`cards` is the seat''s afterwards, and `pile` the pile that changed.'
      type: object
      required:
      - seq
      - type
      - at
      - round
      - seat
      - move
      - cards
      - pile
      properties:
        seq:
          type: integer
        type:
          type: string
          const: move
        at:
          type: string
          format: date-time
        round:
          type: integer
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/MadeMove'
        cards:
          $ref: '#/components/schemas/Cards'
        pile:
          oneOf:
          - $ref: '#/components/schemas/Pile'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
      examples:
      - seq: 19
        type: move
        at: '2026-01-31T18:04:05.120000Z'
        round: 1
        seat: 0
        move:
          type: play
          card: R2
          pile: 0
        cards:
          seat: 0
          row:
          - - G2
          - []
          - - B7
          stack_top: R9
          stack_count: 9
          discard_top: B1
          discard_count: 3
          hand_count: 24
          played: 2
          owes_turn_over: null
        pile:
          pile: 0
          top: R2
          turned: false
    AbortVotedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - round
      - seat
      properties:
        seq:
          type: integer
        type:
          type: string
          const: abort_voted
        at:
          type: string
          format: date-time
        round:
          type: integer
        seat:
          type: integer
    AbortVoteWithdrawnEvent:
      type: object
      required:
      - seq
      - type
      - at
      - round
      - seat
      properties:
        seq:
          type: integer
        type:
          type: string
          const: abort_vote_withdrawn
        at:
          type: string
          format: date-time
        round:
          type: integer
        seat:
          type: integer
    RoundEndedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - round
      - result
      - seats
      - host
      properties:
        seq:
          type: integer
        type:
          type: string
          const: round_ended
        at:
          type: string
          format: date-time
        round:
          type: integer
        result:
          $ref: '#/components/schemas/Result'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
    ScoreConfirmedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - round
      - seat
      properties:
        seq:
          type: integer
        type:
          type: string
          const: score_confirmed
        at:
          type: string
          format: date-time
        round:
          type: integer
        seat:
          type: integer
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
    ClockExtendedEvent:
      description: The clock ran out while the server was down.
      type: object
      required:
      - seq
      - type
      - at
      properties:
        seq:
          type: integer
        type:
          type: string
          const: clock_extended
        at:
          type: string
          format: date-time
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
    GameEndedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - status
      - winners
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_ended
        at:
          type: string
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        winners:
          type: array
          items:
            type: integer
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
    RematchOpenedEvent:
      type: object
      required:
      - seq
      - type
      - at
      - game
      properties:
        seq:
          type: integer
        type:
          type: string
          const: rematch_opened
        at:
          type: string
          format: date-time
        game:
          type: string
    MessageEvent:
      type: object
      required:
      - seq
      - type
      - at
      - seat
      - username
      - text
      properties:
        seq:
          type: integer
        type:
          type: string
          const: message
        at:
          type: string
          format: date-time
        seat:
          type: integer
        username:
          type: string
        text:
          type: string
        hidden:
          type: boolean
          description: If so, `text` is empty.
    MessageHiddenEvent:
      type: object
      required:
      - seq
      - type
      - at
      - message
      properties:
        seq:
          type: integer
        type:
          type: string
          const: message_hidden
        at:
          type: string
          format: date-time
        message:
          type: integer
          description: The seq of the message.
    EventList:
      type: object
      required:
      - events
      - seq
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        seq:
          type: integer
          description: The game's latest.
    MoveFrame:
      description: What a client sends on `/api/v1/games/{game_id}/stream`.
      type: object
      additionalProperties: false
      required:
      - round
      - move
      properties:
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
          description: Comes back in the answer.
        round:
          type: integer
          minimum: 0
        move:
          $ref: '#/components/schemas/Move'
        key:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: An idempotency key.
      examples:
      - id: m1
        round: 1
        move:
          type: flip
    ServerFrame:
      description: 'What the server sends on `/api/v1/games/{game_id}/stream`: an event, or one of four
        more.'
      oneOf:
      - $ref: '#/components/schemas/SnapshotFrame'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/AcceptedFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerRenamedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/MoveEvent'
      - $ref: '#/components/schemas/AbortVotedEvent'
      - $ref: '#/components/schemas/AbortVoteWithdrawnEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/ScoreConfirmedEvent'
      - $ref: '#/components/schemas/ClockExtendedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/RematchOpenedEvent'
      - $ref: '#/components/schemas/MessageEvent'
      - $ref: '#/components/schemas/MessageHiddenEvent'
      discriminator:
        propertyName: type
        mapping:
          snapshot: '#/components/schemas/SnapshotFrame'
          heartbeat: '#/components/schemas/HeartbeatFrame'
          accepted: '#/components/schemas/AcceptedFrame'
          refused: '#/components/schemas/RefusedFrame'
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_renamed: '#/components/schemas/PlayerRenamedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          move: '#/components/schemas/MoveEvent'
          abort_voted: '#/components/schemas/AbortVotedEvent'
          abort_vote_withdrawn: '#/components/schemas/AbortVoteWithdrawnEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          score_confirmed: '#/components/schemas/ScoreConfirmedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          rematch_opened: '#/components/schemas/RematchOpenedEvent'
          message: '#/components/schemas/MessageEvent'
          message_hidden: '#/components/schemas/MessageHiddenEvent'
    SnapshotFrame:
      type: object
      required:
      - type
      - game
      properties:
        type:
          type: string
          const: snapshot
        game:
          $ref: '#/components/schemas/Game'
    HeartbeatFrame:
      type: object
      required:
      - type
      - seq
      properties:
        type:
          type: string
          const: heartbeat
        seq:
          type: integer
    AcceptedFrame:
      type: object
      required:
      - type
      - id
      - seq
      properties:
        type:
          type: string
          const: accepted
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        seq:
          type: integer
    RefusedFrame:
      type: object
      required:
      - type
      - id
      - code
      - detail
      - seq
      properties:
        type:
          type: string
          const: refused
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        code:
          $ref: '#/components/schemas/ProblemCode'
        detail:
          type: string
        seq:
          type: integer
        by:
          type: integer
        errors:
          $ref: '#/components/schemas/FieldErrors'
        retry_after:
          type: integer
    Record:
      description: A game's ended rounds, whole. `ligretto verify` replays one.
      type: object
      required:
      - format
      - version
      - rules_version
      - game
      - departures
      - rounds
      properties:
        format:
          type: string
          const: ligretto-record
        version:
          type: integer
          minimum: 1
        rules_version:
          type: integer
          minimum: 1
        game:
          $ref: '#/components/schemas/RecordedGame'
        departures:
          type: array
          maxItems: 12
          items:
            $ref: '#/components/schemas/Departure'
        rounds:
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/RecordedRound'
    RecordedGame:
      type: object
      required:
      - id
      - name
      - created_at
      - status
      - set_deals
      - rules
      - seats
      - winners
      properties:
        id:
          type: string
        name:
          type: string
        created_at:
          type: string
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        set_deals:
          type: boolean
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          maxItems: 12
          items:
            $ref: '#/components/schemas/Seat'
        winners:
          type: array
          items:
            type: integer
    Departure:
      description: A seat left after the first deal.
      type: object
      required:
      - seq
      - at
      - seat
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
    RecordedRound:
      type: object
      required:
      - number
      - commitment
      - set_deal
      - started_seq
      - started_at
      - ended_seq
      - ended_at
      - decks
      - moves
      - result
      - checksum
      properties:
        number:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        set_deal:
          type: boolean
        started_seq:
          type: integer
        started_at:
          type: string
          format: date-time
        ended_seq:
          type: integer
        ended_at:
          type: string
          format: date-time
        decks:
          type: array
          items:
            $ref: '#/components/schemas/DealtDeck'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/TimedMove'
        result:
          $ref: '#/components/schemas/Result'
        checksum:
          $ref: '#/components/schemas/Hash'
    TimedMove:
      type: object
      required:
      - seq
      - at
      - seat
      - move
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/MadeMove'
    Rating:
      description: By openskill. `rating` is `mu` less three `sigma`, and starts at 0.
      type: object
      required:
      - rating
      - mu
      - sigma
      - games
      properties:
        rating:
          type: number
        mu:
          type: number
        sigma:
          type: number
        games:
          type: integer
          description: Rated games.
    RatedPlayer:
      type: object
      required:
      - username
      - rating
      - mu
      - sigma
      - games
      properties:
        rating:
          type: number
        mu:
          type: number
        sigma:
          type: number
        games:
          type: integer
          description: Rated games.
        username:
          type: string
    Leaderboard:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
    Statistics:
      description: Of finished public games without set deals.
      type: object
      required:
      - games
      - wins
      - rounds
      - mean_points
      - ligrettos
      - cards_a_minute
      properties:
        games:
          type: integer
        wins:
          type: integer
        rounds:
          type: integer
        mean_points:
          type:
          - number
          - 'null'
          description: A round.
        ligrettos:
          type: integer
          description: Rounds that this player called.
        cards_a_minute:
          type:
          - number
          - 'null'
          description: Laid in the centre.
    Profile:
      type: object
      required:
      - id
      - username
      - guest
      - created_at
      - statistics
      - rating
      - recent_games
      properties:
        id:
          type: integer
        username:
          type: string
        guest:
          type: boolean
        created_at:
          type: string
          format: date-time
        statistics:
          $ref: '#/components/schemas/Statistics'
        rating:
          oneOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        recent_games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
  securitySchemes:
    token:
      type: http
      scheme: bearer

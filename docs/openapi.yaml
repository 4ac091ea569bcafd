openapi: 3.1.0
info:
  title: Ligretto
  version: '1'
  description: 'Ligretto has no turns: everyone plays at once, and the first card to arrive wins. Get
    a token from `POST /api/v1/guests`, and send it as `Authorization: Bearer <token>`.'
paths:
  /api/v1/clubs:
    post:
      operationId: create_club
      description: 'You are its organiser. It is in no list: share its `invite`.'
      summary: Found a club
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            example:
              name: Thursday club
              preset: online
              rules:
                goal:
                  rounds: 3
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_many_clubs`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/clubs/{club_id}:
    get:
      operationId: get_club
      summary: Read a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    patch:
      operationId: change_club
      summary: Change a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChanges'
            example:
              rules:
                goal:
                  rounds: 5
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    delete:
      operationId: delete_club
      description: Its games are left to their players.
      summary: Delete a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/clubs/{club_id}/calendar.ics:
    get:
      operationId: get_club_calendar
      summary: Download a club's weekly evening, for a calendar
      parameters:
      - in: path
        name: club_id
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
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/games:
    get:
      operationId: list_club_games
      summary: List a club's games, newest first
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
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
      - in: query
        name: loser
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the finished games that they did not win.'
      - in: query
        name: name
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: Part of the game's name, in any case.
      - in: query
        name: player
        schema:
          anyOf:
          - type: array
            items:
              type: string
              minLength: 1
              pattern: \S
            maxItems: 12
          - type: string
            minLength: 1
            pattern: \S
        description: A username. Repeat it for games with them all.
      - in: query
        name: preset
        schema:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          minLength: 1
      - in: query
        name: rated
        schema:
          type: boolean
        description: Whether it has changed a rating.
      - in: query
        name: seats
        schema:
          type: integer
          maximum: 12
          minimum: 0
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: status
        schema:
          anyOf:
          - type: array
            items:
              enum:
              - lobby
              - playing
              - scoring
              - finished
              - cancelled
              type: string
              x-spec-enum-id: affa27065b6da79d
            maxItems: 12
          - enum:
            - lobby
            - playing
            - scoring
            - finished
            - cancelled
            type: string
            x-spec-enum-id: affa27065b6da79d
        description: Repeat it for any of several.
      - in: query
        name: visibility
        schema:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          minLength: 1
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the games that they won.'
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: create_club_game
      description: '`rules` are laid over the house rules. Members see and join it with no invite.'
      summary: Open a game in a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubGame'
            example:
              name: Friday night
              preset: online
              rules:
                goal:
                  rounds: 3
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
          description: '`not_member`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_many_games`, `game_full`, `not_enough_players`, `deal_mismatch`'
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
          description: '`unavailable`, `maintenance`'
  /api/v1/clubs/{club_id}/games/{game_id}:
    patch:
      operationId: strike_club_game
      description: Until its season ends. The members are told.
      summary: Strike a game from the table, or put it back
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Strike'
            example:
              counts: false
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummary'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_not_over`, `season_over`'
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
  /api/v1/clubs/{club_id}/invite:
    post:
      operationId: replace_club_invite
      description: Every earlier one stops working.
      summary: Replace the invite
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/clubs/{club_id}/join:
    post:
      operationId: join_club
      description: With a member's `claim` as the `invite`, you take over their row and its results.
      summary: Join a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
          description: '`blocked`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`club_full`, `too_many_clubs`'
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
  /api/v1/clubs/{club_id}/leave:
    post:
      operationId: leave_club
      description: After the last organiser, the longest-standing member becomes one.
      summary: Leave a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
          description: '`not_member`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/members:
    get:
      operationId: list_club_members
      summary: List a club's members, the longest-standing first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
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
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: add_club_member
      description: They play with real cards. If they get a device, they join with their `claim`.
      summary: Add a member who has no device
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
            example:
              name: Oma
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`club_full`'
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
  /api/v1/clubs/{club_id}/members/{username}:
    patch:
      operationId: change_club_member
      summary: Change a member's role or handicap
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChange'
            example:
              role: organiser
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    delete:
      operationId: remove_club_member
      description: 'They leave its lobbies and unfinished tournaments too, and it gets a new `invite`.


        One who has just left can be removed all the same.'
      summary: Remove a member
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/clubs/{club_id}/records:
    get:
      operationId: export_club_records
      description: One record a line, streamed. A score sheet has no record.
      summary: Download a club's finished games, newest first
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: format
        schema:
          enum:
          - json
          - ndjson
          - csv
          type: string
          x-spec-enum-id: 95f04092479f7a9d
          minLength: 1
        description: A generated client gets CSV from this path with `.csv` added.
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/Record'
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/records.csv:
    get:
      operationId: export_club_records_csv
      summary: Download a table of a club's games
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: path
        name: club_id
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
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/seasons:
    get:
      operationId: list_seasons
      summary: List a club's seasons, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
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
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: begin_season
      description: It ends the one before.
      summary: Begin a new season
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
            example:
              name: Spring
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/sheets:
    get:
      operationId: list_club_sheets
      summary: List a club's sheets, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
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
      - in: query
        name: status
        schema:
          enum:
          - open
          - finished
          type: string
          x-spec-enum-id: ec57b7e9733ece49
          minLength: 1
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: create_club_sheet
      description: Every member can read and write it. Its goal is by default that of the house rules.
      summary: Start a score sheet in a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSheet'
            example:
              players:
              - name: Oma
              - name: Jonas
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`not_member`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_many_games`'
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
  /api/v1/clubs/{club_id}/standings:
    get:
      operationId: get_club_standings
      description: Over the games that finished in the season. Those who were members then count.
      summary: Read a club's standings
      parameters:
      - in: query
        name: cards
        schema:
          enum:
          - real
          - online
          type: string
          x-spec-enum-id: 70c3c7e599c03c06
          minLength: 1
        description: Only score sheets, or only games played here. By default, both.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: A generated client gets CSV from `standings.csv`.
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: query
        name: season
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: A number, or `all`. By default, the present one.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubStandings'
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/standings.csv:
    get:
      operationId: get_club_standings_csv
      summary: Download the standings
      parameters:
      - in: query
        name: cards
        schema:
          enum:
          - real
          - online
          type: string
          x-spec-enum-id: 70c3c7e599c03c06
          minLength: 1
        description: Only score sheets, or only games played here. By default, both.
      - in: path
        name: club_id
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
        name: season
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: A number, or `all`. By default, the present one.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/clubs/{club_id}/tournaments:
    get:
      operationId: list_club_tournaments
      summary: List a club's tournaments, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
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
      - in: query
        name: mine
        schema:
          type: boolean
          default: false
        description: Only those that you organise or have entered.
      - in: query
        name: status
        schema:
          anyOf:
          - type: array
            items:
              enum:
              - open
              - playing
              - finished
              - cancelled
              type: string
              x-spec-enum-id: b28b57f3ee4f2ba8
            maxItems: 12
          - enum:
            - open
            - playing
            - finished
            - cancelled
            type: string
            x-spec-enum-id: b28b57f3ee4f2ba8
        description: Repeat it for any of several.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: create_club_tournament
      description: '`rules` are laid over the house rules. Members see and enter it with no invite.'
      summary: Create a tournament in a club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubTournament'
            example:
              name: Friday night
              preset: online
              heats: 3
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_member`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/email-confirmations:
    post:
      operationId: confirm_email
      summary: Confirm an address
      tags:
      - email-confirmations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MailedToken'
            example:
              token: 7-d1x2k0-0f3a9c1e5b7d4f60a8c2e4b6d8f01a35
        required: true
      security:
      - token: []
      - {}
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: loser
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the finished games that they did not win.'
      - in: query
        name: open
        schema:
          type: boolean
          default: false
        description: Only lobbies with a free seat and somebody present.
      - in: query
        name: player
        schema:
          anyOf:
          - type: array
            items:
              type: string
              minLength: 1
              pattern: \S
            maxItems: 12
          - type: string
            minLength: 1
            pattern: \S
        description: A username. Repeat it for games with them all.
      - in: query
        name: preset
        schema:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          minLength: 1
      - in: query
        name: rated
        schema:
          type: boolean
        description: Whether it has changed a rating.
      - in: query
        name: seats
        schema:
          type: integer
          maximum: 12
          minimum: 0
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: status
        schema:
          anyOf:
          - type: array
            items:
              enum:
              - lobby
              - playing
              - scoring
              - finished
              - cancelled
              type: string
              x-spec-enum-id: affa27065b6da79d
            maxItems: 12
          - enum:
            - lobby
            - playing
            - scoring
            - finished
            - cancelled
            type: string
            x-spec-enum-id: affa27065b6da79d
        description: Repeat it for any of several.
      - in: query
        name: visibility
        schema:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          minLength: 1
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the games that they won.'
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      description: The creator takes seat 0, and is the host. It is made whole, or not at all.
      summary: Create a game
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              name: Friday night
              preset: online
              rules:
                goal:
                  rounds: 3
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_full`, `not_enough_players`, `deal_mismatch`'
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
          description: '`unavailable`, `maintenance`'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    patch:
      operationId: change_game
      description: By the host, until the countdown.
      summary: Change a lobby
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LobbyChanges'
            example:
              rules:
                goal:
                  rounds: 3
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
          description: '`not_seated`, `not_host`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
            example:
              level: medium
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
          description: '`not_seated`, `not_host`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/invitations:
    post:
      operationId: invite_player
      description: It holds a seat, and lets them see and join a private game with no code.
      summary: Invite a player
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
            example:
              username: bo
        required: true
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
          description: '`not_seated`, `not_host`, `blocked`, `bots_not_allowed`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/invitations/{username}:
    delete:
      operationId: close_invitation
      summary: Withdraw or decline an invitation
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `not_host`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/games/{game_id}/join:
    post:
      operationId: join_game
      description: Joining twice keeps one seat. A private game needs its `invite`, or an invitation.
      summary: Take a seat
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
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example: {}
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
          description: '`blocked`, `bots_not_allowed`, `removed`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/messages:
    get:
      operationId: list_messages
      description: Once the game is over, all but its players get each as a hidden one.
      summary: Read the chat, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/MessagePage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: send_message
      description: Whoever can see the game can read it until the game is over. Then only players can.
      summary: Say something to the table
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
            example:
              text: Good luck!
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
          description: '`not_seated`, `muted`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/pause:
    post:
      operationId: pause
      description: For 10 minutes at most. It is harmless during a pause.
      summary: Pause the round
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_over`, `not_in_rules`, `no_pauses_left`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
    delete:
      operationId: resume
      description: By any player. Play goes on in 3 seconds. Repeating it is harmless.
      summary: End the pause
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_in_rules`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/games/{game_id}/presence:
    get:
      operationId: get_presence
      description: A stream opened with `?presence=true` gets this at first, and on each change.
      summary: See who is connected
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Presence'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/rating:
    get:
      operationId: get_game_rating
      summary: See whether a game is rated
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/GameRating'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/record:
    get:
      operationId: get_record
      description: '`ligretto verify` checks this file against the rules, and its signature.'
      summary: Download the ended rounds, whole
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - ndjson
          - csv
          type: string
          x-spec-enum-id: 95f04092479f7a9d
          minLength: 1
        description: A generated client gets CSV from this path with `.csv` added.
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
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
      - in: header
        name: If-None-Match
        schema:
          type: string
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
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/record.csv:
    get:
      operationId: get_record_csv
      summary: Download a table of a game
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
      - in: query
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      description: 'A game has one rematch, with the same rules and bots, to which its players are invited.


        The answer is that new game.'
      summary: Open the rematch, or take a seat in it
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `blocked`, `removed`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_not_over`, `too_many_games`, `game_full`, `already_started`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
          description: '`unavailable`, `maintenance`'
  /api/v1/games/{game_id}/result:
    get:
      operationId: get_game_result
      summary: See whether a game counts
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/GameResult'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/games/{game_id}/review:
    get:
      operationId: review_game
      summary: Review all ended rounds together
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/GameReview'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          pattern: \S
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          pattern: \S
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: round_number
        schema:
          type: integer
          minimum: 0
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
            example:
              type: flip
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`paused`, `round_over`, `not_in_rules`, `must_turn_over`, `card_not_available`,
            `too_late`, `does_not_fit`, `no_free_slot`, `nothing_to_flip`, `nothing_to_reveal`, `nothing_to_turn_over`,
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
  /api/v1/games/{game_id}/rounds/{round_number}/review:
    get:
      operationId: review_round
      description: Each seat's reactions, the races, and the cards that fitted but were not played.
      summary: Review an ended round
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/RoundReview'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`round_not_over`'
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
  /api/v1/games/{game_id}/seats/{seat}:
    patch:
      operationId: set_handicap
      description: In the lobby, or between the rounds of a game that is not rated.
      summary: Set a seat's stack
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
          type: integer
          minimum: 0
        required: true
      - in: query
        name: username
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: Whom you mean, since seats move down.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Handicap'
            example:
              stack_size: 6
        required: true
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
          description: '`not_seated`, `not_host`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_started`, `game_over`, `seat_changed`'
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
    delete:
      operationId: remove_seat
      description: 'The host removes them from a lobby, or from a private game in play, for good.


        The game then does not count. A member cannot be removed from a club''s game in play.


        A player who is present may drop a seat that is `absent`, which is as if it had left.'
      summary: Remove a player or bot, or drop an absent one
      parameters:
      - in: query
        name: absent
        schema:
          type: boolean
          default: false
        description: Only drop a seat that is absent. If it is not, the answer is `seat_changed`.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 0
        required: true
      - in: query
        name: username
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: Whom you mean, since seats move down.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `not_host`, `forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_started`, `game_over`, `seat_changed`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/games/{game_id}/start:
    post:
      operationId: start_game
      description: By the host, or by any player once the host has been disconnected for a minute.
      summary: Start the game
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
          description: '`not_seated`, `not_host`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          description: '`unavailable`, `maintenance`'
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
            example:
              name: Ana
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`code_required`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/imports:
    post:
      operationId: import_record
      description: 'In UTF-8 or UTF-16, gzipped or not, or several as NDJSON. It is verified first.


        The same record again gives the same game, which is in no list, rating or statistic.'
      summary: Import a record
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              format: ligretto-record
              version: 1
              rules_version: 1
              game:
                id: sample
                name: ''
                created_at: '2026-01-31T18:04:00Z'
                status: finished
                set_deals: false
                rules:
                  max_players: 12
                  row_size: null
                  goal:
                    rounds: 1
                  row_building: false
                  hand_step: 3
                  shuffle_on_pickup: false
                  manual_reveal: false
                  manual_turn_over: false
                  auto_call: false
                  idle_seconds: 120
                  confirm_seconds: 60
                  countdown_seconds: 0
                  level_ms: 0
                  pace_ms: 0
                  allow_bots: true
                seats:
                - seat: 0
                  username: ana
                  back: purple
                  bot: null
                  automated: false
                  left: false
                  total: -20
                  round_wins: 1
                  stack_size: 10
                - seat: 1
                  username: bo
                  back: green
                  bot: null
                  automated: false
                  left: false
                  total: -20
                  round_wins: 1
                  stack_size: 10
                winners:
                - 0
                - 1
              departures: []
              rounds:
              - number: 1
                commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                set_deal: false
                started_seq: 3
                started_at: '2026-01-31T18:04:00Z'
                decks:
                - seat: 0
                  cards:
                  - B7
                  - R4
                  - G4
                  - G10
                  - Y4
                  - R9
                  - R10
                  - Y8
                  - R2
                  - G8
                  - R8
                  - Y2
                  - Y10
                  - G5
                  - G2
                  - Y1
                  - G6
                  - B1
                  - B10
                  - Y7
                  - G1
                  - B9
                  - R7
                  - R6
                  - G9
                  - R5
                  - Y6
                  - B5
                  - R3
                  - Y3
                  - B2
                  - B3
                  - R1
                  - G3
                  - B6
                  - Y5
                  - B4
                  - G7
                  - B8
                  - Y9
                - seat: 1
                  cards:
                  - R6
                  - G1
                  - R8
                  - R10
                  - G10
                  - Y5
                  - R5
                  - B7
                  - B6
                  - G9
                  - Y7
                  - B4
                  - Y4
                  - R4
                  - G7
                  - B9
                  - Y8
                  - G4
                  - B8
                  - R1
                  - G2
                  - Y3
                  - B5
                  - Y9
                  - R2
                  - Y2
                  - B1
                  - Y6
                  - R9
                  - G8
                  - G6
                  - G3
                  - Y1
                  - B3
                  - B2
                  - G5
                  - Y10
                  - R7
                  - R3
                  - B10
                moves: []
                ended_seq: 6
                ended_at: '2026-01-31T18:04:00Z'
                result:
                  reason: aborted
                  caller: null
                  seed: '0000000000000000000000000000000000000000000000000000000000000000'
                  scores:
                  - seat: 0
                    played: 0
                    stack_left: 10
                    points: -20
                  - seat: 1
                    played: 0
                    stack_left: 10
                    points: -20
                checksum: 418da982b0b28b13c5ad18eb7f486ebcddde091dfc378afa1e5c4c1880065be8
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedGame'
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
          description: '`forbidden`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          description: '`record_does_not_hold`, `idempotency_key_reused`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/imports/{game_id}:
    delete:
      operationId: delete_import
      description: It is deleted once nobody who imported it holds it.
      summary: Let an import go
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - imports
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: established
        schema:
          type: boolean
          default: false
        description: Leave out provisional ratings.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: pool
        schema:
          enum:
          - people
          - bots
          type: string
          x-spec-enum-id: 16aa0cd4a1696bb4
          default: people
          minLength: 1
        description: Bot accounts are ranked apart.
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
    patch:
      operationId: rename_me
      description: A guest may change their name at any time, and an account once in 30 days.
      summary: Change your name, or your language
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
            example:
              username: ana-again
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
    delete:
      operationId: delete_me
      description: 'You leave your unfinished games, and are `anonymous` in all of them, which stay whole.


        Your chat, your imports and the names that you gave to games and tournaments are erased,

        and so are the guests that were merged into the account.'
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/me/authorizations:
    post:
      operationId: authorize_app
      description: It takes the fields of `/oauth/authorize`.
      summary: Let an app act for you
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAuthorization'
            example:
              response_type: code
              client_id: my-app
              redirect_uri: https://app.example/connected
              code_challenge: E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM
              code_challenge_method: S256
              scope: read play
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Authorization'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/blocks:
    get:
      operationId: list_blocks
      summary: List whom you block
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/blocks/{username}:
    put:
      operationId: block
      description: They cannot invite you, join a lobby that you host, or be matched with you.
      summary: Block a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
    delete:
      operationId: unblock
      summary: Stop blocking a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/me/bot:
    post:
      operationId: become_a_bot
      description: For good. Only a registered account with no rated game may.
      summary: Make this a bot account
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_rated`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/me/clubs:
    get:
      operationId: list_my_clubs
      summary: List your clubs
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/email:
    get:
      operationId: get_my_email
      summary: Read your address
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmailAddress'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    put:
      operationId: set_my_email
      description: 'It gets a mail, and counts only once that has been confirmed.


        Until then an earlier confirmed address counts, and it is told of the change.'
      summary: Give your address
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAddress'
            example:
              email: ana@example.org
              password: correct horse at the table
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmailAddress'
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
          description: '`forbidden`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    delete:
      operationId: delete_my_email
      summary: Remove your address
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/events:
    get:
      operationId: list_notices
      description: With `wait`, it answers as soon as there is one. They are kept for 7 days.
      summary: Read your notices after a seq
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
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
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeList'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/export:
    get:
      operationId: export_me
      description: It holds no password, token or invite, and nothing that others did in private.
      summary: Download all that is stored about you
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - zip
          type: string
          x-spec-enum-id: 664654cbf4759c4f
          default: json
          minLength: 1
        description: A zip has `account.json`, and `records.ndjson` with your games that are over.
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonalData'
            application/zip:
              schema:
                type: string
                format: binary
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/games:
    get:
      operationId: list_my_games
      summary: List your games, newest first
      parameters:
      - in: query
        name: active
        schema:
          type: boolean
          default: false
        description: Only those that are unfinished, and not left.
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
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: loser
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the finished games that they did not win.'
      - in: query
        name: name
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: Part of the game's name, in any case.
      - in: query
        name: player
        schema:
          anyOf:
          - type: array
            items:
              type: string
              minLength: 1
              pattern: \S
            maxItems: 12
          - type: string
            minLength: 1
            pattern: \S
        description: A username. Repeat it for games with them all.
      - in: query
        name: preset
        schema:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          minLength: 1
      - in: query
        name: rated
        schema:
          type: boolean
        description: Whether it has changed a rating.
      - in: query
        name: seats
        schema:
          type: integer
          maximum: 12
          minimum: 0
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: status
        schema:
          anyOf:
          - type: array
            items:
              enum:
              - lobby
              - playing
              - scoring
              - finished
              - cancelled
              type: string
              x-spec-enum-id: affa27065b6da79d
            maxItems: 12
          - enum:
            - lobby
            - playing
            - scoring
            - finished
            - cancelled
            type: string
            x-spec-enum-id: affa27065b6da79d
        description: Repeat it for any of several.
      - in: query
        name: visibility
        schema:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          minLength: 1
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: 'A username: the games that they won.'
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/invitations:
    get:
      operationId: list_my_invitations
      summary: List the games that you are invited to
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
            example:
              password: correct horse at the table
              new_password: another horse at the table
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/me/sheets:
    get:
      operationId: list_my_sheets
      description: Those that you keep, and those of your clubs that you are on.
      summary: List your sheets, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: status
        schema:
          enum:
          - open
          - finished
          type: string
          x-spec-enum-id: ec57b7e9733ece49
          minLength: 1
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/me/statistics:
    get:
      operationId: get_my_statistics
      description: As in a profile, but with your private games and those with a handicap.
      summary: Read your statistics
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnStatistics'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
  /api/v1/me/tokens:
    post:
      operationId: make_token
      description: It can have only scopes that the token which makes it has.
      summary: Make a token for a client or bot
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewScopedToken'
            example:
              label: my bot
              scopes:
              - read
              - play
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeToken'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/password-resets:
    post:
      operationId: ask_for_password_reset
      description: The answer is the same whether or not there is such an account.
      summary: Ask for a link to choose a new password
      tags:
      - password-resets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
            example:
              username: ana
      security:
      - token: []
      - {}
      responses:
        '202':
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
          description: '`forbidden`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/password-resets/confirm:
    post:
      operationId: reset_password
      description: Once, within an hour. It revokes every token.
      summary: Choose a new password
      tags:
      - password-resets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reset'
            example:
              token: 7-d1x2k0-0f3a9c1e5b7d4f60a8c2e4b6d8f01a35
              new_password: another horse at the table
        required: true
      security:
      - token: []
      - {}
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/reports:
    post:
      operationId: report_player
      description: A repeat of a report that is still open answers with that one.
      summary: Report a player, a game, a club or a sheet to staff
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            example:
              username: bo
              reason: name
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportReceipt'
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/seeks:
    post:
      operationId: seek
      description: It replaces your earlier one, and expires after 30 s with no poll and no `/me/stream`.
      summary: Seek a game
      tags:
      - seeks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeek'
            example:
              preset: online
              bots_after: 20
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          description: '`unavailable`, `maintenance`'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/seeks/{seek_id}:
    get:
      operationId: get_seek
      description: With `wait`, it answers as soon as the seek is matched.
      summary: Read your seek
      parameters:
      - in: path
        name: seek_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: query
        name: wait
        schema:
          type: number
          format: double
          maximum: 30
          minimum: 0
          default: 0.0
        description: Seconds to wait while it is `waiting`.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - seeks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: cancel_seek
      description: 'If the answer is `matched`, it was too late: you have a seat in that game.'
      summary: Cancel your seek
      parameters:
      - in: path
        name: seek_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - seeks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/sheets:
    post:
      operationId: create_sheet
      description: 'For a game with real cards. You are its keeper. It is private: share its `invite`.'
      summary: Start a score sheet
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSheet'
            example:
              players:
              - name: Oma
              - name: Jonas
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/sheets/{sheet_id}:
    get:
      operationId: get_sheet
      summary: Read a sheet
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: A generated client gets CSV from `scores.csv`.
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - sheets
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    patch:
      operationId: change_sheet
      summary: Change a sheet's name or goal
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetChanges'
            example:
              goal:
                rounds: 5
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `game_over`'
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
    delete:
      operationId: delete_sheet
      description: For its keeper, or an organiser of its club. Its result leaves the club's table.
      summary: Delete a sheet
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/sheets/{sheet_id}/again:
    post:
      operationId: play_sheet_again
      description: A new sheet, with the same keeper and `invite`. A repeat answers with that one.
      summary: Play again with the same people
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_not_over`, `not_enough_players`, `too_many_games`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/sheets/{sheet_id}/finish:
    post:
      operationId: finish_sheet
      description: Its complete rounds decide the `winners`. Meeting the goal finishes nothing by itself.
      summary: Finish a sheet
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
    delete:
      operationId: reopen_sheet
      description: Its result leaves the club's table until it is finished again.
      summary: Open a sheet again
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `too_many_games`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/sheets/{sheet_id}/players:
    post:
      operationId: add_sheet_player
      description: They start from 0 in the next round.
      summary: Add a latecomer
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSheetPlayer'
            example:
              name: Lena
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `game_over`, `game_full`'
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
  /api/v1/sheets/{sheet_id}/players/{player}:
    patch:
      operationId: change_sheet_player
      summary: Rename a player, or say that they have left
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: player
        schema:
          type: integer
          minimum: 0
        required: true
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetPlayerChanges'
            example:
              name: Oma Erna
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `game_over`, `not_enough_players`'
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
  /api/v1/sheets/{sheet_id}/rounds/{round_number}:
    patch:
      operationId: enter_scores
      description: For some players or all. The next round can begin once the last is complete.
      summary: Enter or correct scores
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: round_number
        schema:
          type: integer
          minimum: 0
        required: true
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewScores'
            example:
              scores:
              - player: 0
                played: 19
                stack_left: 4
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `game_over`, `round_incomplete`, `not_enough_players`'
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
    delete:
      operationId: delete_sheet_round
      summary: Delete the last round
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: round_number
        schema:
          type: integer
          minimum: 0
        required: true
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - sheets
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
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
          description: '`forbidden`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`season_over`, `game_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/sheets/{sheet_id}/scores.csv:
    get:
      operationId: get_sheet_csv
      summary: Download a sheet's scores
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: Its `invite`, or its `watch`.
      - in: path
        name: sheet_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - sheets
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/signing-key:
    get:
      operationId: get_signing_key
      description: Give it to `ligretto verify --key`, to know that a record comes from this site.
      summary: Read the key that signs records
      tags:
      - signing-key
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SigningKey'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
  /api/v1/site:
    get:
      operationId: get_site
      summary: Read the site's name, announcement and pages
      tags:
      - site
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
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
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
            example:
              username: ana
              password: correct horse at the table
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`deactivated`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
          type: integer
          minimum: 0
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/tournaments:
    get:
      operationId: list_tournaments
      summary: List tournaments, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: mine
        schema:
          type: boolean
          default: false
        description: Only those that you organise or have entered.
      - in: query
        name: status
        schema:
          anyOf:
          - type: array
            items:
              enum:
              - open
              - playing
              - finished
              - cancelled
              type: string
              x-spec-enum-id: b28b57f3ee4f2ba8
            maxItems: 12
          - enum:
            - open
            - playing
            - finished
            - cancelled
            type: string
            x-spec-enum-id: b28b57f3ee4f2ba8
        description: Repeat it for any of several.
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      operationId: create_tournament
      description: You are its organiser, and need not play.
      summary: Create a tournament
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Friday night
              preset: online
              heats: 3
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
  /api/v1/tournaments/{tournament_id}:
    get:
      operationId: get_tournament
      summary: Read a tournament
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    patch:
      operationId: change_tournament
      description: Once a heat has started, an organiser who plays cannot change `heats`.
      summary: Change its plan
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChanges'
            example:
              heats: 4
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `organiser_plays`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_over`, `already_started`'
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
    delete:
      operationId: cancel_tournament
      description: Its tables in play are cancelled too. An organiser who plays first leaves their own.
      summary: Cancel it
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/again:
    post:
      operationId: run_tournament_again
      description: 'A new tournament with the same settings, no players and no start.


        Until that one is over, a repeat answers with it.'
      summary: Run it again
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `not_member`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_not_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/tournaments/{tournament_id}/calendar.ics:
    get:
      operationId: get_tournament_calendar
      summary: Download its start, for a calendar
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/finish:
    post:
      operationId: finish_tournament
      description: 'Between heats, with the standings as they are.


        An organiser who plays may do this only when fewer than two players remain.'
      summary: Finish it early
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `organiser_plays`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_over`, `heat_not_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
  /api/v1/tournaments/{tournament_id}/games/{game_id}:
    delete:
      operationId: end_table
      description: Its round is scored, and it counts as it stands, unless nobody has laid a card.
      summary: End a table that is stuck
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `organiser_plays`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/heats:
    post:
      operationId: start_heat
      description: Everyone is seated, and every table counts down. It is made whole, or not at all.
      summary: Start the next heat
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`game_over`, `heat_not_over`, `not_enough_players`, `too_many_games`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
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
          description: '`unavailable`, `maintenance`'
  /api/v1/tournaments/{tournament_id}/join:
    post:
      operationId: join_tournament
      description: A latecomer plays from the next heat. A private one needs its `invite`.
      summary: Enter a tournament
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`blocked`, `bots_not_allowed`, `removed`, `organiser_plays`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/leave:
    post:
      operationId: leave_tournament
      description: You leave your table too. Your results stand, and you may enter again.
      summary: Leave a tournament
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invitation'
            example: {}
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_seated`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/players/{username}:
    delete:
      operationId: remove_entrant
      description: For good, even after the end. They rank last, and lose their seat at a table.
      summary: Remove a player
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: It is done at most once, and a repeat gets the first answer again.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_organiser`, `organiser_plays`, `insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/standings:
    get:
      operationId: get_standings
      description: Over the games that have ended.
      summary: Read the standings
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          type: string
          x-spec-enum-id: 2d1a7513ddee4786
          default: json
          minLength: 1
        description: A generated client gets CSV from `standings.csv`.
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStandings'
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/tournaments/{tournament_id}/standings.csv:
    get:
      operationId: get_standings_csv
      summary: Download the standings
      parameters:
      - in: query
        name: invite
        schema:
          type: string
        description: To watch a private game.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    get:
      operationId: search_users
      description: Guests are left out.
      summary: Find accounts by name
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        description: How the name begins, in any case.
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/NamePage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
            example:
              username: ana
              password: correct horse at the table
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
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`code_required`, `insufficient_scope`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
      - in: header
        name: If-None-Match
        schema:
          type: string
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
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/users/{username}/ratings:
    get:
      operationId: list_rating_changes
      summary: List each change of a player's rating, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: \S
        description: Follow `next`, which sets this.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/RatingChangePage'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/users/{username}/records:
    get:
      operationId: export_records
      description: One record a line, streamed. Private games are there only for those who sat in them.
      summary: Download a player's finished games, newest first
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: query
        name: format
        schema:
          enum:
          - json
          - ndjson
          - csv
          type: string
          x-spec-enum-id: 95f04092479f7a9d
          minLength: 1
        description: A generated client gets CSV from this path with `.csv` added.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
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
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/Record'
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/users/{username}/records.csv:
    get:
      operationId: export_records_csv
      summary: Download a table of a player's games
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date-time
        description: Created before this date or time.
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: Created at or after this date or time.
      - in: query
        name: table
        schema:
          enum:
          - moves
          - scores
          - races
          type: string
          x-spec-enum-id: bd2fb1dda13f7ae6
          minLength: 1
        description: Of a CSV. By default, `moves`.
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
            text/csv:
              schema:
                type: string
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
  /api/v1/users/{username}/versus/{other}:
    get:
      operationId: compare_players
      summary: Compare two players
      parameters:
      - in: path
        name: other
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[^/\x00]{1,100}$
        required: true
      - in: header
        name: If-None-Match
        schema:
          type: string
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
                $ref: '#/components/schemas/Versus'
          description: Done.
        '304':
          description: It still has that `ETag`.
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
          description: '`insufficient_scope`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`request_timeout`'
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
    AbortVoteWithdrawnEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: abort_vote_withdrawn
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        round:
          type: integer
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - round
      - seat
    AbortVotedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: abort_voted
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        round:
          type: integer
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - round
      - seat
    AcceptedFrame:
      type: object
      properties:
        type:
          const: accepted
          type: string
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        seq:
          type: integer
      required:
      - type
      - id
      - seq
    Announcement:
      type: object
      properties:
        text:
          type: string
        until:
          type: string
          format: date-time
      required:
      - text
      - until
    Authorization:
      type: object
      properties:
        redirect_to:
          type: string
          description: The app's address, with a code that lasts a minute and works once.
      required:
      - redirect_to
    Block:
      type: object
      properties:
        username:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - username
      - created_at
    BlockPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
      required:
      - next
      - results
    BotLevel:
      type: string
      enum:
      - easy
      - medium
      - hard
    Build:
      type: object
      properties:
        type:
          const: build
          type: string
        card:
          $ref: '#/components/schemas/Card'
        slot:
          type: integer
          maximum: 999
          minimum: 0
      required:
      - type
      - card
      - slot
      description: Lay a card on a row card that is one higher and of another colour.
      additionalProperties: false
      examples:
      - type: build
        card: Y6
        slot: 2
    Call:
      type: object
      properties:
        type:
          const: call
          type: string
      required:
      - type
      description: Call Ligretto, which ends the round.
      additionalProperties: false
    Card:
      type: string
      pattern: ^[RGBY]([1-9]|10)$
      description: A colour (R, G, B, Y) and a value from 1 to 10. A request may use lower case.
      examples:
      - R7
    Cards:
      type: object
      properties:
        seat:
          type: integer
        row:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: Each slot bottom first.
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
      description: All that can be seen of one seat's cards.
    Clock:
      type: object
      properties:
        type:
          enum:
          - idle
          - confirm
          type: string
        ends_at:
          type: string
          format: date-time
      required:
      - type
      - ends_at
    ClockExtendedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: clock_extended
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
      required:
      - seq
      - at
      - type
      description: The clock ran out while nobody could move.
    Club:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        invite:
          type:
          - string
          - 'null'
          description: For its members, by a token with `account`. A removal replaces it.
        preset:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
          description: Its house rules.
        role:
          oneOf:
          - $ref: '#/components/schemas/ClubRole'
          - type: 'null'
          description: Yours.
        evening:
          oneOf:
          - $ref: '#/components/schemas/Evening'
          - type: 'null'
        next_evening:
          type:
          - string
          - 'null'
          format: date-time
        claims:
          type:
          - string
          - 'null'
          description: 'If the `invite` that you sent is a `claim`: the member whose row you would take
            over.'
      required:
      - id
      - name
      - invite
      - preset
      - rules
      - role
      - evening
      - next_evening
      - claims
    ClubChangedFrame:
      type: object
      properties:
        type:
          const: club_changed
          type: string
      required:
      - type
      description: 'On a club''s stream, among the lobby''s frames: its name, rules, members or seasons
        changed.'
    ClubChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleOptions'
          description: Laid over `preset`, or else the present options.
        evening:
          oneOf:
          - $ref: '#/components/schemas/NewEvening'
          - type: 'null'
      additionalProperties: false
    ClubMember:
      type: object
      properties:
        username:
          type: string
        role:
          $ref: '#/components/schemas/ClubRole'
        stack_size:
          type: integer
          description: The handicap with which they sit down in the club's games.
        has_device:
          type: boolean
          description: False for a member whom an organiser added by name, until someone claims the row.
        claim:
          type:
          - string
          - 'null'
          description: For organisers, by a token with `account`. Whoever joins with it takes over this
            row.
      required:
      - username
      - role
      - stack_size
      - has_device
      - claim
    ClubMemberPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
      required:
      - next
      - results
    ClubPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
      required:
      - next
      - results
    ClubRole:
      enum:
      - organiser
      - member
      type: string
    ClubStanding:
      type: object
      properties:
        rank:
          type: integer
        username:
          type: string
        automated:
          type: boolean
        score:
          type: number
        points:
          type: integer
        games:
          type: integer
        wins:
          type: integer
          description: Games in which no member finished above them.
        left:
          type: boolean
          description: They are no longer a member.
      required:
      - rank
      - username
      - automated
      - score
      - points
      - games
      - wins
      - left
    ClubStandings:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubStanding'
      required:
      - results
    CountdownStoppedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: countdown_stopped
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
      required:
      - seq
      - at
      - type
      description: 'No deal follows: too few players are left, or the game is being ended.'
    Deals:
      type: array
      items:
        type: array
        items:
          $ref: '#/components/schemas/Deck'
        minItems: 2
        maxItems: 12
      maxItems: 50
      description: For each of the first rounds, a deck for each seat.
    DealtDeck:
      type: object
      properties:
        seat:
          type: integer
        cards:
          $ref: '#/components/schemas/Deck'
      required:
      - seat
      - cards
    Deck:
      type: array
      items:
        $ref: '#/components/schemas/Card'
      minItems: 40
      maxItems: 40
      description: Top first.
      uniqueItems: true
    Departure:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - seq
      - at
      - seat
      description: A seat left after the first deal.
    EmailAddress:
      type: object
      properties:
        email:
          type:
          - string
          - 'null'
        confirmed:
          type: boolean
          description: Only then can it reset your password.
        pending:
          type:
          - string
          - 'null'
          description: It replaces the confirmed address once it has been confirmed itself.
      required:
      - email
      - confirmed
      - pending
    Evening:
      type: object
      properties:
        day:
          enum:
          - monday
          - tuesday
          - wednesday
          - thursday
          - friday
          - saturday
          - sunday
          type: string
        time:
          type: string
          description: Such as `20:00`.
        time_zone:
          type: string
          description: Such as `Europe/Berlin`.
      required:
      - day
      - time
      - time_zone
      description: A club's weekly evening. It keeps to the local time across summer time.
    Event:
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerInvitedEvent'
      - $ref: '#/components/schemas/InvitationClosedEvent'
      - $ref: '#/components/schemas/PlayerRenamedEvent'
      - $ref: '#/components/schemas/GameRenamedEvent'
      - $ref: '#/components/schemas/GameChangedEvent'
      - $ref: '#/components/schemas/HandicapSetEvent'
      - $ref: '#/components/schemas/RoundStartingEvent'
      - $ref: '#/components/schemas/CountdownStoppedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/MoveEvent'
      - $ref: '#/components/schemas/AbortVotedEvent'
      - $ref: '#/components/schemas/AbortVoteWithdrawnEvent'
      - $ref: '#/components/schemas/PauseStartedEvent'
      - $ref: '#/components/schemas/PauseEndingEvent'
      - $ref: '#/components/schemas/PauseEndedEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/ScoreConfirmedEvent'
      - $ref: '#/components/schemas/ClockExtendedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/RematchOpenedEvent'
      - $ref: '#/components/schemas/MessageEvent'
      - $ref: '#/components/schemas/MessageHiddenEvent'
      - $ref: '#/components/schemas/UnrecordedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      description: Where an event has `seats`, `host` or `clock`, it replaces the game's. Ignore types
        that you don't know.
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_invited: '#/components/schemas/PlayerInvitedEvent'
          invitation_closed: '#/components/schemas/InvitationClosedEvent'
          player_renamed: '#/components/schemas/PlayerRenamedEvent'
          game_renamed: '#/components/schemas/GameRenamedEvent'
          game_changed: '#/components/schemas/GameChangedEvent'
          handicap_set: '#/components/schemas/HandicapSetEvent'
          round_starting: '#/components/schemas/RoundStartingEvent'
          countdown_stopped: '#/components/schemas/CountdownStoppedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          move: '#/components/schemas/MoveEvent'
          abort_voted: '#/components/schemas/AbortVotedEvent'
          abort_vote_withdrawn: '#/components/schemas/AbortVoteWithdrawnEvent'
          pause_started: '#/components/schemas/PauseStartedEvent'
          pause_ending: '#/components/schemas/PauseEndingEvent'
          pause_ended: '#/components/schemas/PauseEndedEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          score_confirmed: '#/components/schemas/ScoreConfirmedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          rematch_opened: '#/components/schemas/RematchOpenedEvent'
          message: '#/components/schemas/MessageEvent'
          message_hidden: '#/components/schemas/MessageHiddenEvent'
          unrecorded: '#/components/schemas/UnrecordedEvent'
    EventList:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        seq:
          type: integer
          description: The game's latest.
      required:
      - events
      - seq
    FieldCodes:
      type: object
      additionalProperties:
        type: array
        items:
          type: string
      description: A code for each sentence of `errors`.
    FieldErrors:
      type: object
      additionalProperties:
        type: array
        items:
          type: string
      description: What is wrong with each field, by name.
    Flip:
      type: object
      properties:
        type:
          const: flip
          type: string
      required:
      - type
      description: Turn cards from the hand onto the discard.
      additionalProperties: false
      examples:
      - type: flip
    Game:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        id:
          type: string
        name:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        set_deals:
          type: boolean
        imported:
          type: boolean
          description: If so, its names and times are only as a record claimed.
        part_of:
          type:
          - string
          - 'null'
          description: The path of what it is one table of, such as `/tournaments/{id}`.
        club:
          type:
          - string
          - 'null'
          description: The id of the club that it was opened in, which may have been deleted since.
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        you:
          type:
          - integer
          - 'null'
          description: The caller's seat.
        preset:
          type: string
          description: The preset that `rules` began from.
        rules:
          $ref: '#/components/schemas/Rules'
        pauses:
          type: integer
          description: How often each seat may pause.
        winners:
          type: array
          items:
            type: integer
        struck_by:
          type:
          - string
          - 'null'
          description: 'In a club''s list: the organiser who has struck it from the table, if one has.'
        seq:
          type: integer
          description: The latest event that this reflects.
        invite:
          type:
          - string
          - 'null'
          description: Of a private game, for its players, by a token with `play`. A removal replaces
            it.
        watch:
          type:
          - string
          - 'null'
          description: 'Of a private game: a code for `?invite=` that shows this one game, and seats nobody.

            It is for whoever has the `invite`, and for a club''s members.'
        invited:
          type: array
          items:
            type: string
          description: Those for whom a seat is held.
        round:
          oneOf:
          - $ref: '#/components/schemas/Table'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        pause:
          oneOf:
          - $ref: '#/components/schemas/Pause'
          - type: 'null'
        deal_at:
          type:
          - string
          - 'null'
          format: date-time
          description: During a countdown, when it ends.
        signed_here:
          type: boolean
          description: 'Of an import: it came in a file that this site had signed, so it was played here.'
        imported_by_you:
          type: boolean
          description: You hold this import, and can let it go with `DELETE /imports/{id}`.
        rematch:
          type:
          - string
          - 'null'
          description: The id of the next game.
      required:
      - seats
      - host
      - id
      - name
      - visibility
      - set_deals
      - imported
      - part_of
      - club
      - created_at
      - ended_at
      - status
      - you
      - preset
      - rules
      - pauses
      - winners
      - seq
      - invite
      - watch
      - invited
      - round
      - clock
      - pause
      - deal_at
      - signed_here
      - imported_by_you
      - rematch
    GameChangedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: game_changed
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        preset:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        pauses:
          type: integer
      required:
      - seq
      - at
      - type
      - preset
      - rules
      - pauses
      description: The host has changed the lobby's terms, or made it casual.
    GameCreatedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: game_created
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
      required:
      - seq
      - at
      - type
      - seats
      - host
    GameEndedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: game_ended
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        status:
          $ref: '#/components/schemas/Status'
        winners:
          type: array
          items:
            type: integer
      required:
      - seq
      - at
      - type
      - status
      - winners
    GameFigures:
      type: object
      properties:
        game:
          type: string
        created_at:
          type: string
          format: date-time
        mean_points:
          type:
          - number
          - 'null'
        cards_a_minute:
          type:
          - number
          - 'null'
      required:
      - game
      - created_at
      - mean_points
      - cards_a_minute
    GameListedFrame:
      type: object
      properties:
        type:
          const: game_listed
          type: string
        game:
          $ref: '#/components/schemas/GameSummary'
      required:
      - type
      - game
      description: It has opened, or has changed.
    GamePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - results
    GameRating:
      type: object
      properties:
        rated:
          type: boolean
        because:
          enum:
          - casual
          - private
          - set_deals
          - rules
          - bots
          - guests
          - no_play
          - cancelled
          - repeat
          - voided
          - null
          type:
          - string
          - 'null'
          description: Why it is not.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/SeatChange'
          description: Once it has finished. A seat that is passed over has none.
      required:
      - rated
      - because
      - changes
      description: Whether a game is rated, by what applies so far.
    GameRenamedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: game_renamed
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        name:
          type: string
      required:
      - seq
      - at
      - type
      - name
      description: By its host. Staff, or the erasure of the account that gave the name, make it empty.
    GameResult:
      type: object
      properties:
        counts:
          type: boolean
          description: In profiles, head to head and a club's table, as far as each may show it.
        because:
          enum:
          - unfinished
          - cancelled
          - set_deals
          - no_play
          - voided
          - removal
          - null
          type:
          - string
          - 'null'
          description: Why it does not. It is null for an import, which never counts.
        struck:
          type: boolean
          description: An organiser has struck it from its club's table.
      required:
      - counts
      - because
      - struck
      description: It is settled as the game ends. Afterwards only voiding and striking change it.
    GameReview:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatReview'
      required:
      - seats
    GameSummary:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        id:
          type: string
        name:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        set_deals:
          type: boolean
        imported:
          type: boolean
          description: If so, its names and times are only as a record claimed.
        part_of:
          type:
          - string
          - 'null'
          description: The path of what it is one table of, such as `/tournaments/{id}`.
        club:
          type:
          - string
          - 'null'
          description: The id of the club that it was opened in, which may have been deleted since.
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        you:
          type:
          - integer
          - 'null'
          description: The caller's seat.
        preset:
          type: string
          description: The preset that `rules` began from.
        rules:
          $ref: '#/components/schemas/Rules'
        pauses:
          type: integer
          description: How often each seat may pause.
        winners:
          type: array
          items:
            type: integer
        struck_by:
          type:
          - string
          - 'null'
          description: 'In a club''s list: the organiser who has struck it from the table, if one has.'
      required:
      - seats
      - host
      - id
      - name
      - visibility
      - set_deals
      - imported
      - part_of
      - club
      - created_at
      - ended_at
      - status
      - you
      - preset
      - rules
      - pauses
      - winners
    GameUnlistedFrame:
      type: object
      properties:
        type:
          const: game_unlisted
          type: string
        id:
          type: string
      required:
      - type
      - id
    Goal:
      type: object
      properties:
        points:
          type: integer
          maximum: 1000
          minimum: 1
        round_wins:
          type: integer
          maximum: 25
          minimum: 1
        rounds:
          type: integer
          maximum: 50
          minimum: 1
      description: Exactly one of these.
      additionalProperties: false
      minProperties: 1
      maxProperties: 1
    Handicap:
      type: object
      properties:
        stack_size:
          type: integer
          maximum: 20
          minimum: 3
      required:
      - stack_size
      additionalProperties: false
    HandicapSetEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: handicap_set
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seats
      - host
      - seat
      description: The host has changed a seat's `stack_size`.
    Hash:
      type: string
      pattern: ^[0-9a-f]{64}$
      description: 32 bytes in hex.
    HeartbeatFrame:
      type: object
      properties:
        type:
          const: heartbeat
          type: string
        seq:
          type: integer
      required:
      - type
      - seq
    Heat:
      type: object
      properties:
        number:
          type: integer
        games:
          type: array
          items:
            type: string
      required:
      - number
      - games
    HeatTable:
      type: object
      properties:
        game:
          type: string
        status:
          $ref: '#/components/schemas/Status'
        round:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
      required:
      - game
      - status
      - round
      - seats
      description: '`seats` have their totals after the last round that ended.'
    HeatTableFrame:
      type: object
      properties:
        type:
          const: table
          type: string
        table:
          $ref: '#/components/schemas/HeatTable'
      required:
      - type
      - table
      description: It replaces the one of `tables` that has the same `game`.
    ImportedGame:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        id:
          type: string
        name:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        set_deals:
          type: boolean
        imported:
          type: boolean
          description: If so, its names and times are only as a record claimed.
        part_of:
          type:
          - string
          - 'null'
          description: The path of what it is one table of, such as `/tournaments/{id}`.
        club:
          type:
          - string
          - 'null'
          description: The id of the club that it was opened in, which may have been deleted since.
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        status:
          $ref: '#/components/schemas/Status'
        you:
          type:
          - integer
          - 'null'
          description: The caller's seat.
        preset:
          type: string
          description: The preset that `rules` began from.
        rules:
          $ref: '#/components/schemas/Rules'
        pauses:
          type: integer
          description: How often each seat may pause.
        winners:
          type: array
          items:
            type: integer
        struck_by:
          type:
          - string
          - 'null'
          description: 'In a club''s list: the organiser who has struck it from the table, if one has.'
        seq:
          type: integer
          description: The latest event that this reflects.
        invite:
          type:
          - string
          - 'null'
          description: Of a private game, for its players, by a token with `play`. A removal replaces
            it.
        watch:
          type:
          - string
          - 'null'
          description: 'Of a private game: a code for `?invite=` that shows this one game, and seats nobody.

            It is for whoever has the `invite`, and for a club''s members.'
        invited:
          type: array
          items:
            type: string
          description: Those for whom a seat is held.
        round:
          oneOf:
          - $ref: '#/components/schemas/Table'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        pause:
          oneOf:
          - $ref: '#/components/schemas/Pause'
          - type: 'null'
        deal_at:
          type:
          - string
          - 'null'
          format: date-time
          description: During a countdown, when it ends.
        signed_here:
          type: boolean
          description: 'Of an import: it came in a file that this site had signed, so it was played here.'
        imported_by_you:
          type: boolean
          description: You hold this import, and can let it go with `DELETE /imports/{id}`.
        rematch:
          type:
          - string
          - 'null'
          description: The id of the next game.
        others:
          type: array
          items:
            type: string
          description: The ids of the further games, if the file held several.
      required:
      - seats
      - host
      - id
      - name
      - visibility
      - set_deals
      - imported
      - part_of
      - club
      - created_at
      - ended_at
      - status
      - you
      - preset
      - rules
      - pauses
      - winners
      - seq
      - invite
      - watch
      - invited
      - round
      - clock
      - pause
      - deal_at
      - signed_here
      - imported_by_you
      - rematch
      - others
    Invitation:
      type: object
      properties:
        invite:
          type:
          - string
          - 'null'
          maxLength: 100
      additionalProperties: false
    InvitationClosedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: invitation_closed
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        invited:
          type: array
          items:
            type: string
          description: All who are still invited.
      required:
      - seq
      - at
      - type
      - invited
      description: It was taken up, declined or withdrawn, or the game is starting or ending.
    Leaderboard:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
      required:
      - next
      - results
    LobbyChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleOptions'
          description: Laid over `preset`, or else the present options.
        pauses:
          type: integer
          maximum: 10
          minimum: 0
        rated:
          type: boolean
          description: Only false.
      additionalProperties: false
    LobbyFrame:
      oneOf:
      - $ref: '#/components/schemas/LobbySnapshotFrame'
      - $ref: '#/components/schemas/GameListedFrame'
      - $ref: '#/components/schemas/GameUnlistedFrame'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/PongFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/SiteFrame'
      description: What the server sends on `/lobby/stream` and `/clubs/{id}/stream`.
      discriminator:
        propertyName: type
        mapping:
          snapshot: '#/components/schemas/LobbySnapshotFrame'
          game_listed: '#/components/schemas/GameListedFrame'
          game_unlisted: '#/components/schemas/GameUnlistedFrame'
          heartbeat: '#/components/schemas/HeartbeatFrame'
          pong: '#/components/schemas/PongFrame'
          refused: '#/components/schemas/RefusedFrame'
          site: '#/components/schemas/SiteFrame'
    LobbySnapshotFrame:
      type: object
      properties:
        type:
          const: snapshot
          type: string
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - type
      - games
    MadeMove:
      oneOf:
      - $ref: '#/components/schemas/MadePlay'
      - $ref: '#/components/schemas/MadeRefill'
      - $ref: '#/components/schemas/Build'
      - $ref: '#/components/schemas/Flip'
      - $ref: '#/components/schemas/Reveal'
      - $ref: '#/components/schemas/MadeTurnOver'
      - $ref: '#/components/schemas/Call'
      description: A move as it was made, with its blanks filled in.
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
      properties:
        type:
          const: play
          type: string
        card:
          $ref: '#/components/schemas/Card'
        pile:
          type: integer
          minimum: 0
      required:
      - type
      - card
      - pile
    MadeRefill:
      type: object
      properties:
        type:
          const: refill
          type: string
        card:
          $ref: '#/components/schemas/Card'
        slot:
          type: integer
          minimum: 0
      required:
      - type
      - card
      - slot
    MadeToken:
      type: object
      properties:
        id:
          type: integer
        token:
          type: string
          description: Shown only this once.
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - account
            type: string
      required:
      - id
      - token
      - scopes
    MadeTurnOver:
      type: object
      properties:
        type:
          const: turn_over
          type: string
        pile:
          type: integer
          minimum: 0
      required:
      - type
      - pile
    MailedToken:
      type: object
      properties:
        token:
          type: string
          description: What follows `#token=` in the mail's link.
          minLength: 1
          pattern: \S
          maxLength: 100
      required:
      - token
      additionalProperties: false
    MemberChange:
      type: object
      properties:
        role:
          enum:
          - organiser
          - member
          type: string
          x-spec-enum-id: 168c0d3b6c8c4ce0
        stack_size:
          type: integer
          maximum: 20
          minimum: 3
      additionalProperties: false
    MessageEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: message
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seat:
          type: integer
        username:
          type: string
        text:
          type: string
        hidden:
          type: boolean
          description: If so, `text` is empty. It was taken down, or you may not read it.
      required:
      - seq
      - at
      - type
      - seat
      - username
      - text
    MessageHiddenEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: message_hidden
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        message:
          type: integer
          description: The seq of the message.
      required:
      - seq
      - at
      - type
      - message
    MessagePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/MessageEvent'
      required:
      - next
      - results
    MissedChance:
      type: object
      properties:
        seat:
          type: integer
        card:
          $ref: '#/components/schemas/Card'
        from_seq:
          type: integer
        to_seq:
          type: integer
        ms:
          type: integer
        because:
          enum:
          - beaten
          - covered
          - round_ended
          type: string
      required:
      - seat
      - card
      - from_seq
      - to_seq
      - ms
      - because
      description: A card fitted in the centre, and was not played.
    Move:
      oneOf:
      - $ref: '#/components/schemas/Play'
      - $ref: '#/components/schemas/Refill'
      - $ref: '#/components/schemas/Build'
      - $ref: '#/components/schemas/Flip'
      - $ref: '#/components/schemas/Reveal'
      - $ref: '#/components/schemas/TurnOver'
      - $ref: '#/components/schemas/Call'
      description: A move as a client asks for it.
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
    MoveEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: move
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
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
      required:
      - seq
      - at
      - type
      - round
      - seat
      - move
      - cards
      - pile
      description: '`cards` is the seat''s afterwards, and `pile` the pile that changed.'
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
    MoveFrame:
      type: object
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
      required:
      - round
      - move
      description: What a client sends on `/api/v1/games/{game_id}/stream`.
      additionalProperties: false
      examples:
      - id: m1
        round: 1
        move:
          type: flip
    MovePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/MoveEvent'
      required:
      - next
      - results
    Name:
      type: object
      properties:
        username:
          type: string
      required:
      - username
    NamePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Name'
      required:
      - next
      - results
    NewAddress:
      type: object
      properties:
        email:
          type: string
          minLength: 1
          pattern: \S
          format: email
          maxLength: 254
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - email
      - password
      additionalProperties: false
    NewAuthorization:
      type: object
      properties:
        response_type:
          type: string
          minLength: 1
          maxLength: 2000
        client_id:
          type: string
          minLength: 1
          maxLength: 2000
        redirect_uri:
          type: string
          minLength: 1
          maxLength: 2000
        code_challenge:
          type: string
          minLength: 1
          maxLength: 2000
        code_challenge_method:
          type: string
          minLength: 1
          maxLength: 2000
        scope:
          type: string
          maxLength: 2000
        state:
          type: string
          maxLength: 2000
      required:
      - client_id
      - code_challenge
      - code_challenge_method
      - redirect_uri
      - response_type
      additionalProperties: false
    NewBot:
      type: object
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
    NewClub:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: By default, `tabletop`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleOptions'
          description: Its house rules, laid over `preset`.
      required:
      - name
      additionalProperties: false
    NewClubGame:
      type: object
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
          description: By default, `private`.
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: It replaces the house rules.
        rules:
          $ref: '#/components/schemas/RuleOptions'
        deals:
          $ref: '#/components/schemas/Deals'
        rated:
          type: boolean
          description: By default, `True`.
        pauses:
          type: integer
          maximum: 10
          minimum: 0
          description: How often each seat may pause.
        bots:
          type: array
          items:
            enum:
            - easy
            - medium
            - hard
            type: string
            x-spec-enum-id: 1deaa3ca86b25d49
          description: Levels to seat.
          maxItems: 12
        start:
          type: boolean
          description: 'With `bots`: start at once.'
      additionalProperties: false
    NewClubTournament:
      type: object
      properties:
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The first heat starts by itself then.
        auto_start_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 0
          description: Each heat after the first starts this long after the last has ended.
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: It replaces the house rules.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleOptions'
          description: Laid over the standard table of three rounds.
        table_size:
          type: integer
          maximum: 12
          minimum: 2
          description: By default 4, or fewer if the house rules say so.
        heats:
          type: integer
          maximum: 20
          minimum: 1
          description: By default, `3`.
        visibility:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: By default, `private`.
        rated:
          type: boolean
          description: By default, `True`.
      required:
      - name
      additionalProperties: false
    NewEvening:
      type: object
      properties:
        day:
          enum:
          - monday
          - tuesday
          - wednesday
          - thursday
          - friday
          - saturday
          - sunday
          type: string
          x-spec-enum-id: da3f1c055dd888e5
        time:
          type: string
          description: On the local clock, such as `20:00`.
          minLength: 1
          pattern: \S
        time_zone:
          type: string
          description: Its IANA name, such as `Europe/Berlin`.
          minLength: 1
          pattern: \S
      required:
      - day
      - time
      - time_zone
      additionalProperties: false
    NewGame:
      type: object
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
        rated:
          type: boolean
          description: By default, `True`.
        pauses:
          type: integer
          maximum: 10
          minimum: 0
          description: How often each seat may pause.
        bots:
          type: array
          items:
            enum:
            - easy
            - medium
            - hard
            type: string
            x-spec-enum-id: 1deaa3ca86b25d49
          description: Levels to seat.
          maxItems: 12
        start:
          type: boolean
          description: 'With `bots`: start at once.'
      additionalProperties: false
    NewGuest:
      type: object
      properties:
        code:
          type: string
          description: A private site's sign-up code.
          maxLength: 100
        name:
          type: string
          maxLength: 100
      additionalProperties: false
    NewInvitation:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
      required:
      - username
      additionalProperties: false
    NewMember:
      type: object
      properties:
        name:
          type: string
          description: Their username is made from it, as a guest's is.
          minLength: 1
          pattern: \S
          maxLength: 100
      required:
      - name
      additionalProperties: false
    NewMessage:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
      required:
      - text
      additionalProperties: false
    NewName:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 30
        language:
          type:
          - string
          - 'null'
          description: Of your mails, such as `de`.
          minLength: 1
          pattern: \S
          maxLength: 10
      additionalProperties: false
    NewPassword:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - new_password
      - password
      additionalProperties: false
    NewReport:
      type: object
      properties:
        username:
          type: string
          description: It is not needed with `message`, or to report a game, club or sheet itself.
          minLength: 1
          pattern: \S
          maxLength: 100
        reason:
          enum:
          - abuse
          - name
          - cheating
          - other
          type: string
          x-spec-enum-id: fc9b5d439475a5a6
        game:
          type:
          - string
          - 'null'
          description: A game's id.
          minLength: 1
          pattern: \S
          maxLength: 100
        message:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 1
          description: The `seq` of a message that this player wrote in `game`.
        club:
          type: string
          description: A club's id.
          minLength: 1
          pattern: \S
          maxLength: 100
        sheet:
          type: string
          description: A score sheet's id.
          minLength: 1
          pattern: \S
          maxLength: 100
        text:
          type: string
          description: For staff to read.
          maxLength: 1000
      required:
      - reason
      additionalProperties: false
    NewScopedToken:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - account
            type: string
            x-spec-enum-id: c6d28eae805a005e
          maxItems: 10
          minItems: 1
      required:
      - scopes
      additionalProperties: false
    NewScore:
      type: object
      properties:
        player:
          type: integer
          maximum: 11
          minimum: 0
        played:
          type: integer
          maximum: 40
          minimum: 0
          description: Their cards in the centre.
        stack_left:
          type: integer
          maximum: 20
          minimum: 0
      required:
      - played
      - player
      - stack_left
      additionalProperties: false
    NewScores:
      type: object
      properties:
        scores:
          type: array
          items:
            $ref: '#/components/schemas/NewScore'
          maxItems: 12
          minItems: 1
      required:
      - scores
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
      additionalProperties: false
    NewSeek:
      type: object
      properties:
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: By default, `tabletop`.
        players:
          type: integer
          maximum: 6
          minimum: 2
          description: By default, `2`.
        rated:
          type: boolean
          description: By default, true for an account.
        bots_after:
          type:
          - integer
          - 'null'
          maximum: 3600
          minimum: 0
          description: Seconds after which built-in bots fill the table. By default, never.
      additionalProperties: false
    NewSheet:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/NewSheetPlayer'
          maxItems: 12
          minItems: 2
        name:
          type: string
          maxLength: 100
        goal:
          $ref: '#/components/schemas/Goal'
      required:
      - players
      additionalProperties: false
    NewSheetPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        username:
          type: string
          description: A member's, on a club's sheet.
          minLength: 1
          pattern: \S
          maxLength: 100
      additionalProperties: false
    NewToken:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        password:
          type: string
          minLength: 1
          maxLength: 256
        label:
          type: string
          maxLength: 100
        revoke_others:
          type: boolean
          description: Sign out everywhere else.
        merge_guest:
          type: boolean
          description: 'With a guest''s token: its seats and history pass to the account.'
      required:
      - password
      - username
      additionalProperties: false
    NewTournament:
      type: object
      properties:
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The first heat starts by itself then.
        auto_start_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 0
          description: Each heat after the first starts this long after the last has ended.
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        preset:
          enum:
          - tabletop
          - online
          type: string
          x-spec-enum-id: e8ba5064070dad4e
          description: By default, `tabletop`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleOptions'
          description: Laid over the standard table of three rounds.
        table_size:
          type: integer
          maximum: 12
          minimum: 2
          description: By default, `4`.
        heats:
          type: integer
          maximum: 20
          minimum: 1
          description: By default, `3`.
        visibility:
          enum:
          - public
          - private
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: By default, `public`.
        rated:
          type: boolean
          description: By default, `True`.
      required:
      - name
      additionalProperties: false
    NewUser:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 30
        code:
          type: string
          description: A private site's sign-up code.
          maxLength: 100
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      - username
      additionalProperties: false
    Notice:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          description: '`invited`, `invitation_closed`, `matched`, `game_starting`, `game_started`, `game_ended`,

            `removed`, `seat_lost`, `heat_started`, `heat_ended`, `renamed`, `club_game_opened`,

            `club_game_ended`, `club_game_struck`, `club_tournament_opened`, `club_name_erased`,

            `club_sheet_opened`, `club_sheet_ended`, `club_sheet_reopened` or `club_sheet_deleted`. Ignore

            types that you don''t know.'
        at:
          type: string
          format: date-time
        game:
          type: string
          description: A game's id.
        tournament:
          type: string
          description: A tournament's id, if it is about one or about one of its tables.
        club:
          type: string
          description: A club's id, with the notices whose type begins so, and with a removal from that
            club.
        sheet:
          type: string
          description: A score sheet's id.
        counts:
          type: boolean
          description: 'With `club_game_struck`: false if it was struck, and true if it was put back.'
        heat:
          type: integer
          description: With `heat_ended`.
      required:
      - seq
      - type
      - at
      examples:
      - seq: 4
        type: invited
        at: '2026-01-31T18:04:05.120000Z'
        game: q3VnT0c8LkZp1XyA
    NoticeList:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        seq:
          type: integer
          description: Your latest.
      required:
      - events
      - seq
    OwnStatistics:
      type: object
      properties:
        statistics:
          $ref: '#/components/schemas/Statistics'
        latest_games:
          type: array
          items:
            $ref: '#/components/schemas/GameFigures'
          description: Up to 200 of the games that count, newest first.
      required:
      - statistics
      - latest_games
    PageLink:
      type: object
      properties:
        title:
          type: string
        url:
          type: string
      required:
      - title
      - url
    Pause:
      type: object
      properties:
        seat:
          type: integer
          description: Who paused.
        until:
          type: string
          format: date-time
      required:
      - seat
      - until
    PauseEndedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: pause_ended
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
      required:
      - seq
      - at
      - type
      description: Also just before a round that ends during a pause.
    PauseEndingEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: pause_ending
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        until:
          type: string
          format: date-time
      required:
      - seq
      - at
      - type
      - until
    PauseStartedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: pause_started
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seat:
          type: integer
        until:
          type: string
          format: date-time
      required:
      - seq
      - at
      - type
      - seat
      - until
      description: Play goes on at `until`, unless a player ends the pause sooner.
    PersonalData:
      type: object
      properties:
        exported_at:
          type: string
          format: date-time
        username:
          type: string
        records:
          type: string
          description: Where your games' records are.
        stored:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              additionalProperties: true
          description: The rows of each kind, such as `seats` or `messages`.
      required:
      - exported_at
      - username
      - records
      - stored
    Pile:
      type: object
      properties:
        pile:
          type: integer
          description: Its position in the centre.
        top:
          $ref: '#/components/schemas/Card'
        turned:
          type: boolean
      required:
      - pile
      - top
      - turned
    PingFrame:
      type: object
      properties:
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        type:
          const: ping
          type: string
      required:
      - type
      description: A client may send this too, to learn its round trip and the server's time.
      additionalProperties: false
      examples:
      - id: p
        type: ping
    Play:
      type: object
      properties:
        type:
          const: play
          type: string
        card:
          $ref: '#/components/schemas/Card'
        pile:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 0
      required:
      - type
      - card
      description: Lay a card in the centre. With no `pile`, on the lowest position that fits.
      additionalProperties: false
      examples:
      - type: play
        card: R2
        pile: 0
    PlayerFrame:
      oneOf:
      - $ref: '#/components/schemas/Notice'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/PongFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/SiteFrame'
      description: What the server sends on `/api/v1/me/stream`.
    PlayerInvitedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: player_invited
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        invited:
          type: array
          items:
            type: string
          description: All who are invited now.
      required:
      - seq
      - at
      - type
      - invited
      description: Also when someone who is invited changes their name.
    PlayerJoinedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: player_joined
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seats
      - host
      - seat
    PlayerLeftEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: player_left
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        seat:
          type: integer
        round:
          type: integer
          description: The latest round, once there is one.
        removed:
          type: boolean
          description: True if the host, a tournament's referee or staff removed them.
        absent:
          type: boolean
          description: True if they lost the seat for not playing.
      required:
      - seq
      - at
      - type
      - seats
      - host
      - seat
      description: In the lobby, later seats move down.
    PlayerRenamedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: player_renamed
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - seats
      - host
      - seat
      description: 'A player''s account has changed: its name, who holds it, or whether it is a bot''s.'
    PongFrame:
      type: object
      properties:
        type:
          const: pong
          type: string
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        now:
          type: string
          format: date-time
      required:
      - type
      - id
      - now
    Presence:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatPresence'
        watchers:
          type: integer
        absent_host:
          type: boolean
          description: The lobby's host has been disconnected for a minute, so any player may start it.
      required:
      - seats
      - watchers
      - absent_host
    PresenceFrame:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatPresence'
        watchers:
          type: integer
        absent_host:
          type: boolean
          description: The lobby's host has been disconnected for a minute, so any player may start it.
        type:
          const: presence
          type: string
      required:
      - seats
      - watchers
      - absent_host
      - type
      description: Only on a stream opened with `?presence=true`.
    Problem:
      type: object
      properties:
        status:
          type: integer
        title:
          type: string
        detail:
          type: string
          description: What to do about it.
        code:
          anyOf:
          - $ref: '#/components/schemas/ProblemCode'
          - type: string
        type:
          type: string
          description: The path, on this server, of a page about the code. It is as stable as the code.
        errors:
          $ref: '#/components/schemas/FieldErrors'
        codes:
          $ref: '#/components/schemas/FieldCodes'
        limit:
          type: string
          description: 'With some `rate_limited`: what you have too many of, so that waiting may not help.'
        seq:
          type: integer
          description: 'With a refused move: the game''s latest event then.'
        by:
          type: integer
          description: 'With `too_late`: the seat whose card got there first.'
        margin_ms:
          type: integer
          description: 'With `too_late`: from that card''s arrival to this one''s.'
        retry_after:
          type: integer
          description: Seconds to wait, as in the Retry-After header.
      required:
      - status
      - title
      - detail
      - code
      - type
      description: Every error (RFC 9457).
      examples:
      - status: 409
        title: Too late
        detail: Another card got there first. Look at the piles again.
        code: too_late
        type: /api/v1/docs/problems/too_late
        seq: 19
        by: 0
    ProblemCode:
      type: string
      description: Stable, for programs to act on. A later release may add codes.
      enum:
      - already_rated
      - already_started
      - blocked
      - bots_not_allowed
      - card_not_available
      - club_full
      - code_required
      - deactivated
      - deal_mismatch
      - does_not_fit
      - forbidden
      - game_full
      - game_not_over
      - game_over
      - heat_not_over
      - idempotency_key_reused
      - insufficient_scope
      - internal_error
      - invalid
      - maintenance
      - method_not_allowed
      - must_turn_over
      - muted
      - no_free_slot
      - no_pauses_left
      - not_enough_players
      - not_found
      - not_host
      - not_in_rules
      - not_member
      - not_organiser
      - not_seated
      - nothing_to_flip
      - nothing_to_reveal
      - nothing_to_turn_over
      - organiser_plays
      - paused
      - rate_limited
      - record_does_not_hold
      - removed
      - request_timeout
      - round_incomplete
      - round_not_over
      - round_over
      - season_over
      - seat_changed
      - stack_not_empty
      - too_large
      - too_late
      - too_many_clubs
      - too_many_games
      - unauthenticated
      - unavailable
      - unsupported_media_type
      - username_taken
    Profile:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
        guest:
          type: boolean
        automated:
          type: boolean
          description: It is a bot account.
        language:
          type: string
          description: Of your mails, once you have chosen one.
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
      required:
      - id
      - username
      - guest
      - automated
      - created_at
      - statistics
      - rating
      - recent_games
    Race:
      type: object
      properties:
        card:
          $ref: '#/components/schemas/Card'
        pile:
          type: integer
        winner:
          type: integer
        loser:
          type: integer
        seq:
          type: integer
          description: The winning move's.
        margin_ms:
          type: integer
      required:
      - card
      - pile
      - winner
      - loser
      - seq
      - margin_ms
      description: The loser's play of `card` was too late.
    RatedPlayer:
      type: object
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
        provisional:
          type: boolean
          description: Until its games span three days and five different opponents.
        username:
          type: string
        automated:
          type: boolean
      required:
      - rating
      - mu
      - sigma
      - games
      - provisional
      - username
      - automated
    Rating:
      type: object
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
        provisional:
          type: boolean
          description: Until its games span three days and five different opponents.
      required:
      - rating
      - mu
      - sigma
      - games
      - provisional
      description: By openskill. `rating` is `mu` less three `sigma`, and starts at 0.
    RatingChange:
      type: object
      properties:
        game:
          type: string
        at:
          type: string
          format: date-time
        before:
          type: number
        after:
          type: number
      required:
      - game
      - at
      - before
      - after
    RatingChangePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
      required:
      - next
      - results
    Record:
      type: object
      properties:
        format:
          const: ligretto-record
          type: string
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
          items:
            $ref: '#/components/schemas/Departure'
          maxItems: 12
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordedRound'
          maxItems: 50
        signature:
          $ref: '#/components/schemas/Signature'
      required:
      - format
      - version
      - rules_version
      - game
      - departures
      - rounds
      description: A game's ended rounds, whole. `ligretto verify` replays one.
    RecordedGame:
      type: object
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
        imported:
          type: boolean
          description: If so, the site only stored what a file claimed, and does not sign it.
        preset:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        pauses:
          type: integer
          maximum: 10
          minimum: 0
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          maxItems: 12
        winners:
          type: array
          items:
            type: integer
      required:
      - id
      - name
      - created_at
      - status
      - set_deals
      - rules
      - seats
      - winners
    RecordedPause:
      type: object
      properties:
        seat:
          type: integer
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
      required:
      - seat
      - started_seq
      - started_at
      - ended_seq
      - ended_at
    RecordedRound:
      type: object
      properties:
        number:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        set_deal:
          type: boolean
        stack_sizes:
          type: array
          items:
            type: integer
            maximum: 20
            minimum: 3
          description: By seat. Only if some seat was dealt a stack of other than 10.
        started_seq:
          type: integer
        started_at:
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
        ended_seq:
          type: integer
        ended_at:
          type: string
          format: date-time
        result:
          $ref: '#/components/schemas/Result'
        races:
          type: array
          items:
            $ref: '#/components/schemas/Race'
          description: Optional, and not covered by the checksum.
        pauses:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPause'
          maxItems: 120
          description: Only if it had any. They are not covered by the checksum.
        checksum:
          $ref: '#/components/schemas/Hash'
      required:
      - number
      - commitment
      - set_deal
      - started_seq
      - started_at
      - decks
      - moves
      - ended_seq
      - ended_at
      - result
      - checksum
    Refill:
      type: object
      properties:
        type:
          const: refill
          type: string
        card:
          $ref: '#/components/schemas/Card'
          description: If given, it must be the stack's top.
        slot:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 0
      required:
      - type
      description: Move the stack's top to an empty row slot. With no `slot`, the lowest.
      additionalProperties: false
    RefusedFrame:
      type: object
      properties:
        type:
          const: refused
          type: string
        id:
          type:
          - string
          - integer
          - 'null'
          maxLength: 100
        status:
          type: integer
          description: What REST would have answered.
        code:
          anyOf:
          - $ref: '#/components/schemas/ProblemCode'
          - type: string
        detail:
          type: string
        seq:
          type: integer
        by:
          type: integer
        margin_ms:
          type: integer
        errors:
          $ref: '#/components/schemas/FieldErrors'
        codes:
          $ref: '#/components/schemas/FieldCodes'
        limit:
          type: string
        retry_after:
          type: integer
      required:
      - type
      - id
      - status
      - code
      - detail
      - seq
    RematchOpenedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: rematch_opened
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        game:
          type: string
      required:
      - seq
      - at
      - type
      - game
    ReportReason:
      enum:
      - abuse
      - name
      - cheating
      - other
      type: string
    ReportReceipt:
      type: object
      properties:
        id:
          type: integer
        username:
          type:
          - string
          - 'null'
          description: The player's present name. Null for a game, a club or a sheet.
        reason:
          $ref: '#/components/schemas/ReportReason'
        created_at:
          type: string
          format: date-time
      required:
      - id
      - username
      - reason
      - created_at
      description: Only staff see the evidence.
    Reset:
      type: object
      properties:
        token:
          type: string
          description: What follows `#token=` in the mail's link.
          minLength: 1
          pattern: \S
          maxLength: 100
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - new_password
      - token
      additionalProperties: false
    ResetRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        email:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 254
      additionalProperties: false
    Result:
      type: object
      properties:
        reason:
          enum:
          - called
          - blocked
          - aborted
          - timeout
          - stopped
          type: string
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
      required:
      - reason
      - caller
      - seed
      - scores
    Reveal:
      type: object
      properties:
        type:
          const: reveal
          type: string
      required:
      - type
      description: Turn the stack's top face up.
      additionalProperties: false
    Round:
      type: object
      properties:
        number:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        set_deal:
          type: boolean
        stack_sizes:
          type: array
          items:
            type: integer
            maximum: 20
            minimum: 3
          description: By seat. Only if some seat was dealt a stack of other than 10.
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
      description: A line of the score sheet. `result` and `decks` are null while it is in play.
    RoundEndedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: round_ended
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        round:
          type: integer
        result:
          $ref: '#/components/schemas/Result'
      required:
      - seq
      - at
      - type
      - seats
      - host
      - round
      - result
    RoundPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
      required:
      - next
      - results
    RoundReview:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatReview'
        races:
          type: array
          items:
            $ref: '#/components/schemas/Race'
        missed:
          type: array
          items:
            $ref: '#/components/schemas/MissedChance'
      required:
      - seats
      - races
      - missed
    RoundStartedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: round_started
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host:
          type:
          - integer
          - 'null'
          description: Null once no human remains.
        round:
          type: integer
        commitment:
          $ref: '#/components/schemas/Hash'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Cards'
      required:
      - seq
      - at
      - type
      - seats
      - host
      - round
      - commitment
      - cards
    RoundStartingEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: round_starting
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        round:
          type: integer
        deal_at:
          type: string
          format: date-time
      required:
      - seq
      - at
      - type
      - round
      - deal_at
      description: The deal follows at `deal_at`. If the server is down then, the countdown begins again.
    RuleOptions:
      type: object
      properties:
        max_players:
          type: integer
          maximum: 12
          minimum: 2
        row_size:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 3
        goal:
          $ref: '#/components/schemas/Goal'
        row_building:
          type: boolean
        hand_step:
          enum:
          - 1
          - 3
          type: integer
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
          maximum: 3600
          minimum: 1
        confirm_seconds:
          type:
          - integer
          - 'null'
          maximum: 3600
          minimum: 1
        countdown_seconds:
          type: integer
          maximum: 10
          minimum: 0
        level_ms:
          type: integer
          maximum: 300
          minimum: 0
        pace_ms:
          type: integer
          maximum: 2000
          minimum: 0
        allow_bots:
          type: boolean
      description: Options that override the preset.
      additionalProperties: false
      examples:
      - goal:
          rounds: 3
        shuffle_on_pickup: true
    Rules:
      type: object
      properties:
        max_players:
          type: integer
          maximum: 12
          minimum: 2
        row_size:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 3
        goal:
          $ref: '#/components/schemas/Goal'
        row_building:
          type: boolean
        hand_step:
          enum:
          - 1
          - 3
          type: integer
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
          maximum: 3600
          minimum: 1
        confirm_seconds:
          type:
          - integer
          - 'null'
          maximum: 3600
          minimum: 1
        countdown_seconds:
          type: integer
          maximum: 10
          minimum: 0
        level_ms:
          type: integer
          maximum: 300
          minimum: 0
        pace_ms:
          type: integer
          maximum: 2000
          minimum: 0
        allow_bots:
          type: boolean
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
      - countdown_seconds
      - level_ms
      - pace_ms
      - allow_bots
      description: Every option of a game.
    Score:
      type: object
      properties:
        seat:
          type: integer
        played:
          type: integer
        stack_left:
          type: integer
        points:
          type: integer
      required:
      - seat
      - played
      - stack_left
      - points
    ScoreConfirmedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: score_confirmed
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
        round:
          type: integer
        seat:
          type: integer
      required:
      - seq
      - at
      - type
      - round
      - seat
    Season:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        named:
          type: boolean
          description: Someone chose its `name`. If not, a client may call it in its own words.
        began_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - number
      - name
      - named
      - began_at
      - ended_at
    SeasonPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
      required:
      - next
      - results
    Seat:
      type: object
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
        automated:
          type: boolean
          description: It is a bot account's. A built-in bot has `bot` instead.
        left:
          type: boolean
        total:
          type: integer
        round_wins:
          type: integer
        stack_size:
          type: integer
          description: How many cards its stack gets at the next deal. Only an older record lacks it.
      required:
      - seat
      - username
      - back
      - bot
      - automated
      - left
      - total
      - round_wins
    SeatChange:
      type: object
      properties:
        seat:
          type: integer
        before:
          type: number
        after:
          type: number
      required:
      - seat
      - before
      - after
    SeatPresence:
      type: object
      properties:
        seat:
          type: integer
        connected:
          type:
          - boolean
          - 'null'
          description: True with a socket open, and false once the last has closed. Null for one who uses
            REST.
        absent:
          type: boolean
          description: It has kept a started game waiting for so long that any other player may drop it.
        round_trip_ms:
          type:
          - integer
          - 'null'
          description: As the server measures it.
        held_ms:
          type: integer
          description: How long each of its moves is held, to level the table.
      required:
      - seat
      - connected
      - absent
      - round_trip_ms
      - held_ms
    SeatReview:
      type: object
      properties:
        seat:
          type: integer
        taken:
          type: integer
        missed:
          type: integer
        median_reaction_ms:
          type:
          - integer
          - 'null'
          description: Of the chances that it took.
        races_won:
          type: integer
        races_lost:
          type: integer
      required:
      - seat
      - taken
      - missed
      - median_reaction_ms
      - races_won
      - races_lost
    Seek:
      type: object
      properties:
        id:
          type: string
        status:
          $ref: '#/components/schemas/SeekStatus'
        game:
          type:
          - string
          - 'null'
          description: Its id, once matched.
        preset:
          type: string
        players:
          type: integer
        rated:
          type: boolean
        near_match:
          type: boolean
          description: Someone is waiting whose seek differs from this one only in `rated`.
      required:
      - id
      - status
      - game
      - preset
      - players
      - rated
      - near_match
    SeekStatus:
      enum:
      - waiting
      - matched
      - cancelled
      - expired
      type: string
    ServerFrame:
      oneOf:
      - $ref: '#/components/schemas/SnapshotFrame'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/AcceptedFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/PongFrame'
      - $ref: '#/components/schemas/PresenceFrame'
      - $ref: '#/components/schemas/SiteFrame'
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerInvitedEvent'
      - $ref: '#/components/schemas/InvitationClosedEvent'
      - $ref: '#/components/schemas/PlayerRenamedEvent'
      - $ref: '#/components/schemas/GameRenamedEvent'
      - $ref: '#/components/schemas/GameChangedEvent'
      - $ref: '#/components/schemas/HandicapSetEvent'
      - $ref: '#/components/schemas/RoundStartingEvent'
      - $ref: '#/components/schemas/CountdownStoppedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/MoveEvent'
      - $ref: '#/components/schemas/AbortVotedEvent'
      - $ref: '#/components/schemas/AbortVoteWithdrawnEvent'
      - $ref: '#/components/schemas/PauseStartedEvent'
      - $ref: '#/components/schemas/PauseEndingEvent'
      - $ref: '#/components/schemas/PauseEndedEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/ScoreConfirmedEvent'
      - $ref: '#/components/schemas/ClockExtendedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/RematchOpenedEvent'
      - $ref: '#/components/schemas/MessageEvent'
      - $ref: '#/components/schemas/MessageHiddenEvent'
      - $ref: '#/components/schemas/UnrecordedEvent'
      - $ref: '#/components/schemas/UnknownServerFrame'
      description: What the server sends on `/api/v1/games/{game_id}/stream`.
      discriminator:
        propertyName: type
        mapping:
          snapshot: '#/components/schemas/SnapshotFrame'
          heartbeat: '#/components/schemas/HeartbeatFrame'
          accepted: '#/components/schemas/AcceptedFrame'
          refused: '#/components/schemas/RefusedFrame'
          pong: '#/components/schemas/PongFrame'
          presence: '#/components/schemas/PresenceFrame'
          site: '#/components/schemas/SiteFrame'
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_invited: '#/components/schemas/PlayerInvitedEvent'
          invitation_closed: '#/components/schemas/InvitationClosedEvent'
          player_renamed: '#/components/schemas/PlayerRenamedEvent'
          game_renamed: '#/components/schemas/GameRenamedEvent'
          game_changed: '#/components/schemas/GameChangedEvent'
          handicap_set: '#/components/schemas/HandicapSetEvent'
          round_starting: '#/components/schemas/RoundStartingEvent'
          countdown_stopped: '#/components/schemas/CountdownStoppedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          move: '#/components/schemas/MoveEvent'
          abort_voted: '#/components/schemas/AbortVotedEvent'
          abort_vote_withdrawn: '#/components/schemas/AbortVoteWithdrawnEvent'
          pause_started: '#/components/schemas/PauseStartedEvent'
          pause_ending: '#/components/schemas/PauseEndingEvent'
          pause_ended: '#/components/schemas/PauseEndedEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          score_confirmed: '#/components/schemas/ScoreConfirmedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          rematch_opened: '#/components/schemas/RematchOpenedEvent'
          message: '#/components/schemas/MessageEvent'
          message_hidden: '#/components/schemas/MessageHiddenEvent'
          unrecorded: '#/components/schemas/UnrecordedEvent'
    Sheet:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: It rises with each write, so that a late answer can be told from a newer frame.
        name:
          type: string
        status:
          $ref: '#/components/schemas/SheetStatus'
        goal:
          $ref: '#/components/schemas/Goal'
        club:
          type:
          - string
          - 'null'
        invite:
          type:
          - string
          - 'null'
          description: The code to read and write it, for those who may do both.
        watch:
          type: string
          description: The code only to read it.
        may_delete:
          type: boolean
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        goal_met:
          type: boolean
        winners:
          type: array
          items:
            type: integer
          description: Empty until it is finished.
        again:
          type:
          - string
          - 'null'
          description: The id of the sheet on which they played again, which the same `invite` opens.
        players:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SheetRound'
      required:
      - id
      - version
      - name
      - status
      - goal
      - club
      - invite
      - watch
      - may_delete
      - created_at
      - ended_at
      - goal_met
      - winners
      - again
      - players
      - rounds
      description: The score of a game that is played with real cards.
    SheetChanges:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        goal:
          $ref: '#/components/schemas/Goal'
      additionalProperties: false
    SheetFrame:
      oneOf:
      - $ref: '#/components/schemas/WholeSheetFrame'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/PongFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/SiteFrame'
      description: What the server sends on `/sheets/{id}/stream`.
      discriminator:
        propertyName: type
        mapping:
          sheet: '#/components/schemas/WholeSheetFrame'
          heartbeat: '#/components/schemas/HeartbeatFrame'
          pong: '#/components/schemas/PongFrame'
          refused: '#/components/schemas/RefusedFrame'
          site: '#/components/schemas/SiteFrame'
    SheetPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
      required:
      - next
      - results
    SheetPlayer:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        username:
          type:
          - string
          - 'null'
          description: Of a club's member. Null for anyone else.
        left:
          type: boolean
        total:
          type: integer
          description: Over the complete rounds.
        round_wins:
          type: integer
      required:
      - player
      - name
      - username
      - left
      - total
      - round_wins
    SheetPlayerChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        left:
          type: boolean
          description: A leaver's scores stay, and they rank last.
      additionalProperties: false
    SheetRound:
      type: object
      properties:
        number:
          type: integer
        scores:
          type: array
          items:
            $ref: '#/components/schemas/SheetScore'
        waiting_for:
          type: array
          items:
            type: integer
          description: The players whose score is missing. With none, the round is complete.
      required:
      - number
      - scores
      - waiting_for
    SheetScore:
      type: object
      properties:
        player:
          type: integer
        played:
          type: integer
        stack_left:
          type: integer
        points:
          type: integer
      required:
      - player
      - played
      - stack_left
      - points
    SheetStatus:
      enum:
      - open
      - finished
      type: string
    Signature:
      type: object
      properties:
        key:
          type: string
          pattern: ^[A-Za-z0-9_-]{43}$
          description: A site's Ed25519 public key, in base64url with no padding.
        value:
          type: string
          pattern: ^[A-Za-z0-9_-]{86}$
          description: In base64url with no padding.
      required:
      - key
      - value
      description: Ed25519, over the RFC 8785 form of the record without its `signature`.
    SignedIn:
      type: object
      properties:
        user:
          $ref: '#/components/schemas/User'
        token:
          type: string
          description: Shown only this once. It expires after 180 days unused.
      required:
      - user
      - token
      examples:
      - user:
          id: 1
          username: ana
          guest: true
          automated: false
        token: lig_…
    SigningKey:
      type: object
      properties:
        key:
          type: string
          pattern: ^[A-Za-z0-9_-]{43}$
          description: A site's Ed25519 public key, in base64url with no padding.
      required:
      - key
    Site:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        announcement:
          oneOf:
          - $ref: '#/components/schemas/Announcement'
          - type: 'null'
        new_games:
          type: boolean
          description: If false, creating, starting or seeking a game is `maintenance`.
        sign_up:
          enum:
          - open
          - code
          type: string
        email:
          type: boolean
          description: Whether it can mail a link to reset a password.
        pages:
          type: array
          items:
            $ref: '#/components/schemas/PageLink'
      required:
      - name
      - version
      - announcement
      - new_games
      - sign_up
      - email
      - pages
    SiteFrame:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        announcement:
          oneOf:
          - $ref: '#/components/schemas/Announcement'
          - type: 'null'
        new_games:
          type: boolean
          description: If false, creating, starting or seeking a game is `maintenance`.
        sign_up:
          enum:
          - open
          - code
          type: string
        email:
          type: boolean
          description: Whether it can mail a link to reset a password.
        pages:
          type: array
          items:
            $ref: '#/components/schemas/PageLink'
        type:
          const: site
          type: string
      required:
      - name
      - version
      - announcement
      - new_games
      - sign_up
      - email
      - pages
      - type
      description: 'On any stream that was opened with `?site=true`: at first, and on each change.'
    SnapshotFrame:
      type: object
      properties:
        type:
          const: snapshot
          type: string
        game:
          $ref: '#/components/schemas/Game'
      required:
      - type
      - game
    StandingsFrame:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
        type:
          const: standings
          type: string
      required:
      - results
      - type
    Statistics:
      type: object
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
        races_won:
          type: integer
        races_lost:
          type: integer
        median_reaction_ms:
          type:
          - integer
          - 'null'
          description: In their latest 20 rounds.
      required:
      - games
      - wins
      - rounds
      - mean_points
      - ligrettos
      - cards_a_minute
      - races_won
      - races_lost
      - median_reaction_ms
      description: Of the public games that count, and had no handicap.
    Status:
      enum:
      - lobby
      - playing
      - scoring
      - finished
      - cancelled
      type: string
    Strike:
      type: object
      properties:
        counts:
          type: boolean
          description: False strikes it from the table, and true puts it back.
      required:
      - counts
      additionalProperties: false
    Table:
      type: object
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
      required:
      - number
      - commitment
      - piles
      - cards
      - abort_votes
      - confirmed
      - result
      description: The latest round, as everyone sees it.
    TimedMove:
      type: object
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
      required:
      - seq
      - at
      - seat
      - move
    Token:
      type: object
      properties:
        id:
          type: integer
        label:
          type: string
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - account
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
      required:
      - id
      - label
      - scopes
      - created_at
      - expires_at
      - current
    TokenPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
      required:
      - next
      - results
    Tournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/TournamentStatus'
        visibility:
          $ref: '#/components/schemas/Visibility'
        organiser:
          type: string
        created_at:
          type: string
          format: date-time
        rules:
          $ref: '#/components/schemas/Rules'
          description: Of a full table.
        table_size:
          type: integer
        heat_count:
          type: integer
          description: How many it is to have.
        auto_start_seconds:
          type:
          - integer
          - 'null'
        rated:
          type: boolean
          description: As its organiser chose.
        counts_for_ratings:
          type: boolean
          description: It is `rated` and public, and its rules allow rating.
        club:
          type:
          - string
          - 'null'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its first heat starts by itself.
        next_heat_at:
          type:
          - string
          - 'null'
          format: date-time
        players:
          type: array
          items:
            type: string
          description: Those who are in it now.
        heats:
          type: array
          items:
            $ref: '#/components/schemas/Heat'
        invite:
          type:
          - string
          - 'null'
          description: 'Of a private one, for its people, by a token with `play`. It opens its tables
            too, and a

            removal replaces it.'
        may_organise:
          type: boolean
          description: You are its organiser, or an organiser of its club.
        may_referee:
          type: boolean
          description: You may organise it, and do not play in it.
        organiser_plays:
          type: boolean
          description: The organiser has been seated in a heat, and so is not its referee.
        again:
          type:
          - string
          - 'null'
          description: The id of the next, if it has been run again. Outside a club, `invite` opens that
            too.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/HeatTable'
          description: Of the latest heat.
      required:
      - id
      - name
      - status
      - visibility
      - organiser
      - created_at
      - rules
      - table_size
      - heat_count
      - auto_start_seconds
      - rated
      - counts_for_ratings
      - club
      - starts_at
      - next_heat_at
      - players
      - heats
      - invite
      - may_organise
      - may_referee
      - organiser_plays
      - again
      - tables
    TournamentChanges:
      type: object
      properties:
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The first heat starts by itself then.
        auto_start_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 0
          description: Each heat after the first starts this long after the last has ended.
        name:
          type: string
          minLength: 1
          pattern: \S
          maxLength: 100
        heats:
          type: integer
          maximum: 20
          minimum: 1
      additionalProperties: false
    TournamentFrame:
      oneOf:
      - $ref: '#/components/schemas/StandingsFrame'
      - $ref: '#/components/schemas/WholeTournamentFrame'
      - $ref: '#/components/schemas/HeatTableFrame'
      - $ref: '#/components/schemas/HeartbeatFrame'
      - $ref: '#/components/schemas/PongFrame'
      - $ref: '#/components/schemas/RefusedFrame'
      - $ref: '#/components/schemas/SiteFrame'
      description: What the server sends on `/tournaments/{id}/stream`.
      discriminator:
        propertyName: type
        mapping:
          standings: '#/components/schemas/StandingsFrame'
          tournament: '#/components/schemas/WholeTournamentFrame'
          table: '#/components/schemas/HeatTableFrame'
          heartbeat: '#/components/schemas/HeartbeatFrame'
          pong: '#/components/schemas/PongFrame'
          refused: '#/components/schemas/RefusedFrame'
          site: '#/components/schemas/SiteFrame'
    TournamentPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
      required:
      - next
      - results
    TournamentStanding:
      type: object
      properties:
        rank:
          type: integer
        username:
          type: string
        automated:
          type: boolean
        score:
          type: number
        points:
          type: integer
        games:
          type: integer
        left:
          type: boolean
          description: They have left the tournament, or been removed.
        removed:
          type: boolean
          description: If so, they rank last.
      required:
      - rank
      - username
      - automated
      - score
      - points
      - games
      - left
      - removed
    TournamentStandings:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
      required:
      - results
    TournamentStatus:
      enum:
      - open
      - playing
      - finished
      - cancelled
      type: string
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/TournamentStatus'
        visibility:
          $ref: '#/components/schemas/Visibility'
        organiser:
          type: string
        created_at:
          type: string
          format: date-time
        rules:
          $ref: '#/components/schemas/Rules'
          description: Of a full table.
        table_size:
          type: integer
        heat_count:
          type: integer
          description: How many it is to have.
        auto_start_seconds:
          type:
          - integer
          - 'null'
        rated:
          type: boolean
          description: As its organiser chose.
        counts_for_ratings:
          type: boolean
          description: It is `rated` and public, and its rules allow rating.
        club:
          type:
          - string
          - 'null'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its first heat starts by itself.
        next_heat_at:
          type:
          - string
          - 'null'
          format: date-time
        players:
          type: array
          items:
            type: string
          description: Those who are in it now.
        heats:
          type: array
          items:
            $ref: '#/components/schemas/Heat'
      required:
      - id
      - name
      - status
      - visibility
      - organiser
      - created_at
      - rules
      - table_size
      - heat_count
      - auto_start_seconds
      - rated
      - counts_for_ratings
      - club
      - starts_at
      - next_heat_at
      - players
      - heats
    TurnOver:
      type: object
      properties:
        type:
          const: turn_over
          type: string
        pile:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 0
          description: If given, it must be that pile.
      required:
      - type
      description: Turn over the pile that you have just finished.
      additionalProperties: false
    UnknownEvent:
      description: Of a type that a later release has added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - game_created
            - player_joined
            - player_left
            - player_invited
            - invitation_closed
            - player_renamed
            - game_renamed
            - game_changed
            - handicap_set
            - round_starting
            - countdown_stopped
            - round_started
            - move
            - abort_voted
            - abort_vote_withdrawn
            - pause_started
            - pause_ending
            - pause_ended
            - round_ended
            - score_confirmed
            - clock_extended
            - game_ended
            - rematch_opened
            - message
            - message_hidden
            - unrecorded
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seq
      - at
    UnknownServerFrame:
      description: Of a type that a later release has added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - snapshot
            - heartbeat
            - accepted
            - refused
            - pong
            - presence
            - site
            - game_created
            - player_joined
            - player_left
            - player_invited
            - invitation_closed
            - player_renamed
            - game_renamed
            - game_changed
            - handicap_set
            - round_starting
            - countdown_stopped
            - round_started
            - move
            - abort_voted
            - abort_vote_withdrawn
            - pause_started
            - pause_ending
            - pause_ended
            - round_ended
            - score_confirmed
            - clock_extended
            - game_ended
            - rematch_opened
            - message
            - message_hidden
            - unrecorded
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
    UnrecordedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          const: unrecorded
          type: string
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: Only if it has changed.
      required:
      - seq
      - at
      - type
      description: In an imported game, it stands for what a record leaves out, such as a vote or a message.
    User:
      type: object
      properties:
        id:
          type: integer
        username:
          type: string
        guest:
          type: boolean
        automated:
          type: boolean
          description: It is a bot account.
        language:
          type: string
          description: Of your mails, once you have chosen one.
      required:
      - id
      - username
      - guest
      - automated
    Versus:
      type: object
      properties:
        games:
          type: integer
        ahead:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: In how many each finished above the other.
        level:
          type: integer
        points:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
        races_won:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: Against each other.
      required:
      - games
      - ahead
      - level
      - points
      - races_won
      description: Over their games that count, and that you may see. Each pair has the first player's
        first.
    Visibility:
      enum:
      - public
      - private
      type: string
    WholeSheetFrame:
      type: object
      properties:
        type:
          const: sheet
          type: string
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - type
      - sheet
    WholeTournamentFrame:
      type: object
      properties:
        type:
          const: tournament
          type: string
        tournament:
          $ref: '#/components/schemas/Tournament'
      required:
      - type
      - tournament
  securitySchemes:
    token:
      type: http
      scheme: bearer

--- Lets the user choose the members that a refactoring moves, in a floating list with checkboxes.
local M = {}

---@class carve.Blocker
---@field member string
---@field cause string
---@field wayOut string

---@class carve.Member
---@field name string
---@field lines integer
---@field blockers carve.Blocker[]

--- What the server says of a choice.
---@class carve.MemberChoice
---@field title string
---@field name string?
---@field refusal string?
---@field blockers carve.Blocker[]
---@field members carve.Member[]
---@field moved string[]?
---@field forwarded string[]?

---@param member carve.Member
---@param choice carve.MemberChoice
---@param is_chosen boolean
---@return string
local function row(member, choice, is_chosen)
  local notes = { ('%d %s'):format(member.lines, member.lines == 1 and 'line' or 'lines') }
  if not is_chosen and vim.list_contains(choice.moved or {}, member.name) then table.insert(notes, 'comes along') end
  if vim.list_contains(choice.forwarded or {}, member.name) then table.insert(notes, 'leaves a forwarder') end
  local blocker = vim.iter(choice.blockers):find(function(each) return each.member == member.name end)
    or member.blockers[1]
  if blocker and is_chosen then
    table.insert(notes, ('cannot move: it %s. %s'):format(blocker.cause, blocker.wayOut))
  elseif blocker then
    table.insert(notes, 'stays: it ' .. blocker.cause)
  end
  return ('[%s] %s  %s'):format(is_chosen and 'x' or ' ', member.name, table.concat(notes, ' · '))
end

--- Shows the list, with the suggestion first. `on_choice` is not called if the user gives up.
---@param suggestion string[]
---@param weigh fun(members: string[], on_answer: fun(choice: carve.MemberChoice)) Asks what a choice would do.
---@param on_choice fun(members: string[], choice: carve.MemberChoice)
function M.choose(suggestion, weigh, on_choice)
  weigh(suggestion, function(first)
    local names, by_name = vim.list_slice(suggestion), {}
    for _, member in ipairs(first.members) do
      by_name[member.name] = member
      if not vim.list_contains(names, member.name) then table.insert(names, member.name) end
    end
    local keys = '<Space> check · <CR> extract · q cancel'
    local buffer, window = require('carve.window').open('carve-members', #names, keys)
    --- `choice` is nil while the server weighs `chosen`.
    ---@type string[], carve.MemberChoice?
    local chosen, choice = suggestion, nil

    ---@param answer carve.MemberChoice
    local function show(answer)
      choice = answer
      local rows = vim.tbl_map(
        function(name) return row(by_name[name], answer, vim.list_contains(chosen, name)) end,
        names
      )
      vim.bo[buffer].modifiable = true
      vim.api.nvim_buf_set_lines(buffer, 0, -1, false, rows)
      vim.bo[buffer].modifiable = false
      local title = #answer.blockers > 0 and 'Some of these cannot move' or answer.refusal or answer.title
      vim.api.nvim_win_set_config(window, { title = ' ' .. title .. ' ' })
    end

    local function toggle()
      local name = names[vim.api.nvim_win_get_cursor(window)[1]]
      local asked = vim.tbl_filter(function(each) return vim.list_contains(chosen, each) ~= (each == name) end, names)
      chosen, choice = asked, nil
      weigh(asked, function(answer)
        if chosen == asked and vim.api.nvim_win_is_valid(window) then show(answer) end
      end)
    end

    local function accept()
      if not choice or choice.refusal then return end
      vim.api.nvim_win_close(window, true)
      on_choice(chosen, choice)
    end

    for key, action in pairs({ ['<Space>'] = toggle, ['<CR>'] = accept }) do
      vim.keymap.set('n', key, action, { buffer = buffer, nowait = true })
    end
    show(first)
  end)
end

return M

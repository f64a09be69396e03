--- The user slims the controller in one step, and sees its progress.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  local lines, kinds = vim.api.nvim_buf_line_count(0), {}
  vim.api.nvim_create_autocmd('LspProgress', {
    callback = function(event)
      local value = event.data.params.value
      if value.title == 'Slimming' then kinds[value.kind] = true end
    end,
  })

  editor.find_action('Slim `TrailListViewController`')()
  assert(#editor.questions == 0, 'there is no name to ask for')
  assert(vim.api.nvim_buf_line_count(0) < lines, 'the controller is no smaller')
  assert(kinds.begin and kinds.report and kinds['end'], 'the progress is not shown: ' .. vim.inspect(kinds))
  editor.wait_for('the warning to go', function() return editor.diagnostic('massive-controller') == nil end)
end

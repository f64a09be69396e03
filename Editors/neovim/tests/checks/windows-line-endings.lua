--- A new file gets the line endings of the controller's, which Neovim alone would not give it.
---@param editor carve.Editor
return function(editor)
  local path = 'Trails/TrailListViewController.swift'
  vim.fn.writefile(vim.tbl_map(function(line) return line .. '\r' end, vim.fn.readfile(path)), path)
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable()
  editor.open_controller()
  editor.find_action('Extract view')()
  local text = assert(io.open('Trails/TrailListView.swift', 'rb')):read('*a')
  assert(text:find('import UIKit\r\n', 1, true) and not text:find('[^\r]\n') and not text:find('\r\r'), text)
end
